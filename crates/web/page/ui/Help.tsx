import type { JSX } from "preact";
import { switchTheme } from "../state/theme";
import { Button } from "./Button";

const KEYS: [keys: string[], action: string][] = [
  [["←", "↑", "→", "↓"], "Move. So does the keypad, a swipe, or a click on that side"],
  [["U", "Ctrl Z"], "Undo a move, a restart or an edit"],
  [["R", "Ctrl Y"], "Redo"],
  [["N"], "New deal"],
  [["H"], "Hint"],
  [["Space"], "Play or pause the optimum, or change the cell at the cursor"],
  [["S"], "Put the start at the cursor"],
  [["+", "−"], "Zoom a large garden. Shift and an arrow pans it"],
  [["Ctrl V"], "Paste a puzzle, an input or a proof, anywhere on the page"],
];

export function Help(): JSX.Element {
  return (
    <>
      <Button icon="theme" onClick={switchTheme}>
        Switch between light and dark
      </Button>
      <dl class="keys">
        {KEYS.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        This page is one file with the solvers in it. It sends nothing anywhere, and works offline.
        The puzzles are UVa 11329 and 10798, and Cube from Simon Tatham's collection.
      </p>
      <details>
        <summary>Licences of the libraries and the font</summary>
        <pre class="licences">{document.querySelector("template")?.content.textContent}</pre>
      </details>
    </>
  );
}
