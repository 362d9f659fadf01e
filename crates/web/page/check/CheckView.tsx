import type { JSX } from "preact";
import type { Problem } from "../engine/rust";
import { checker, isUtf16, output, problem, stopChecking, testInputs } from "../state/checker";
import { copy, download } from "../state/saving";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { useReveal } from "../ui/reveal";
import { useIsSlow, Working } from "../ui/Search";
import { TextBox } from "../ui/TextBox";
import { Hints } from "./Hints";
import { Verdict, WrongCase } from "./Verdict";

export function CheckView(): JSX.Element {
  const [input, name] = [testInputs.value[problem.value] ?? "", problem.value];
  const [result, isSlow] = [checker.result.value, useIsSlow(checker.isBusy.value)];
  const hasResult = result !== undefined && result.kind !== "blank";
  const verdict = useReveal<HTMLDivElement>(
    hasResult && !output.value.text.value.isTyped && result,
  );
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
          <Choice<Problem>
            label="Problem"
            chosen={name}
            onChoose={(next) => {
              problem.value = next;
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
          <small>On Linux or macOS</small>
          <pre class="excerpt">{`./mine < ${name}.in > ${name}.out`}</pre>
          <small>On Windows, in PowerShell or the Command Prompt</small>
          <pre class="excerpt">{`cmd /c ".\\mine.exe < ${name}.in > ${name}.out"`}</pre>
        </li>
        <li>
          <h2>Bring its output</h2>
          <TextBox id="output" label="Your program's output" box={output.value} />
        </li>
      </ol>
      <div class="stack" aria-busy={checker.isBusy.value}>
        <div ref={verdict} class="remarks" aria-live="polite">
          {hasResult && <Verdict check={result} />}
          {hasResult && isUtf16(output.value.text.value) && (
            <p class="quiet">
              The file is in UTF-16, as PowerShell writes. That is not held against your program.
            </p>
          )}
        </div>
        {result?.kind === "wrong" && <WrongCase miss={result} />}
        {!hasResult && (
          <div class="empty">
            {isSlow ? (
              <Working onStop={stopChecking}>{input ? "Checking…" : "Making the test…"}</Working>
            ) : (
              "The verdict will be here."
            )}
          </div>
        )}
        <Hints problem={name} />
      </div>
    </main>
  );
}
