// Hands a text to the user, as a file or on the clipboard.

import { signal } from "@preact/signals";
import { Lane } from "../engine/lane";
import type { Export } from "../engine/rust";
import { news, raise, reportError } from "./notice";

/** A browser needs the address of a download only until that has begun. */
const DOWNLOAD_START_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

export async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    news.value = { text: `${what} is copied.` };
  } catch {
    const action = { label: "Download it", run: () => download("gridsolve.txt", text) };
    raise({ text: "The browser does not let this page copy.", action });
  }
}

export interface Making {
  name: string;
  /** All that the file depends on. */
  key: string;
  stop: () => void;
}

/** The files that are being made. Each has a worker of its own, so that none ends another. */
export const making = signal<Making[]>([]);

/** The last file that was made. A proof may have taken a long search. */
let last = { key: "", text: "" };

function make(name: string, key: string, work: (lane: Lane) => Promise<string>): void {
  if (key === last.key) download(name, last.text);
  if (key === last.key || making.value.some((other) => other.key === key)) return;
  const lane = new Lane();
  const stop = (): void => {
    lane.close();
    making.value = making.value.filter((other) => other.key !== key);
  };
  const deliver = (text: string): void => {
    last = { key, text };
    download(name, text);
  };
  making.value = [...making.value, { name, key, stop }];
  work(lane).then(deliver, reportError).finally(stop);
}

/** A save stands after `played` of the link's moves. */
export function downloadExport(name: string, link: string, kind: Export, played: number): void {
  make(name, `${kind} ${played} ${link}`, (lane) => lane.run("exported", link, kind, played));
}

export function downloadProof(links: string[]): void {
  const gardens = links.join("\n");
  make("roses.proof", gardens, (lane) => lane.run("prove", gardens));
}
