// Panning and zooming a garden.

import { useRef, useState } from "preact/hooks";
import type { Flat } from "./space";

/** The square of a garden that is in view: its top left corner and its side, in plots. */
export interface Window {
  x: number;
  y: number;
  span: number;
}

const NARROWEST_SPAN = 9;
/** A pointer that moves further than this drags, and does not click. */
const CLICK_SLACK_PX = 6;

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
  const [state, setState] = useState({ side, window: all });
  const windowOf = (it: typeof state): Window => (it.side === side ? it.window : all);
  const change = (next: (window: Window) => Window): void =>
    setState((before) => ({ side, window: confined(next(windowOf(before)), side) }));
  return {
    window: windowOf(state),
    isZoomed: windowOf(state).span < all.span,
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

type Heard<Kind> = Kind & { currentTarget: HTMLElement };
type Handler = (event: Heard<PointerEvent>) => void;

/** Where a pointer is, in shares of the element that hears it. */
export function shareOf({ clientX, clientY, currentTarget }: Heard<MouseEvent>): Flat {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** Handlers with which one pointer drags or taps, and two pinch. */
export function useGestures(
  camera: Camera,
  onTap: (share: Flat) => void,
): Record<"onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel", Handler> {
  const pointers = useRef(new Map<number, Flat>()).current;
  const tapStart = useRef<Flat | undefined>(undefined);
  const apart = (one: Flat, other: Flat): number =>
    Math.hypot(one[0] - other[0], one[1] - other[1]);
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, shareOf(event));
      tapStart.current = pointers.size === 1 ? [event.clientX, event.clientY] : undefined;
    },
    onPointerMove(event) {
      const [from, to] = [pointers.get(event.pointerId), shareOf(event)];
      const start = tapStart.current;
      if (!from || (start && apart(start, [event.clientX, event.clientY]) < CLICK_SLACK_PX)) return;
      tapStart.current = undefined;
      pointers.set(event.pointerId, to);
      const other = [...pointers.values()].find((place) => place !== to);
      if (other) camera.zoom(apart(to, other) / apart(from, other) || 1, other);
      else camera.pan([from[0] - to[0], from[1] - to[1]]);
    },
    onPointerUp(event) {
      if (pointers.delete(event.pointerId) && tapStart.current) onTap(shareOf(event));
    },
    onPointerCancel: (event) => pointers.delete(event.pointerId),
  };
}
