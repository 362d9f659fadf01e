import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { openLink } from "../engine/rust";
import { gameOf, sceneOf } from "../engine/scenes";
import { Preview } from "../stage/Stage";
import { openPuzzle } from "../state/address";
import * as cases from "../state/cases";
import { copy, download, downloadProof } from "../state/saving";
import { Button } from "../ui/Button";
import { Unproven, useIsSlow, Working } from "../ui/Search";
import { CaseList, select } from "./CaseList";

/** The answers to an input of one case or more. */
export function Results(): JSX.Element {
  const [links, { lines }] = [cases.links.value, cases.answers.value];
  const isBusy = cases.casesLane.isBusy.value;
  const isSlow = useIsSlow(isBusy && !cases.isReading.value);
  const isOff = isBusy || lines.length < links.length;
  const link = links[cases.selected.value] ?? "";
  const game = useMemo(() => gameOf(openLink(link)), [link]);
  return (
    <section class="card results">
      <div class="heading">
        <h2>
          {links.length.toLocaleString("en")} {links.length === 1 ? "case" : "cases"}
        </h2>
        <div class="row">
          <Button icon="copy" isOff={isOff} onClick={() => copy("The output", lines.join(""))}>
            Copy output
          </Button>
          <Button
            icon="download"
            isOff={isOff}
            onClick={() => download("answers.out", lines.join(""))}
          >
            Output
          </Button>
          {sceneOf(game).family === "roses" && (
            <Button icon="download" onClick={() => downloadProof(links)}>
              Proof
            </Button>
          )}
        </div>
      </div>
      {isSlow && <Working onStop={cases.stopAnswering}>Solving…</Working>}
      {cases.stop.value && (
        <Unproven why={cases.stop.value} effort={cases.effort.value} onMore={cases.answerLonger} />
      )}
      <CaseList />
      <div class="heading">
        <label class="row quiet">
          Go to case
          <input
            type="number"
            min={1}
            max={links.length}
            value={cases.selected.value + 1}
            onChange={(event) => select(Math.round(event.currentTarget.valueAsNumber || 1) - 1)}
          />
        </label>
        <div class="row">
          <Button onClick={() => openPuzzle(link, "play")}>Play it</Button>
          <Button icon="play" isPrimary onClick={() => openPuzzle(link, "watch")}>
            {game.played > 0 ? "Watch the best from the start" : "Watch the best"}
          </Button>
        </div>
      </div>
      <Preview game={game} />
    </section>
  );
}
