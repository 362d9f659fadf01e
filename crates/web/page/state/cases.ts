// The input to solve: its cases, and their answers.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { effortAfter, FIRST_EFFORT } from "../engine/efforts";
import { Lane } from "../engine/lane";
import type { Batch, Effort, ReadAs, Reading } from "../engine/rust";
import { messageOf } from "./notice";
import { stored } from "./stored";
import { bytesOf, NO_TEXT } from "./texts";
import { view } from "./view";

export const input = stored("input", NO_TEXT);
export const readAs = stored<ReadAs>("read-as", "found");
export const selected = stored("case", 0);
export const reading = signal<Reading | undefined>(undefined);

export const isReading = signal(false);

export const casesLane = new Lane();
export const effort = signal(FIRST_EFFORT);

/** By the place of each case: its line once it has one, and how far apart its bounds are. */
export const answers = signal({ lines: [] as string[], gaps: [] as number[] });

/** Why some cases are unproven or unanswered. */
export const stop = signal<string | undefined>(undefined);

export const links = computed(() => reading.value?.links ?? []);

let running = FIRST_EFFORT;

async function answerTheRest(allowed: Effort = effort.value): Promise<void> {
  running = allowed;
  const { lines, gaps } = answers.value;
  const places = [...links.value.keys()].filter((place) => gaps[place] !== 0);
  const note = (batch: Batch): void => {
    batch.gaps.forEach((gap, index) => {
      const place = places[batch.first + index] ?? 0;
      // A longer search starts afresh, so for a while it knows less than the one before.
      if (gap > (gaps[place] ?? Infinity)) return;
      gaps[place] = gap;
      lines[place] = batch.lines[index] ?? "";
    });
    answers.value = { lines, gaps };
  };
  stop.value = undefined;
  const open = places.map((place) => links.value[place]).join("\n");
  stop.value = await casesLane.run("answerAll", open, allowed, note).catch(messageOf);
}

function unreadable(error: unknown): Reading {
  return { links: [], error: { text: messageOf(error), place: null, help: null }, warning: null };
}

async function read(): Promise<void> {
  const isBlank = input.value.text === "" && input.value.name === "";
  casesLane.stop();
  isReading.value = true;
  const found = isBlank
    ? undefined
    : await casesLane.run("read", bytesOf(input.value), readAs.value).catch(unreadable);
  batch(() => {
    isReading.value = false;
    reading.value = found;
    answers.value = { lines: [], gaps: [] };
    effort.value = FIRST_EFFORT;
    if (selected.value >= links.value.length) selected.value = 0;
  });
  if (found) await answerTheRest();
}

const source = computed(() => [input.value, readAs.value]);
let lastRead: unknown;

effect(() => {
  if (view.value !== "solve" || source.value === lastRead) return;
  lastRead = source.value;
  void untracked(read);
});

/** The rest still get what takes no search, so that the output is whole. A second Stop ends that too. */
export function stopAnswering(): void {
  if (running.seconds > 0) return void answerTheRest({ ...running, seconds: 0 });
  casesLane.stop();
  stop.value = "The search was stopped.";
}

export function answerLonger(): void {
  effort.value = effortAfter(effort.value) ?? effort.value;
  void answerTheRest();
}
