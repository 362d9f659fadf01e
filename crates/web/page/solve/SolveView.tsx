import type { JSX } from "preact";
import type { ReadAs } from "../engine/rust";
import { casesLane, input, isReading, readAs, reading } from "../state/cases";
import { proof } from "../state/proof";
import { Button } from "../ui/Button";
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

function tryExample(): void {
  input.value = { name: "", text: EXAMPLE };
  readAs.value = "found";
}

export function SolveView(): JSX.Element {
  const isSlow = useIsSlow(isReading.value);
  const found = isSlow ? undefined : reading.value;
  const { error, warning, links = [] } = found ?? {};
  return (
    <main class="columns" aria-busy={casesLane.isBusy.value}>
      <div class="intro">
        <h1>Solve an input</h1>
        <p>
          Paste or drop a judge's input, a bare grid, or an ID, link or save of Cube. Add a roses
          proof to have it verified.
        </p>
      </div>
      <div class="stack">
        <section class="card" aria-label="What to solve">
          <TextBox id="input" label="Input" placeholder="Paste or drop it here" box={input}>
            {input.value.text === "" && <Button onClick={tryExample}>Try an example</Button>}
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
        <div class="remarks" aria-live="polite">
          {error && <Remark message={error} isError />}
          {warning && <Remark message={warning} isError={false} />}
        </div>
        {proof.value.text !== "" && <Proof />}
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
