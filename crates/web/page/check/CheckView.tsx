import type { JSX } from "preact";
import type { Judge } from "../engine/rust";
import { isJudging, judge, judgement, output, testInputs } from "../state/checker";
import { copy, download } from "../state/saving";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { useIsSlow, Working } from "../ui/Search";
import { TextBox } from "../ui/TextBox";
import { Verdict, WrongCase } from "./Verdict";

export function CheckView(): JSX.Element {
  const [input, name] = [testInputs.value[judge.value] ?? "", judge.value];
  const [result, isSlow] = [judgement.value, useIsSlow(isJudging.value)];
  return (
    <main class="columns">
      <div class="intro">
        <h1>Check a program</h1>
        <p>
          Run your solution on a strong test, and paste what it prints. You get the smallest case
          that it has wrong, and often the reason.
        </p>
      </div>
      <ol class="card steps">
        <li>
          <h2>Choose the problem</h2>
          <Choice<Judge>
            label="Problem"
            chosen={name}
            onChoose={(next) => {
              judge.value = next;
            }}
            options={[
              ["roses", "Roses, UVa 10798"],
              ["fleas", "Fleas, UVa 11329"],
            ]}
          />
        </li>
        <li>
          <h2>Run your program on the test</h2>
          <div class="row">
            <Button
              icon="download"
              isPrimary
              isOff={!input}
              onClick={() => download(`${name}.in`, input)}
            >
              Download {name}.in
            </Button>
            <Button icon="copy" isOff={!input} onClick={() => copy("The test", input)}>
              Copy it
            </Button>
          </div>
          <pre class="excerpt">{`./mine < ${name}.in > ${name}.out`}</pre>
        </li>
        <li>
          <h2>Bring its output</h2>
          <TextBox
            id="output"
            label="Your program's output"
            placeholder="Paste or drop it here"
            box={output.value}
          />
        </li>
      </ol>
      <div class="stack" aria-busy={isJudging.value}>
        <div class="remarks" aria-live="polite">
          {result && <Verdict judgement={result} />}
        </div>
        {result?.kind === "wrong" && <WrongCase miss={result} />}
        {!result && (
          <div class="empty">
            {isSlow ? (
              <Working>{input ? "Checking…" : "Making the test…"}</Working>
            ) : (
              "The verdict will be here."
            )}
          </div>
        )}
      </div>
    </main>
  );
}
