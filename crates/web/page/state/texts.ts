// A text that the user has typed, pasted or dropped.

import { maxBytes } from "../engine/rust";

export interface Text {
  /** The name of its file, if it came from one. */
  name: string;
  text: string;
}

export const NO_TEXT: Text = { name: "", text: "" };

/** A text box is slow with more characters than this. */
export const MOST_EDITABLE = 100_000;

/** A browser stores about five million characters for a tab, which all the texts share. */
export const MOST_KEPT = 2_500_000;

/** A file's own bytes, in which the readers can tell what is wrong with its encoding. */
const fileBytes = new WeakMap<Text, Uint8Array>();

export function bytesOf(text: Text): Uint8Array {
  return fileBytes.get(text) ?? new TextEncoder().encode(text.text);
}

/** Of a file past the limit, it reads only enough to be refused. */
export async function readFile(file: File): Promise<Text> {
  const start = file.slice(0, maxBytes() + 1);
  // Unlike `Blob.text`, this goes by a byte order mark, such as PowerShell's `>` writes.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`“${file.name}” cannot be read. Is it a folder?`));
    reader.readAsText(start);
  });
  const text = { name: file.name, text: String(reader.result) };
  fileBytes.set(text, new Uint8Array(await start.arrayBuffer()));
  return text;
}
