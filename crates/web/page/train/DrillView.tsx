import type { JSX } from "preact";
import type { Exit } from "../engine/rust";
import { sceneOf } from "../engine/scenes";
import { Arrows, DIRECTIONS, type Letter } from "../stage/Arrows";
import { keyListener } from "../stage/keys";
import { ROLL_MS } from "../stage/marks";
import { OtherSides } from "../stage/Stage";
import type { Flat } from "../stage/space";
import { exitTowards } from "../stage/steering";
import { Table } from "../stage/Table";
import { addressOf, openNextDrill } from "../state/address";
import * as drills from "../state/drill";
import { levels } from "../state/record";
import { copy } from "../state/saving";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";

const exits = (): Exit[] =>
  drills.drillStanding.value.isMissed ? [] : sceneOf(drills.drillGame.value).exits;

function take(exit: Exit | undefined): void {
  if (exit?.isOpen) drills.playInDrill(exit.letter);
}

const arrow = (letter: string): void => take(exits().find((exit) => exit.letter === letter));
const steer = (bearing: Flat): void => take(exitTowards(exits(), bearing));
const next = (): void => openNextDrill(drills.drillProblem.value);

/** The way on from a drill that has ended, well or badly. */
function wayOn(): { label: string; run: () => void } | undefined {
  if (drills.drillStanding.value.isMissed) return { label: "Try again", run: drills.undoInDrill };
  return drills.isSolved.value ? { label: "Next drill", run: next } : undefined;
}

const onKey = keyListener({
  arrow,
  steer,
  letters: { u: drills.undoInDrill, h: drills.hintInDrill, n: next },
  select: () => wayOn()?.run,
});

export function DrillView(): JSX.Element {
  const [game, problem, { link, moves, isAtStake }] = [
    drills.drillGame.value,
    drills.drillProblem.value,
    drills.drill.value,
  ];
  const { task, sentence, isMissed, next: best } = drills.drillStanding.value;
  const [isSolved, way] = [drills.isSolved.value, wayOn()];
  const isGarden = problem === "roses";
  const progress = isGarden ? sceneOf(game).status : `Move ${moves.length + 1}`;
  const toolbar = (
    <>
      <h2>
        <Icon name={problem} />
        {task}
      </h2>
      <IconButton
        icon="link"
        label="Copy link"
        onClick={() => copy("The link", addressOf(link, true))}
      />
    </>
  );
  const status = (
    <div>
      <small>Your level is {levels.value[problem]}</small>
      <p class={`status ${isMissed ? "missed" : isSolved ? "perfect" : ""}`}>
        {(isMissed || isSolved) && <Icon name={isMissed ? "close" : "star"} />}
        {isMissed ? "That move is not the best" : isSolved ? "Solved" : progress}
      </p>
    </div>
  );
  const controls = (
    <>
      <IconButton icon="undo" label="Undo" isOff={moves === ""} onClick={drills.undoInDrill} />
      <Button icon="hint" isOff={!best} onClick={drills.hintInDrill}>
        Hint
      </Button>
      <Button isPrimary={way !== undefined} isOff={isAtStake} onClick={way?.run ?? next}>
        {way?.label ?? "Next drill"}
      </Button>
    </>
  );
  const advised = (drills.isHinted.value && best) || undefined;
  return (
    <Table
      {...{ toolbar, status, controls, onKey }}
      stage={{ game, moveMs: ROLL_MS, onSteer: steer, advised }}
      coach={
        <p class={moves === "" && !advised ? "rule" : undefined} aria-live="polite">
          {advised ? `A best move is ${DIRECTIONS[advised as Letter]}.` : sentence}
          {isGarden && moves.length === 1 && " The blue walkers are the other three facings."}
        </p>
      }
    >
      <div class="heading">
        <p class="quiet">Swipe, tap or press an arrow.</p>
        <Arrows exits={exits()} onMove={arrow} />
      </div>
      <OtherSides game={game} />
    </Table>
  );
}
