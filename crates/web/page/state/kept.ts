// The game that is kept for each puzzle. Lines are only ever added, so two tabs can share a game.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { type Help, openLink, withMoves } from "../engine/rust";
import { fittingIn } from "../storage/fitting";
import { COUNT, erase, names, read, watch, write } from "../storage/small";

const HELP = v.object({ hints: COUNT, sawBest: v.boolean(), wasGiven: v.boolean() });

const KEPT = v.object({
  /** The latest first, each with the help that was had before its last move. None starts another. */
  lines: v.array(v.object({ moves: v.pipe(v.string(), v.regex(/^[UDLR]+$/)), help: HELP })),
  /** How many moves of the first line are made. */
  played: COUNT,
  help: HELP,
  /** When it was last opened or changed. */
  at: v.number(),
  /** Whether the page dealt it, so that nothing is lost with it unless it has moves. */
  isDealt: v.boolean(),
  /** Whether the record has counted it as perfect. */
  isCounted: v.boolean(),
  /** The day whose puzzle it is. */
  day: v.nullable(COUNT),
});

export type Kept = v.InferOutput<typeof KEPT>;
export type Line = Kept["lines"][number];

const NO_HELP: Help = { hints: 0, sawBest: false, wasGiven: false };
const UNPLAYED: Kept = {
  lines: [],
  played: 0,
  help: NO_HELP,
  at: 0,
  isDealt: false,
  isCounted: false,
  day: null,
};

const NAME = "game.";
const MOST_GAMES = 500;
const MOST_IDLE_DEALS = 6;

/** Games of more characters than this share a room of their own, and so push out no small one. */
const LARGE = 4000;
const ROOM_FOR_LARGE = 1_500_000;

/** By the links of their openings. */
export const kept = signal(new Map<string, Kept>());

/** The latest first. */
export const recent = computed(() =>
  [...kept.value].sort(([, one], [, other]) => other.at - one.at),
);

/** `lines`, without those that can be reached through another. */
function distinct(lines: Line[]): Line[] {
  const covers =
    (index: number, { moves }: Line) =>
    (other: Line, place: number): boolean =>
      other.moves.startsWith(moves) && (other.moves !== moves || place < index);
  return lines.filter((line, index) => !lines.some(covers(index, line)));
}

/** `lines` with `line` first. No other line may start with it. */
export function headedBy(line: Line, lines: Line[]): Line[] {
  return [line, ...lines.filter(({ moves }) => !line.moves.startsWith(moves))];
}

/** Takes in what is stored of a game, which another tab may have added to. */
function load(opening: string): void {
  const own = kept.peek().get(opening);
  const stored = read(NAME + opening, (json) => {
    const game = v.parse(KEPT, json);
    const isNew = ({ moves }: Line): boolean => !own?.lines.some((it) => it.moves === moves);
    for (const { moves } of game.lines.filter(isNew)) openLink(withMoves(opening, moves));
    if (!own && openLink(opening).opening !== opening) throw new Error("this is no opening");
    return game;
  });
  if (!stored || (own && JSON.stringify(stored) === JSON.stringify(own))) return;
  const [newer, older] = own && own.at > stored.at ? [own, stored] : [stored, own];
  const lines = older ? distinct([...newer.lines, ...older.lines]) : newer.lines;
  const merged = { ...newer, lines };
  kept.value = new Map(kept.peek()).set(opening, merged);
  // Tabs hear of each other late, so the other may have written over a line of this one.
  const isStored = ({ moves }: Line): boolean =>
    stored.lines.some((it) => it.moves.startsWith(moves));
  if (!lines.every(isStored)) write(NAME + opening, merged);
}

/** Two changes may fall in one millisecond, and the clock may be put back. */
const now = (): number => Math.max(Date.now(), (recent.peek()[0]?.[1].at ?? 0) + 1);

/** Changes the game of `opening`, or starts one. */
export function change(opening: string, how: (game: Kept) => Partial<Kept>): void {
  load(opening);
  const before = kept.peek().get(opening);
  const game = { ...(before ?? UNPLAYED), ...how(before ?? UNPLAYED), at: now() };
  kept.value = new Map(kept.peek()).set(opening, game);
  if (!before) makeRoom();
  write(NAME + opening, game);
}

/** Forgets a puzzle, unless a move has been made on it. */
export function forgetIfUnplayed(opening: string): void {
  load(opening);
  if (kept.peek().get(opening)?.lines.length) return;
  kept.value = new Map([...kept.peek()].filter(([other]) => other !== opening));
  erase(NAME + opening);
}

/** A game that has no room in storage still lasts as long as the tab. */
function makeRoom(): void {
  const sizeOf = ([opening, game]: [string, Kept]): number =>
    opening.length + JSON.stringify(game).length;
  const [idleFits, smallFits] = [fittingIn(MOST_IDLE_DEALS), fittingIn(MOST_GAMES)];
  const largeFits = fittingIn(ROOM_FOR_LARGE, sizeOf);
  for (const entry of recent.peek()) {
    const [opening, { isDealt, lines }] = entry;
    if (isDealt && lines.length === 0 && !idleFits(entry)) forgetIfUnplayed(opening);
    else if (!(sizeOf(entry) > LARGE ? largeFits : smallFits)(entry)) erase(NAME + opening);
  }
}

function loadNamed(name: string): void {
  if (name.startsWith(NAME)) load(name.slice(NAME.length));
}

names().forEach(loadNamed);
watch(loadNamed);
