// Takes what is pasted, dropped or opened anywhere on the page to where it belongs.

import { batch } from "@preact/signals";
import { Lane } from "../engine/lane";
import { exported, isProof, openLink } from "../engine/rust";
import { sceneOf } from "../engine/scenes";
import { goTo, isDrillAddress, openDrill, openPuzzle } from "./address";
import { input, readAs, select } from "./cases";
import { output } from "./checker";
import { game, opening } from "./game";
import { reportError } from "./notice";
import { proof } from "./proof";
import { bytesOf, MOST_EDITABLE, readFile, type Text, textOf } from "./texts";
import { view } from "./view";

const lane = new Lane();

const holdsProof = (text: Text): boolean => isProof(bytesOf(text));

export function putInput(text: Text): void {
  batch(() => {
    input.put(text);
    readAs.value = "found";
    select(0);
  });
}

/** Opens the one puzzle of `text`, unless there is more to say about it. */
async function openIfLone(text: Text): Promise<boolean> {
  const { links, error, warning } = await lane.run("read", bytesOf(text), "found");
  const link = links.length === 1 && !error && !warning ? links[0] : undefined;
  if (link && isDrillAddress(text.text)) openDrill(link);
  else if (link) openPuzzle(openLink(link), "play");
  return link !== undefined;
}

/** A proof that comes alone is for the input, unless it can be for the garden on the board. */
async function gardenOnShow(file: Text): Promise<Text[]> {
  const isShown = view.value === "puzzle" && sceneOf(game.value).family === "roses";
  const garden = isShown && textOf(exported(opening.value, "input", 0));
  return garden && (await lane.run("isForOneGarden", bytesOf(file))) ? [garden] : [];
}

async function bring(brought: Text[]): Promise<void> {
  const proofs = brought.filter(holdsProof);
  const texts = brought.filter((it) => !proofs.includes(it));
  const [first] = texts;
  if (proofs[0] && !first) texts.push(...(await gardenOnShow(proofs[0])));
  const isInputScreen = view.value === "solve" || view.value === "check";
  if (first && brought.length === 1 && !isInputScreen && (await openIfLone(first))) return;
  batch(() => {
    const isOutput = view.value === "check" && proofs.length === 0;
    for (const text of texts.toReversed()) isOutput ? output.value.put(text) : putInput(text);
    for (const text of proofs.toReversed()) proof.put(text);
    if (!isOutput) goTo("solve");
  });
  if (texts.length > 1 || proofs.length > 1) {
    reportError("One file of a kind is read at a time. The others are under Earlier.");
  }
}

/** Texts are taken in the order in which they come, though one may take longer to read. */
let queue = Promise.resolve();

function enqueue(texts: Promise<Text[]> | Text[]): void {
  queue = Promise.all([texts, queue])
    .then(([brought]) => bring(brought))
    .catch(reportError);
}

export function bringFiles(files: Iterable<File>): void {
  const reads = [...files].map(readFile);
  if (reads.length > 0) enqueue(Promise.all(reads));
}

/**
 * Whether a paste at `target` is a piece of what is being written there. Otherwise it is a whole
 * text: one output after another, or an ID and then a link, are not meant to be joined.
 */
function isPiece(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLTextAreaElement))
    return target instanceof HTMLInputElement && target.matches(":read-write");
  const selected = target.selectionEnd - target.selectionStart;
  if (target.readOnly || selected === target.value.length) return false;
  return selected > 0 || (view.value === "solve" && input.text.value.isTyped);
}

function take(event: Event, data: DataTransfer | null): void {
  const text = textOf(data?.getData("text/plain") ?? "");
  const isWhole = !isPiece(event.target) || text.text.length > MOST_EDITABLE || holdsProof(text);
  if (data?.files.length && (event.type === "drop" || text.text === "")) bringFiles(data.files);
  else if (text.text !== "" && isWhole) enqueue([text]);
  else return;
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
