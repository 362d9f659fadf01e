import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answers, links, select, selected } from "../state/cases";

const ROW_PX = 44;
const ROWS_IN_VIEW = 7;
/** Only the rows in view exist, and this many on either side. */
const SPARE_ROWS = 16;

/** Every case, with the judge's line for it. */
export function CaseList(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [count, chosen, { lines }] = [links.value.length, selected.value, answers.value];

  useLayoutEffect(() => {
    if (!list.current) return;
    const highest = (chosen + 1 - ROWS_IN_VIEW) * ROW_PX;
    list.current.scrollTop = Math.min(chosen * ROW_PX, Math.max(highest, list.current.scrollTop));
    setTop(Math.floor(list.current.scrollTop / ROW_PX));
  }, [chosen]);

  const press = (event: KeyboardEvent): void => {
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: ROWS_IN_VIEW,
      PageUp: -ROWS_IN_VIEW,
      End: count,
      Home: -count,
    };
    if (!(event.key in steps)) return;
    event.preventDefault();
    select(chosen + steps[event.key as keyof typeof steps]);
  };

  const row = (place: number): JSX.Element => (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
    <div
      key={place}
      id={`case-${place}`}
      role="option"
      aria-selected={place === chosen}
      aria-setsize={count}
      aria-posinset={place + 1}
      style={{ top: `${place * ROW_PX}px`, height: `${ROW_PX}px` }}
      onClick={() => select(place)}
    >
      <span>Case {place + 1}</span>{" "}
      <samp class={lines[place] ? undefined : "awaited"}>{lines[place] ?? "…"}</samp>
    </div>
  );
  const [first, end] = [
    Math.max(0, top - SPARE_ROWS),
    Math.min(count, top + ROWS_IN_VIEW + SPARE_ROWS),
  ];
  const places = new Set(Array.from({ length: end - first }, (_, index) => first + index)).add(
    chosen,
  );

  return (
    <div
      ref={list}
      class="cases"
      role="listbox"
      tabIndex={0}
      aria-label="Cases"
      aria-activedescendant={`case-${chosen}`}
      style={{ height: `${Math.min(count, ROWS_IN_VIEW) * ROW_PX}px` }}
      onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / ROW_PX))}
      onKeyDown={press}
    >
      <div style={{ height: `${count * ROW_PX}px` }}>{[...places].map(row)}</div>
    </div>
  );
}

/** The box is written to only when the selection changes, so an answer that comes in wipes no typing. */
export function GoToCase(): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const showSelected = (): void => {
    if (box.current) box.current.valueAsNumber = selected.value + 1;
  };
  useLayoutEffect(showSelected, [selected.value]);
  const go = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    select(Math.round(currentTarget.valueAsNumber || 1) - 1);
    showSelected();
  };
  return (
    <label class="row quiet">
      Go to case
      <input ref={box} type="number" min={1} max={links.value.length} onChange={go} />
    </label>
  );
}
