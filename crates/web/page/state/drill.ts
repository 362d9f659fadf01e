// The drill that is up. Each problem keeps the last that it dealt, and only that one moves its level.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import {
  dealDrill,
  openLink,
  type Problem,
  type Standing,
  standing,
  withMoves,
} from "../engine/rust";
import { type Game, gameOf, problemOf, sceneOf } from "../engine/scenes";
import { lasting, perTab } from "../storage/small";
import { randomSeed } from "./game";
import { levels, rateDrill } from "./record";

const DRILL = v.object({
  /** The link of the position at which it starts. */
  link: v.string(),
  /** The player's moves from there. */
  moves: v.pipe(v.string(), v.regex(/^[UDLR]*$/)),
  /** Whether it may still move the level. */
  isAtStake: v.boolean(),
});

type Drill = v.InferOutput<typeof DRILL>;

function gameIn({ link, moves }: Drill): Game {
  const start = openLink(link);
  return gameOf({ ...start, moves: start.moves + moves });
}

/** Throws if it is no drill. */
function standingIn(drill: Drill): Standing {
  const { opening, line } = gameIn(drill);
  return standing(withMoves(opening, line), line.length - drill.moves.length);
}

const parse = v.parser(
  v.nullable(
    v.pipe(
      DRILL,
      v.check((drill) => Boolean(standingIn(drill))),
    ),
  ),
);
const dealt = {
  fleas: lasting("drill.fleas", null, parse),
  roses: lasting("drill.roses", null, parse),
};

/** The last drill of this tab that came from a link. */
const linked = perTab("linked-drill", null, parse);

/** The address puts the real one here before a drill is shown. */
export const drill = signal<Drill>({ link: "", moves: "", isAtStake: false });

export const drillGame = computed(() => gameIn(drill.value));
export const drillStanding = computed(() => standingIn(drill.value));
export const drillProblem = computed(() => problemOf(sceneOf(drillGame.value)));

export const isSolved = computed(
  () => sceneOf(drillGame.value).isFinished && !drillStanding.value.isMissed,
);

/** The drill as it stood when a hint was asked for. */
const hinted = signal<Drill | undefined>(undefined);
export const isHinted = computed(() => hinted.value === drill.value);

/** Throws if `link` is no drill. */
export function showDrill(link: string): void {
  const own = [dealt.fleas, dealt.roses, linked].find(({ value }) => value?.link === link)?.value;
  const wanted = own ?? { link, moves: "", isAtStake: false };
  standingIn(wanted);
  drill.value = wanted;
}

/** The link of the drill to do now: the last one, unless that has had its say on the level. */
export function nextDrill(problem: Problem): string {
  const last = dealt[problem].value;
  if (last?.isAtStake) return last.link;
  const link = dealDrill(problem, levels.value[problem], randomSeed());
  dealt[problem].value = { link, moves: "", isAtStake: true };
  return link;
}

/** Makes a change. The level moves once: at the first miss or hint, or else when the drill is solved. */
function change(moves: string, isGivingUp = false): void {
  const own = dealt[drillProblem.value];
  const isOwn = own.value?.link === drill.value.link;
  const wasAtStake = isOwn && own.value?.isAtStake === true;
  drill.value = { ...drill.value, moves };
  const isDecided = isGivingUp || drillStanding.value.isMissed || isSolved.value;
  if (wasAtStake && isDecided) rateDrill(drillProblem.value, isSolved.value);
  drill.value = { ...drill.value, isAtStake: wasAtStake && !isDecided };
  (isOwn ? own : linked).value = drill.value;
}

/** After a wrong move, the only way on is back. */
export function playInDrill(letter: string): void {
  if (!drillStanding.value.isMissed) change(drill.value.moves + letter);
}

export const undoInDrill = (): void => change(drill.value.moves.slice(0, -1));

export function hintInDrill(): void {
  if (!drillStanding.value.next) return;
  change(drill.value.moves, true);
  hinted.value = drill.value;
}

/** Clearing the record starts the drills again too. */
export function forgetDrills(): void {
  for (const last of Object.values(dealt)) last.value = null;
}
