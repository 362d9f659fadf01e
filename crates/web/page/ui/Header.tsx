import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo } from "../state/address";
import { switchTheme } from "../state/theme";
import { type View, view } from "../state/view";
import { IconButton } from "./Button";
import { Dialog } from "./Dialog";
import { Help } from "./Help";

const VIEWS: [View, string][] = [
  ["puzzle", "Puzzle"],
  ["solve", "Solve an input"],
  ["check", "Check a program"],
];

export function Header(): JSX.Element {
  const [isHelping, setIsHelping] = useState(false);
  return (
    <header class="top">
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
        {VIEWS.map(([it, name]) => (
          <button
            key={it}
            type="button"
            aria-current={it === view.value && "page"}
            onClick={() => goTo(it)}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="tools">
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
        <IconButton icon="help" label="Keys and help" onClick={() => setIsHelping(true)} />
      </div>
      <Dialog title="Keys and help" isOpen={isHelping} onClose={() => setIsHelping(false)}>
        <Help />
      </Dialog>
    </header>
  );
}
