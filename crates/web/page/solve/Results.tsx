import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { openLink } from "../engine/rust";
import { gameOf, sceneOf } from "../engine/scenes";
import { Preview } from "../stage/Stage";
import { openPuzzle } from "../state/address";
import * as cases from "../state/cases";
import { whereLeft } from "../state/game";
import { copy, download, downloadProof } from "../state/saving";
import type { Mode } from "../state/view";
import { Button } from "../ui/Button";
import { Unproven, useIsSlow, Working } from "../ui/Search";
import { CaseList, GoToCase } from "./CaseList";

/** A longer line may be cut off in the list, so that of the selected case is shown again. */
const LONGEST_IN_A_ROW = 30;

/** The answers to an input of one case or more. */
export function Results(): JSX.Element {
  const [links, { lines, isProven, unproven }] = [cases.links.value, cases.answers.value];
  const isBusy = cases.solver.isBusy.value;
  const isSlow = useIsSlow(isBusy);
  const isOff = isBusy || links.some((_, place) => !lines[place]);
  const link = links[cases.selected.value] ?? "";
  const opened = useMemo(() => openLink(link), [link]);
  const [game, line] = [gameOf(opened), lines[cases.selected.value] ?? ""];
  const open = unproven ? links.filter((_, place) => !isProven[place]).length : 0;
  // A puzzle with no moves of its own opens where its game was left.
  const show = (mode: Mode): void =>
    openPuzzle(opened.moves ? opened : whereLeft(opened.opening), mode);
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
              Proof with the solutions
            </Button>
          )}
        </div>
      </div>
      {isSlow && <Working onStop={cases.stopAnswering}>Solving…</Working>}
      {unproven && (
        <Unproven
          unproven={unproven}
          each={open > 1 ? `for each of ${open} cases` : ""}
          onMore={cases.answerWith}
        />
      )}
      <CaseList key={cases.inputKey.value} />
      {line.length > LONGEST_IN_A_ROW && <samp>{line}</samp>}
      <div class="heading">
        <GoToCase />
        <div class="row">
          <Button onClick={() => show("play")}>Play it</Button>
          <Button icon="play" isPrimary onClick={() => show("watch")}>
            {game.played > 0 ? "Watch the best from the start" : "Watch the best"}
          </Button>
        </div>
      </div>
      <Preview game={game} />
    </section>
  );
}
