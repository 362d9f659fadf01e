import type { JSX } from "preact";
import type { ReadAs } from "../engine/rust";
import { input, readAs, reader, solver } from "../state/cases";
import { putInput } from "../state/intake";
import { proof } from "../state/proof";
import { textOf } from "../state/texts";
import { Button } from "../ui/Button";
import { Earlier } from "../ui/Earlier";
import { useReveal } from "../ui/reveal";
import { useIsSlow, Working } from "../ui/Search";
import { TextBox } from "../ui/TextBox";
import { Proof } from "./Proof";
import { Remark } from "./Remark";
import { Results } from "./Results";

const EXAMPLE = "2\n\n.X..\nX.X.\n.DX.\nX..X\n\nD...\n.XX.\n.XX.\nX..X\n";

const READERS: [ReadAs, string][] = [
  ["found", "Whatever it is"],
  ["fleas", "Fleas"],
  ["roses", "Roses"],
  ["cube", "Cube"],
];

export function SolveView(): JSX.Element {
  const [found, isSlow] = [reader.result.value, useIsSlow(reader.isBusy.value)];
  const remarks = useReveal<HTMLDivElement>(
    !input.text.value.isTyped && (found?.error ?? found?.warning),
  );
  const { error, warning, links = [] } = found ?? {};
  return (
    <main class="columns" aria-busy={reader.isBusy.value || solver.isBusy.value}>
      <div class="intro">
        <h1>Solve an input</h1>
        <p>
          Paste or drop a judge's input, a bare grid, or an ID, link or save of Cube. Add a roses
          proof to have it verified.
        </p>
      </div>
      <div class="stack">
        <section class="card" aria-label="What to solve">
          <TextBox id="input" label="Input" box={input}>
            {!input.text.value.id && (
              <Button onClick={() => putInput(textOf(EXAMPLE))}>Try an example</Button>
            )}
            <Earlier box={proof} what="proofs" />
          </TextBox>
          <label class="row quiet">
            Read it as
            <select
              value={readAs.value}
              onChange={(event) => {
                readAs.value = event.currentTarget.value as ReadAs;
              }}
            >
              {READERS.map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </section>
      </div>
      <div class="stack">
        <div ref={remarks} class="remarks" aria-live="polite">
          {error && <Remark message={error} isError />}
          {warning && <Remark message={warning} isError={false} />}
        </div>
        {proof.text.value.id && <Proof />}
        {links.length > 0 && <Results />}
        {links.length === 0 && !error && (
          <div class="empty">
            {isSlow ? (
              <Working>Reading…</Working>
            ) : found ? (
              "This input has no cases."
            ) : (
              "The answers will be here."
            )}
          </div>
        )}
      </div>
    </main>
  );
}
