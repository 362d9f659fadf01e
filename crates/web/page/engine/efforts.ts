// What a search may spend. Each "Search longer" goes one step up.

import type { Effort } from "./rust";

export const FIRST_EFFORT: Effort = { seconds: 10, mebibytes: 512 };

/** A player waits for a hint or a review, which may take several searches. */
export const FIRST_EFFORT_IN_PLAY: Effort = { ...FIRST_EFFORT, seconds: 2 };

/** For writing or checking a proof, neither of which has a time limit. */
export const PROOF_EFFORT: Effort = { seconds: 0, mebibytes: 2048 };

const GREATER_EFFORTS: Effort[] = [
  { seconds: 60, mebibytes: 1024 },
  { seconds: 600, mebibytes: 2048 },
  { seconds: 3600, mebibytes: 3072 },
];

export function effortAfter(effort: Effort): Effort | undefined {
  return GREATER_EFFORTS.find(({ seconds }) => seconds > effort.seconds);
}
