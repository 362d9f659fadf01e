import type { JSX } from "preact";
import type { Facing } from "../engine/rust";
import type { Flat } from "./space";

interface Props {
  facing: Facing;
  /** The quarter turns from facing up. */
  turns: number;
  roses: Uint8Array;
  side: number;
  /** How much of the last step is made, from 0 to 1. */
  share?: number;
  isFaint?: boolean;
}

/** The path under one facing: its line, a cross on each rose, and a walker who points that way. */
export function Path({ facing, turns, roses, side, share = 1, isFaint }: Props): JSX.Element {
  const [toX, toY] = facing.trail.at(-1) ?? [0, 0];
  const [fromX, fromY] = facing.trail.at(-2) ?? [toX, toY];
  const head: Flat = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
  const crosses = facing.trail
    .filter(([x, y]) => x >= 0 && x < side && roses[y * side + x])
    .map(([x, y]) => `M${x - 0.3} ${y - 0.3}l.6.6m0-.6l-.6.6`);
  return (
    <g class={`path facing-${facing.name}${isFaint ? " faint" : ""}`}>
      <polyline points={[...facing.trail.slice(0, -1), head].join(" ")} />
      <path class="crosses" d={crosses.join("")} />
      <g transform={`translate(${head}) rotate(${turns * 90})`}>
        <g class="walker">
          <circle r="2.5" />
          <path d="M-1.1.5 0-.8 1.1.5" />
        </g>
      </g>
    </g>
  );
}
