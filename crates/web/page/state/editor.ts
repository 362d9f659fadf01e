// Changing the puzzle, by pointer or with a cursor.

import { batch, computed, signal } from "@preact/signals";
import { beside, describeCell, edited, type Tool } from "../engine/rust";
import { sceneOf } from "../engine/scenes";
import { fittingIn } from "../storage/fitting";
import { open, opening, previous, whereLeft } from "./game";
import { forgetIfUnplayed, kept } from "./kept";

/** The oldest edits go once their links add up to this many characters: 300 gardens of 1001. */
const MOST_CHARACTERS = 50_000_000;

export const tool = signal<Tool>("paint");

const stage = computed(() => sceneOf({ opening: opening.value, line: "", played: 0 }).stage);
const cells = computed(() =>
  stage.value.kind === "garden" ? stage.value.side ** 2 : stage.value.cells.length,
);

/** Where the cursor was put, on a puzzle of so many cells, and what a click there left to say. */
const placed = signal({ cell: 0, of: 0, remark: "", about: "" });

export const cursor = computed(() =>
  placed.value.of === cells.value ? placed.value.cell : Math.floor(cells.value / 2),
);

export const cursorInWords = computed(() => describeCell(opening.value, cursor.value));
export const remark = computed(() =>
  placed.value.about === opening.value ? placed.value.remark : "",
);

/** A run of edits: the puzzle that it began on, and each step from there, the latest first. */
interface Run {
  origin: string;
  now: string;
  before: string[];
  after: string[];
}

const lastRun = signal<Run | undefined>(undefined);

const run = computed((): Run => {
  const now = opening.value;
  return lastRun.value?.now === now ? lastRun.value : { origin: now, now, before: [], after: [] };
});

/** The puzzle that this one was edited from, or else this one. */
export const origin = computed(() => run.value.origin);
export const canUndoEdit = computed(() => run.value.before.length > 0);
export const canRedoEdit = computed(() => run.value.after.length > 0);

/** The puzzles that exist only as steps of an edit. The list of games holds just the last of them. */
const drafts = new Set<string>();

function step(now: string | undefined, before: string[], after: string[]): void {
  if (now === undefined) return;
  const left = run.value;
  if (!kept.value.has(now)) drafts.add(now);
  batch(() => {
    open(whereLeft(now));
    lastRun.value = { origin: left.origin, now, before, after };
    previous.value = now === left.origin ? undefined : left.origin;
    if (drafts.delete(left.now) && left.now !== left.origin) forgetIfUnplayed(left.now);
  });
}

export function undoEdit(): void {
  const { now, before, after } = run.value;
  step(before[0], before.slice(1), [now, ...after]);
}

export function redoEdit(): void {
  const { now, before, after } = run.value;
  step(after[0], [now, ...before], after.slice(1));
}

export function moveCursor(letter: string): void {
  placed.value = {
    cell: beside(opening.value, cursor.value, letter),
    of: cells.value,
    remark: "",
    about: "",
  };
}

export function editCell(cell: number, using: Tool = tool.value): void {
  const [changed, { now, before }] = [edited(opening.value, cell, using), run.value];
  placed.value = { cell, of: cells.value, remark: changed.remark ?? "", about: changed.opening };
  const fits = fittingIn(MOST_CHARACTERS, (link: string) => link.length);
  if (changed.opening !== now) step(changed.opening, [now, ...before].filter(fits), []);
}
