import type { JSX } from "preact";
import type { Problem } from "../engine/rust";
import { Prose } from "../ui/Prose";

/** Those of `docs/learn.md`. */
declare const HINTS: Record<Problem, string[]>;

/** Hints on how to solve the problem, which open one at a time. */
export function Hints({ problem }: { problem: Problem }): JSX.Element {
  return (
    <section class="card hints">
      <h2>Stuck, or too slow?</h2>
      <div>
        {HINTS[problem].map((hint, index) => (
          <details key={hint}>
            <summary>Hint {index + 1}</summary>
            <Prose text={hint} />
          </details>
        ))}
      </div>
    </section>
  );
}
