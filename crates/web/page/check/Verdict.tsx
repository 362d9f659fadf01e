import type { JSX } from "preact";
import { type Miss, openLink } from "../engine/rust";
import { gameOf, sceneOf } from "../engine/scenes";
import { OtherSides, Preview } from "../stage/Stage";
import { openPuzzle } from "../state/address";
import { type Check, checker } from "../state/checker";
import { whereLeft } from "../state/game";
import { copy } from "../state/saving";
import { Button } from "../ui/Button";
import { Callout, Located } from "../ui/Callout";
import { Prose } from "../ui/Prose";

export function Verdict({ check }: { check: Check }): JSX.Element | null {
  switch (check.kind) {
    case "blank":
      return null;
    case "unfinished":
      return (
        <Callout tone="warning" title="Not checked">
          <p>
            <Prose text={check.why} />
          </p>
          <Button onClick={() => checker.redo()}>Check again</Button>
        </Callout>
      );
    case "accepted":
      return (
        <Callout tone="good" title="Accepted">
          <p>{check.summary}</p>
        </Callout>
      );
    case "format":
      return (
        <Callout tone="warning" title="Wrong answer, but only in its format">
          <p>{check.summary}</p>
          <Located message={check.difference} />
        </Callout>
      );
    case "misfit":
      return (
        <Callout tone="bad" title={check.title}>
          <p>{check.summary}</p>
          {check.help && <p>{check.help}</p>}
        </Callout>
      );
    case "wrong":
      return (
        <Callout tone="bad" title="Wrong answer">
          <p>{check.summary}</p>
          <p>
            <b>{check.cause ? "Likely cause:" : "What this shows:"}</b>{" "}
            <Prose text={check.cause ?? check.symptom} />
          </p>
        </Callout>
      );
  }
}

/** The case that was answered wrongly, with a right solution drawn on it. */
export function WrongCase({ miss }: { miss: Miss }): JSX.Element {
  const opened = openLink(miss.link);
  const solved = gameOf(opened);
  return (
    <section class="card results">
      <div class="heading">
        <h2>Look at case {miss.number}</h2>
        <div class="row">
          <Button icon="copy" onClick={() => copy("The case", miss.input)}>
            Copy it
          </Button>
          <Button
            icon="play"
            isPrimary
            onClick={() => openPuzzle(whereLeft(opened.opening), "watch")}
          >
            Watch the best
          </Button>
        </div>
      </div>
      <dl class="comparison">
        <dt>Expected</dt>
        <dd>
          <samp>{miss.expected}</samp>
        </dd>
        <dt>Your program</dt>
        <dd>{miss.printed ? <samp>{miss.printed}</samp> : "printed nothing"}</dd>
      </dl>
      {sceneOf(solved).family === "roses" ? (
        <>
          <Preview game={solved} />
          <OtherSides game={solved} />
        </>
      ) : (
        <Preview game={{ ...solved, played: 0 }} />
      )}
      <p class="quiet">
        A right solution: <samp>{opened.moves}</samp>
      </p>
    </section>
  );
}
