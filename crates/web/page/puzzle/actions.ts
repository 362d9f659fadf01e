// What the keys and the buttons do, which depends on the mode.

import { batch, computed } from "@preact/signals";
import type { Exit } from "../engine/rust";
import { sceneOf } from "../engine/scenes";
import { exitTowards } from "../stage/steering";
import { showTheTable } from "../stage/Table";
import { newDeal } from "../state/address";
import { moveCursor, redoEdit, undoEdit } from "../state/editor";
import { play, redo, undo } from "../state/game";
import { reportError } from "../state/notice";
import { scrub, shown } from "../state/playback";
import { type Mode, mode, watchesFromHere } from "../state/view";

export const scene = computed(() => sceneOf(shown.value));

function take(exit: Exit | undefined): void {
  if (mode.value === "play" && exit?.isOpen) play(exit.letter);
}

export function steer(bearing: [number, number]): void {
  take(exitTowards(scene.value.exits, bearing));
}

export function arrow(letter: string): void {
  if (mode.value === "edit") moveCursor(letter);
  else if (mode.value === "play") take(scene.value.exits.find((exit) => exit.letter === letter));
  else if (letter === "L") back();
  else if (letter === "R") forward();
}

export function back(): void {
  ({ play: undo, edit: undoEdit, watch: () => scrub(shown.value.played - 1) })[mode.value]();
}

export function forward(): void {
  ({ play: redo, edit: redoEdit, watch: () => scrub(shown.value.played + 1) })[mode.value]();
}

export function dealAgain(): void {
  try {
    newDeal(scene.value.family, scene.value.size);
  } catch (error) {
    reportError(error);
  }
}

export function enter(next: Mode, isFromHere = false): void {
  batch(() => {
    mode.value = next;
    watchesFromHere.value = isFromHere;
  });
  // Space would press the button again, where it should now act on the stage.
  document.getElementById("stage")?.focus({ preventScroll: true });
  showTheTable();
}
