// What the player has achieved on this device, and the puzzles of the day.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { dailyResult, helpInWords, nextLevel, type Problem, streak } from "../engine/rust";
import { linkOf, problemOf, sceneOf } from "../engine/scenes";
import { COUNT, lasting } from "../storage/small";
import { advice } from "./coach";
import { afterMove, game, helpOnLine, keptGame, opening } from "./game";
import { change } from "./kept";

const DAY_MS = 86_400_000;

/** The user's own date, in days from 1970. */
function dayNow(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export const today = signal(dayNow());

// A timer set for midnight would be late by as long as the device has slept.
setInterval(() => {
  today.value = dayNow();
}, 1000);

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

const RESULT = v.object({ problem: v.picklist(["fleas", "roses"]), day: COUNT, text: v.string() });
const FIRST_LEVELS = { fleas: 1, roses: 1 };

/** The puzzles that were finished at par with no help. */
export const perfectGames = lasting("record.perfect", 0, v.parser(COUNT));
export const levels = lasting(
  "record.levels",
  FIRST_LEVELS,
  v.parser(v.object({ fleas: COUNT, roses: COUNT })),
);
/** The first finish of each daily puzzle. */
const results = lasting("record.daily", [], v.parser(v.array(RESULT)));

export const dailyStreak = computed(() =>
  streak(
    Uint32Array.from(results.value, ({ day }) => day),
    today.value,
  ),
);

export function resultOf(problem: Problem, day: number): string | undefined {
  return results.value.find((it) => it.problem === problem && it.day === day)?.text;
}

/** The line to pass on. */
export function lineOf(problem: Problem, day: number): string | undefined {
  const result = resultOf(problem, day);
  return result && `gridsolve daily ${problem}, ${dateOf(day)}: ${result}`;
}

export function rateDrill(problem: Problem, hasPassed: boolean): void {
  levels.value = { ...levels.value, [problem]: nextLevel(levels.value[problem], hasPassed) };
}

export function clearRecord(): void {
  batch(() => {
    perfectGames.value = 0;
    levels.value = { ...FIRST_LEVELS };
    results.value = [];
  });
}

/** The daily puzzle that is on the board, if it is one. */
export const dailyOnBoard = computed(() => {
  const day = keptGame.value?.day;
  const problem = problemOf(sceneOf(game.value));
  return typeof day === "number" ? { problem, day } : undefined;
});

afterMove.subscribe((played) => {
  const [help, daily] = [helpOnLine.value, dailyOnBoard.value];
  if (!played || !help || !daily || !sceneOf(played).isFinished) return;
  // A puzzle that is begun before midnight may be finished after it.
  if (today.value - daily.day > 1 || resultOf(daily.problem, daily.day)) return;
  results.value = [...results.value, { ...daily, text: dailyResult(linkOf(played), help) ?? "" }];
});

// Par may take a search, so a game is counted when that is first shown.
advice.subscribe((shown) => {
  const help = helpOnLine.value;
  if (shown?.grade !== "perfect" || !help || helpInWords(help) || keptGame.value?.isCounted) return;
  change(opening.value, () => ({ isCounted: true }));
  perfectGames.value += 1;
});
