import type { JSX } from "preact";
import { advice } from "../state/coach";
import { scrub, shown } from "../state/playback";
import { seek } from "../state/timeline";
import { mode } from "../state/view";
import { Icon } from "../ui/Icon";
import { DIRECTIONS, type Letter } from "./Controls";

/** A longer line is shown one page at a time. */
const PAGE = 60;

/** The moves of the game. A click goes to one; the keyboard has undo and redo for that. */
export function MoveList(): JSX.Element | null {
  const { line, played } = shown.value;
  if (line === "") return null;
  const first = Math.floor(Math.max(0, played - 1) / PAGE) * PAGE;
  const slips = new Set(advice.value?.slips.map((slip) => slip.index));
  const move = (letter: Letter, index: number): JSX.Element => {
    const label = `Move ${index + 1}: ${DIRECTIONS[letter]}${slips.has(index) ? ", marked" : ""}`;
    return (
      <li key={index}>
        <button
          type="button"
          tabIndex={-1}
          class={slips.has(index) ? "slip" : index < played ? "made" : undefined}
          aria-current={index + 1 === played && "step"}
          aria-label={label}
          title={label}
          onClick={() => (mode.value === "watch" ? scrub : seek)(index + 1)}
        >
          <Icon name={letter} />
        </button>
      </li>
    );
  };
  return (
    <ol class="moves" aria-label="Moves">
      {first > 0 && <li class="quiet">{first} before</li>}
      {[...line.slice(first, first + PAGE)].map((it, index) => move(it as Letter, first + index))}
      {line.length > first + PAGE && <li class="quiet">{line.length - first - PAGE} more</li>}
    </ol>
  );
}
