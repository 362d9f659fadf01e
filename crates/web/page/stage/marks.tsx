// What is drawn over either kind of stage.

import type { JSX } from "preact";
import type { Exit } from "../engine/rust";
import type { Game } from "../engine/scenes";
import type { Flat } from "./space";

/** As in the game Cube. */
export const ROLL_MS = 130;

/** A stage that has no handlers is only a picture. */
export interface StageProps {
  game: Game;
  /** The puzzle that this one was edited from. A garden keeps its zoom while that is the same. */
  origin?: string;
  /** How long a move takes. */
  moveMs: number;
  /** The letter of a move to point out. */
  advised?: string | undefined;
  /** The letter of a move to cross out. */
  faulted?: string | undefined;
  /** For each plot of a garden, whether it is in reach. */
  reach?: boolean[] | undefined;
  /** The cell that the keyboard would edit. */
  cursor?: number | undefined;
  /** Gets the way from the centre of the present cell to a tap, or the way of a swipe. */
  onSteer?: ((bearing: Flat) => void) | undefined;
  onCell?: ((cell: number) => void) | undefined;
}

interface Props extends Pick<StageProps, "advised" | "faulted"> {
  from: Flat;
  exits: Exit[];
}

/** An arrow on the cell of the advised move, and a cross on that of the faulted one. */
export function MoveMarks({ from, exits, advised, faulted }: Props): JSX.Element {
  const mark = ({ letter, step: [right, down] }: Exit): JSX.Element => {
    const place = `translate(${from[0] + 0.8 * right} ${from[1] + 0.8 * down})`;
    const turn = `rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
    const size = `scale(${0.12 + 0.1 * Math.hypot(right, down)})`;
    const isAdvised = letter === advised;
    return (
      <g
        key={letter}
        class={isAdvised ? "mark advised" : "mark faulted"}
        transform={place + turn + size}
      >
        <circle r="1" />
        <path d={isAdvised ? "M-.5 0h1M.1-.4.5 0 .1.4" : "M-.35-.35l.7.7m0-.7l-.7.7"} />
      </g>
    );
  };
  return <>{exits.filter(({ letter }) => letter === advised || letter === faulted).map(mark)}</>;
}
