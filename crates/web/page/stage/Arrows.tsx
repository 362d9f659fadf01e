import type { JSX } from "preact";
import type { Exit } from "../engine/rust";
import { IconButton } from "../ui/Button";

export const DIRECTIONS = { L: "left", U: "up", D: "down", R: "right" } as const;
export type Letter = keyof typeof DIRECTIONS;

/** A button for each move. */
export function Arrows(props: { exits: Exit[]; onMove: (letter: string) => void }): JSX.Element {
  return (
    <div class="row">
      {(Object.keys(DIRECTIONS) as Letter[]).map((letter) => (
        <IconButton
          key={letter}
          icon={letter}
          label={`Move ${DIRECTIONS[letter]}`}
          isOff={!props.exits.some((exit) => exit.letter === letter && exit.isOpen)}
          onClick={() => props.onMove(letter)}
        />
      ))}
    </div>
  );
}
