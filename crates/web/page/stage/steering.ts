// Which move a pointer or a diagonal key means.

import type { Exit } from "../engine/rust";
import type { Flat } from "./space";

/** The exit nearest in direction to `bearing`, unless two are equally near. */
export function exitTowards(exits: Exit[], [right, down]: Flat): Exit | undefined {
  const nearness = ({ step }: Exit): number => step[0] * right + step[1] * down;
  const [best, next] = exits.toSorted((one, other) => nearness(other) - nearness(one));
  return best && next && nearness(best) - nearness(next) > 1e-9 ? best : undefined;
}

/** Where a pointer is, in the units of `picture`. */
export function pointIn(picture: SVGSVGElement, { clientX, clientY }: MouseEvent): Flat {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    picture.getScreenCTM()?.inverse(),
  );
  return [x, y];
}
