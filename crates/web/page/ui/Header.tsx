import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { goTo } from "../state/address";
import { type View, view } from "../state/view";
import { Help } from "./Help";
import { Menu } from "./Menu";
import { Notices } from "./Notices";

/** A narrow screen leaves out the rest of each name. */
const VIEWS: [View, name: string, rest: string][] = [
  ["puzzle", "Puzzle", ""],
  ["train", "Train", ""],
  ["solve", "Solve", " an input"],
  ["check", "Check", " a program"],
];

export function Header(): JSX.Element {
  const header = useRef<HTMLElement>(null);
  // The board takes the height that the header leaves.
  useLayoutEffect(() => {
    const measure = (): void =>
      document.body.style.setProperty("--header", `${header.current?.offsetHeight}px`);
    measure();
    if (header.current) new ResizeObserver(measure).observe(header.current);
  }, []);
  const current = view.value === "drill" ? "train" : view.value;
  return (
    <header ref={header} class="top">
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect x="1" y="1" width="10" height="10" rx="2.5" />
          <rect x="13" y="1" width="10" height="10" rx="2.5" />
          <rect x="1" y="13" width="10" height="10" rx="2.5" />
          <circle cx="18" cy="18" r="5" />
        </svg>
        gridsolve
      </span>
      <nav aria-label="Screens">
        {VIEWS.map(([it, name, rest]) => (
          <button
            key={it}
            type="button"
            aria-label={name + rest}
            aria-current={it === current && "page"}
            onClick={() => goTo(it)}
          >
            {name}
            <span>{rest}</span>
          </button>
        ))}
      </nav>
      <Menu icon="help" title="Keys and help">
        {() => <Help />}
      </Menu>
      <Notices />
    </header>
  );
}
