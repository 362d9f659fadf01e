// Hands a text to the user, as a file or on the clipboard.

import { PROOF_EFFORT } from "../engine/efforts";
import { Lane } from "../engine/lane";
import type { Export } from "../engine/rust";
import { notice, reportError } from "./notice";

export const savingLane = new Lane();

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
    notice.value = { text: `${what} is copied.` };
  } catch {
    const action = { label: "Download it", run: () => download("gridsolve.txt", text) };
    notice.value = { text: "The browser does not let this page copy.", isError: true, action };
  }
}

export function downloadExport(name: string, link: string, kind: Export): void {
  savingLane.run("exported", link, kind).then((text) => download(name, text), reportError);
}

export function downloadProof(links: string[]): void {
  const proving = savingLane.run("prove", links.join("\n"), PROOF_EFFORT);
  proving.then((text) => download("roses.proof", text), reportError);
}
