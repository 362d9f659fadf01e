// Panning and zooming a garden.

import { useState } from "preact/hooks";
import type { Flat } from "./space";

/** The square of a garden that is in view: its top left corner and its side, in plots. */
export interface Window {
  x: number;
  y: number;
  span: number;
}

const NARROWEST_SPAN = 9;

/** All of a garden, and the step that leaves it. */
export function whole(side: number): Window {
  const margin = Math.max(0.95, side / 80);
  return { x: -0.5 - margin, y: -0.5 - margin, span: side + 2 * margin };
}

function confined({ x, y, span }: Window, side: number): Window {
  const all = whole(side);
  const inside = (start: number): number =>
    Math.max(all.x, Math.min(start, all.x + all.span - span));
  return { x: inside(x), y: inside(y), span };
}

export interface Camera {
  window: Window;
  isZoomed: boolean;
  /** Magnifies round a point, which is given in shares of the window. */
  zoom: (factor: number, about?: Flat) => void;
  /** Moves the window by shares of itself. */
  pan: (by: Flat) => void;
  /** Centres on a plot, unless it is well in view. */
  reveal: (plot: Flat) => void;
}

export function useCamera(side: number): Camera {
  const all = whole(side);
  const [window, setWindow] = useState(all);
  const change = (next: (window: Window) => Window): void =>
    setWindow((before) => confined(next(before), side));
  return {
    window,
    isZoomed: window.span < all.span,
    zoom: (factor, [right, down] = [0.5, 0.5]) =>
      change(({ x, y, span }) => {
        const next = Math.min(all.span, Math.max(NARROWEST_SPAN, span / factor));
        return { x: x + right * (span - next), y: y + down * (span - next), span: next };
      }),
    pan: ([right, down]) =>
      change(({ x, y, span }) => ({ x: x + right * span, y: y + down * span, span })),
    reveal: ([column, row]) =>
      change(({ x, y, span }) => {
        const isInView = [column - x, row - y].every((it) => it > 0.1 * span && it < 0.9 * span);
        return isInView ? { x, y, span } : { x: column - span / 2, y: row - span / 2, span };
      }),
  };
}
