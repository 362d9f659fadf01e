// The keys of the game Cube, on any screen that has a board.

import { keyOf } from "../ui/keyboard";
import type { Flat } from "./space";

type Action = () => void;
type Actions = Record<string, Action | undefined>;

interface Handlers {
  arrow: (letter: string) => void;
  steer: (bearing: Flat) => void;
  /** By the letters of their keys. `u` and `r` are also Ctrl-Z and Ctrl-Y. */
  letters: Actions;
  /** What Space and Enter do, unless they press a button. */
  select: () => Action | undefined;
}

const ARROWS: Record<string, string> = {
  arrowup: "U",
  arrowdown: "D",
  arrowleft: "L",
  arrowright: "R",
};

/** By place, so that Num Lock does not matter. */
const KEYPAD: Record<string, string | Flat> = {
  Numpad8: "U",
  Numpad2: "D",
  Numpad4: "L",
  Numpad6: "R",
  Numpad7: [-1, -1],
  Numpad9: [1, -1],
  Numpad1: [-1, 1],
  Numpad3: [1, 1],
};

function actionOf(
  event: KeyboardEvent,
  { arrow, steer, letters, select }: Handlers,
): Action | undefined {
  const key = keyOf(event);
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.altKey || isOn("dialog") || (isOn("input") && key in ARROWS)) return;
  if (event.ctrlKey || event.metaKey) {
    return ({ z: event.shiftKey ? letters.r : letters.u, y: letters.r } as Actions)[key];
  }
  if (key === " " || key === "enter") return isOn("button, a, summary") ? undefined : select();
  // Shift and an arrow pans a garden.
  if (event.shiftKey && key in ARROWS) return;
  const way = KEYPAD[event.code] ?? ARROWS[key];
  if (!way) return letters[key];
  return typeof way === "string" ? () => arrow(way) : () => steer(way);
}

export function keyListener(handlers: Handlers): (event: KeyboardEvent) => void {
  return (event) => {
    const action = actionOf(event, handlers);
    if (!action) return;
    event.preventDefault();
    action();
  };
}
