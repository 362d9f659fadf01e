// What pointers do on the stage: tap, swipe, drag and pinch.

import { useRef } from "preact/hooks";
import type { Camera } from "./camera";
import type { Flat } from "./space";

/** A pointer that moves further than this drags, and does not tap. */
const TAP_SLACK_PX = 10;
const SHORTEST_SWIPE_PX = 20;

export type Heard<Kind> = Kind & { currentTarget: Element };
type Handler = (event: Heard<PointerEvent>) => void;

/** Where a pointer is, in shares of the element that hears it. */
export function shareOf({ clientX, clientY, currentTarget }: Heard<MouseEvent>): Flat {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

const apart = (one: Flat, other: Flat): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** Two pointers pinch the `camera`. One pans it once it is zoomed, and otherwise swipes. */
export function useGestures(
  onTap: Handler,
  onSwipe: ((bearing: Flat) => void) | undefined,
  camera?: Camera,
): Record<"onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel", Handler> {
  const pointers = useRef(new Map<number, Flat>()).current;
  /** Where the pointer went down, for as long as it may yet tap or swipe. */
  const start = useRef<Flat | undefined>(undefined);
  const travel = ({ clientX, clientY }: PointerEvent): number =>
    start.current ? apart(start.current, [clientX, clientY]) : Infinity;
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, shareOf(event));
      start.current = pointers.size === 1 ? [event.clientX, event.clientY] : undefined;
    },
    onPointerMove(event) {
      const [from, to] = [pointers.get(event.pointerId), shareOf(event)];
      const mayDrag = pointers.size > 1 || camera?.isZoomed;
      if (!from || !mayDrag || travel(event) < TAP_SLACK_PX) return;
      start.current = undefined;
      pointers.set(event.pointerId, to);
      const other = [...pointers.values()].find((place) => place !== to);
      if (other) camera?.zoom(apart(to, other) / apart(from, other) || 1, other);
      else camera?.pan([from[0] - to[0], from[1] - to[1]]);
    },
    onPointerUp(event) {
      if (!pointers.delete(event.pointerId) || !start.current) return;
      const [x, y] = start.current;
      if (travel(event) < TAP_SLACK_PX) onTap(event);
      else if (travel(event) >= SHORTEST_SWIPE_PX)
        onSwipe?.([event.clientX - x, event.clientY - y]);
    },
    onPointerCancel: (event) => pointers.delete(event.pointerId),
  };
}
