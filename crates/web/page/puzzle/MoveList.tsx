import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { advice } from "../state/coach";
import { scrub, shown } from "../state/playback";
import { seek } from "../state/timeline";
import { type Mode, mode } from "../state/view";
import { Icon } from "../ui/Icon";
import { DIRECTIONS, type Letter } from "./Controls";

/** A longer line is shown one page at a time. */
const PAGE = 60;

const HOW_TO: Record<Mode, string> = {
  play: "Use the arrow keys, or click or tap the way to go.",
  watch: "The best moves will be listed here.",
  edit: "Click a cell, or use the arrow keys and Space.",
};

/** The moves of the game. A click goes to one; the keyboard has undo and redo for that. */
export function MoveList(): JSX.Element {
  const { line, played } = shown.value;
  const list = useRef<HTMLOListElement>(null);
  // On a narrow screen the list is one row, which scrolls.
  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current=step]")?.parentElement;
    list.current?.scrollTo({ left: (current?.offsetLeft ?? 0) - list.current.clientWidth / 2 });
  }, [played]);
  if (line === "") return <p class="moves quiet">{HOW_TO[mode.value]}</p>;
  const first = Math.floor(Math.max(0, played - 1) / PAGE) * PAGE;
  const slips = new Set(advice.value?.slips.map((slip) => slip.index));
  const move = (letter: Letter, index: number): JSX.Element => {
    const label = `Move ${index + 1}: ${DIRECTIONS[letter]}${slips.has(index) ? ", marked" : ""}`;
    return (
      <li key={index}>
        <button
          type="button"
          tabIndex={index === Math.max(0, played - 1) ? 0 : -1}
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
    <ol ref={list} class="moves" aria-label="Moves">
      {first > 0 && <li class="quiet">{first} before</li>}
      {[...line.slice(first, first + PAGE)].map((it, index) => move(it as Letter, first + index))}
      {line.length > first + PAGE && <li class="quiet">{line.length - first - PAGE} more</li>}
    </ol>
  );
}
