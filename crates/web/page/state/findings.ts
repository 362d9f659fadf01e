// What searches have found, under the link of each position. All screens share it, and it lasts.

import * as v from "valibot";
import { FIRST_EFFORT } from "../engine/efforts";
import { type Finding, fits, isSettled, type Unproven } from "../engine/rust";
import { Shelf } from "../storage/bulk";
import { fittingIn } from "../storage/fitting";
import type { Work } from "./inquiry";

interface Entry {
  finding: Finding;
  at: number;
}

/** Past this many characters of links, or this many positions, the oldest are not stored. */
const MOST_CHARACTERS = 4_000_000;
const MOST_POSITIONS = 2000;

const shelf = new Shelf<Entry>("findings");

const stored = await shelf.all((link) => {
  const finding = v.custom<Finding>((it) => fits(link, it as Finding));
  return v.parser(v.object({ finding, at: v.number() }));
});

const findings = new Map(stored.map(([link, { finding }]) => [link, finding]));

export const findingAt = (link: string): Finding | undefined => findings.get(link);

export function findingsOf(opening: string): Finding[] {
  const isOfPuzzle = (link: string): boolean => link === opening || link.startsWith(`${opening}/`);
  return [...findings].filter(([link]) => isOfPuzzle(link)).map(([, finding]) => finding);
}

/** What is proven is never replaced, as by a search that began before it was. */
export function keepFinding(link: string, finding: Finding): void {
  const known = findings.get(link);
  if (known && isSettled(known)) return;
  findings.set(link, finding);
  const entry = { finding, at: Date.now() };
  shelf.change(link, (other) => (other && isSettled(other.finding) ? other : entry));
}

/** A search that the user has stopped counts as made, and so does not start again unasked. */
export function markStopped(link: string): void {
  const finding = findings.get(link);
  if (!finding) return;
  const seconds = Math.max(finding.seconds, FIRST_EFFORT.seconds);
  keepFinding(link, { ...finding, seconds, stop: null });
}

/**
 * For the work that follows a Stop. A search that was stopped before its first news leaves no trace,
 * so the findings alone would give the reason why the one before it ended.
 */
export function afterStop<Result extends { unproven?: Unproven | null | undefined }>(
  work: Work<Result>,
): Work<Result> {
  return async (...parameters) => {
    const result = await work(...parameters);
    return { ...result, unproven: result.unproven && { ...result.unproven, why: null } };
  };
}

/** What took a longer search is the last to go. */
const worth = ({ finding, at }: Entry): number =>
  finding.seconds > FIRST_EFFORT.seconds ? 2 * at : at;

const hasRoom = [
  fittingIn(MOST_CHARACTERS, (link: string) => link.length),
  fittingIn(MOST_POSITIONS),
];
for (const [link] of stored.sort(([, one], [, other]) => worth(other) - worth(one))) {
  if (!hasRoom.every((fitsThere) => fitsThere(link))) shelf.erase(link);
}
