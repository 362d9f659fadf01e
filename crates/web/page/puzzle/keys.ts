// The keys of the game Cube, and a few more.

import { ask } from "../state/coach";
import { cursor, editCell } from "../state/editor";
import { playOrPause } from "../state/playback";
import { mode } from "../state/view";
import { arrow, back, dealAgain, forward, scene, steer } from "./actions";

type Actions = Record<string, (() => void) | undefined>;

/** By place, so that Num Lock does not matter. */
const KEYPAD: Actions = {
  Numpad8: () => arrow("U"),
  Numpad2: () => arrow("D"),
  Numpad4: () => arrow("L"),
  Numpad6: () => arrow("R"),
  Numpad7: () => steer([-1, -1]),
  Numpad9: () => steer([1, -1]),
  Numpad1: () => steer([-1, 1]),
  Numpad3: () => steer([1, 1]),
};

const PLAIN: Actions = {
  arrowup: () => arrow("U"),
  arrowdown: () => arrow("D"),
  arrowleft: () => arrow("L"),
  arrowright: () => arrow("R"),
  u: back,
  r: forward,
  n: dealAgain,
  h: () => mode.value === "play" && ask("hint"),
  s: () =>
    mode.value === "edit" && scene.value.family !== "roses" && editCell(cursor.value, "start"),
};

function select(): void {
  if (mode.value === "edit") editCell(cursor.value);
  if (mode.value === "watch") playOrPause();
}

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.altKey || isOn("dialog") || (isOn("input") && key.startsWith("arrow"))) return;
  if (event.ctrlKey || event.metaKey) {
    return ({ z: event.shiftKey ? forward : back, y: forward } as Actions)[key];
  }
  if (key === " " || key === "enter") {
    return mode.value === "play" || isOn("button, a") ? undefined : select;
  }
  // Shift and an arrow pans a garden.
  return event.shiftKey && key.startsWith("arrow") ? undefined : (KEYPAD[event.code] ?? PLAIN[key]);
}

export function onKey(event: KeyboardEvent): void {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}
