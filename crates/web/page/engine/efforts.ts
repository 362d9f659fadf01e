// What a search may spend. Each "Search longer" goes one step up.

import type { Effort } from "./rust";

export const FIRST_EFFORT: Effort = { seconds: 10, mebibytes: 512 };

/** A player waits for a hint or a review, which may take several searches. */
export const FIRST_EFFORT_IN_PLAY: Effort = { ...FIRST_EFFORT, seconds: 2 };

/** This gets what is known already, or takes no search. */
export const NO_EFFORT: Effort = { ...FIRST_EFFORT, seconds: 0 };

const GREATER_EFFORTS: Effort[] = [
  { seconds: 60, mebibytes: 1024 },
  { seconds: 600, mebibytes: 2048 },
  { seconds: 3600, mebibytes: 3072 },
];

/** The next step up from a search of so many `seconds`, if there is one. */
export function effortAfter(seconds: number): Effort | undefined {
  return GREATER_EFFORTS.find((effort) => effort.seconds > seconds);
}
