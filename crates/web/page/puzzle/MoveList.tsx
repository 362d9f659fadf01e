import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DIRECTIONS, type Letter } from "../stage/Arrows";
import { showTheTable } from "../stage/Table";
import { advice } from "../state/coach";
import { follow, game, otherLines, seek } from "../state/game";
import { scrub, shown } from "../state/playback";
import { mode } from "../state/view";
import { Icon } from "../ui/Icon";
import { Item } from "../ui/Menu";

/** A longer line is shown one page at a time. */
const PAGE = 60;

/** The moves of the game. A click goes to one; the keyboard has undo and redo for that. */
export function MoveList(): JSX.Element | null {
  const { line, played } = shown.value;
  const list = useRef<HTMLOListElement>(null);
  // On a narrow screen the list is one row, which scrolls.
  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current=step]")?.parentElement;
    list.current?.scrollTo({ left: (current?.offsetLeft ?? 0) - list.current.clientWidth / 2 });
  }, [played]);
  if (line === "") return null;
  const first = Math.floor(Math.max(0, played - 1) / PAGE) * PAGE;
  const slips = new Set(advice.value?.slips.map((slip) => slip.index));
  // The better move is drawn on the position before a marked one.
  const choose = (index: number): void => {
    (mode.value === "watch" ? scrub : seek)(slips.has(index) ? index : index + 1);
    if (slips.has(index)) showTheTable();
  };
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
          onClick={() => choose(index)}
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

/** The lines that were left for another move. A click goes to the end of one. */
export function OtherLines(): JSX.Element | null {
  const { line } = game.value;
  if (otherLines.value.length === 0) return null;
  return (
    <details open>
      <summary>Your other lines</summary>
      <ul class="items lines">
        {otherLines.value.map(({ moves }) => {
          const parting = [...moves].findIndex((letter, index) => letter !== line[index]);
          const letter = moves[parting] as Letter;
          return (
            <Item
              key={moves}
              icon={letter}
              title={`Move ${parting + 1} ${DIRECTIONS[letter]}, and ${moves.length} in all`}
              onClick={() => {
                follow(moves);
                showTheTable();
              }}
            />
          );
        })}
      </ul>
    </details>
  );
}
