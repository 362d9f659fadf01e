// The puzzles of this visit and the moves on each, so that undo goes back through a deal or an edit.

import { computed } from "@preact/signals";
import { deal, type Family, type Opened } from "../engine/rust";
import { type Game, gameOf } from "../engine/scenes";
import { stored } from "./stored";

interface Timeline {
  /** Oldest first. */
  before: Game[];
  now: Game;
  /** Next first. */
  after: Game[];
}

/** The oldest games go once their links add up to this many characters: 300 gardens of 1001. */
const MOST_CHARACTERS = 50_000_000;
/** The same on either side of the present game, for those that outlive a reload. */
const MOST_STORED = 500_000;

/** The first of `games` that fit in so many `characters`. */
function fitting(games: Game[], characters: number): Game[] {
  let room = characters;
  return games.filter(({ opening, line }) => {
    room -= opening.length + line.length;
    return room >= 0;
  });
}

export function dealt(family: Family, size: string): Opened {
  return { opening: deal(family, size, Math.floor(Math.random() * 2 ** 32)), moves: "" };
}

const firstDeal = gameOf(dealt("fleas", "4x4"));
const timeline = stored<Timeline>(
  "timeline",
  { before: [], now: firstDeal, after: [] },
  "sessionStorage",
  ({ before, now, after }) => ({
    before: fitting(before.toReversed(), MOST_STORED).toReversed(),
    now,
    after: fitting(after, MOST_STORED),
  }),
);

export const game = computed(() => timeline.value.now);
export const opening = computed(() => game.value.opening);
export const canUndo = computed(() => game.value.played > 0 || timeline.value.before.length > 0);
export const canRedo = computed(
  () => game.value.played < game.value.line.length || timeline.value.after.length > 0,
);

/** Whether the game is still the deal that the page starts with if it has nothing stored. */
const isUntouched = (): boolean => game.value === firstDeal;

export function begin(opened: Opened): void {
  const before = fitting([game.value, ...timeline.value.before.toReversed()], MOST_CHARACTERS);
  timeline.value = { before: before.toReversed(), now: gameOf(opened), after: [] };
}

function passesThrough(opened: Opened): (game: Game) => boolean {
  return ({ opening, line }) => opening === opened.opening && line.startsWith(opened.moves);
}

export function hasPassedThrough(opened: Opened): boolean {
  const { before, now, after } = timeline.value;
  return [...before, now, ...after].some(passesThrough(opened));
}

/** Returns to a game that passed through this position, or else begins one. */
export function resume(opened: Opened): void {
  const { before, now, after } = timeline.value;
  const games = [...before, now, ...after];
  const passes = passesThrough(opened);
  const index = passes(now) ? before.length : games.findLastIndex(passes);
  const found = games[index];
  if (found) {
    const resumed = { ...found, played: opened.moves.length };
    timeline.value = { before: games.slice(0, index), now: resumed, after: games.slice(index + 1) };
  } else if (isUntouched()) {
    timeline.value = { before, now: gameOf(opened), after };
  } else {
    begin(opened);
  }
}

export function seek(played: number): void {
  timeline.value = { ...timeline.value, now: { ...game.value, played } };
}

/** Makes a legal move. The moves that were undone stay if it is the next of them. */
export function play(letter: string): void {
  const { opening, line, played } = game.value;
  const kept = line[played] === letter ? line : line.slice(0, played) + letter;
  timeline.value = { ...timeline.value, now: { opening, line: kept, played: played + 1 } };
}

export function restart(): void {
  if (game.value.played > 0) begin({ opening: opening.value, moves: "" });
}

export function undo(): void {
  if (game.value.played > 0) seek(game.value.played - 1);
  else previousGame();
}

export function redo(): void {
  if (game.value.played < game.value.line.length) seek(game.value.played + 1);
  else nextGame();
}

export function previousGame(): void {
  const { before, now, after } = timeline.value;
  const last = before.at(-1);
  if (last) timeline.value = { before: before.slice(0, -1), now: last, after: [now, ...after] };
}

export function nextGame(): void {
  const { before, now, after } = timeline.value;
  const [next, ...rest] = after;
  if (next) timeline.value = { before: [...before, now], now: next, after: rest };
}

export const hasPreviousGame = computed(() => timeline.value.before.length > 0);
export const hasNextGame = computed(() => timeline.value.after.length > 0);
