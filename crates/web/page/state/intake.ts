// Takes what is pasted, dropped or opened anywhere on the page to where it belongs.

import { batch, type Signal } from "@preact/signals";
import { Lane } from "../engine/lane";
import { exported, isProof } from "../engine/rust";
import { sceneOf } from "../engine/scenes";
import { goTo, openPuzzle } from "./address";
import { input, readAs, selected } from "./cases";
import { output } from "./checker";
import { notice, reportError } from "./notice";
import { proof, verification } from "./proof";
import { bytesOf, MOST_EDITABLE, NO_TEXT, readFile, type Text } from "./texts";
import { game, opening } from "./timeline";
import { view } from "./view";

const lane = new Lane();

/** Puts `text` in a box, and offers to bring back what was there. */
export function replace(box: Signal<Text>, text: Text): void {
  const earlier = box.value;
  box.value = text;
  if (earlier.text === "" || earlier.text === text.text) return;
  const run = (): void => replace(box, earlier);
  const fate = text.text === "" ? "cleared" : "replaced";
  notice.value = { text: `The earlier text was ${fate}.`, action: { label: "Bring it back", run } };
}

const holdsProof = (text: Text): boolean => isProof(bytesOf(text));

/** The link to the one puzzle of `text`, if there is nothing else to say about it. */
async function lonePuzzle(text: Text): Promise<string | undefined> {
  const { links, error, warning } = await lane.run("read", bytesOf(text), "found");
  return links.length === 1 && !error && !warning ? links[0] : undefined;
}

/** The input that a proof is for, if it comes alone. */
function gardenOnShow(): Text | undefined {
  const isShown = view.value === "puzzle" && sceneOf(game.value).family === "roses";
  return isShown ? { name: "", text: exported(opening.value, "input") } : undefined;
}

async function bring(texts: Text[]): Promise<void> {
  const proofText = texts.find(holdsProof);
  const [text = gardenOnShow(), ...ignored] = texts.filter((it) => it !== proofText);
  if (view.value === "check" && text && !proofText) {
    replace(output.value, text);
  } else {
    const link = text && !proofText && view.value === "puzzle" && (await lonePuzzle(text));
    batch(() => {
      // A proof that has been verified belongs to the input that is being replaced.
      proof.value =
        proofText ?? (verification.value?.status === "verified" ? NO_TEXT : proof.value);
      if (!text) return;
      replace(input, text);
      readAs.value = "found";
      selected.value = 0;
    });
    if (link) openPuzzle(link, "play");
    else goTo("solve");
  }
  if (text && ignored.length > 0) {
    reportError(`One file is read at a time: this is “${text.name}”.`);
  }
}

export function bringFiles(files: Iterable<File>): void {
  const reads = [...files].map(readFile);
  if (reads.length > 0) Promise.all(reads).then(bring).catch(reportError);
}

/** A box takes a short text by itself, at its caret. */
function take(event: Event, data: DataTransfer | null): void {
  const text = { name: "", text: data?.getData("text/plain") ?? "" };
  const isBox = event.target instanceof Element && event.target.matches(":read-write");
  if (data?.files.length && (event.type === "drop" || text.text === "")) {
    bringFiles(data.files);
  } else if (text.text !== "" && (!isBox || text.text.length > MOST_EDITABLE || holdsProof(text))) {
    bring([text]).catch(reportError);
  } else {
    return;
  }
  event.preventDefault();
}

export function listenForTexts(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, () => document.body.classList.toggle("catching", type === "dragover"));
  }
}
