// The input to solve: its cases, and their answers.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { FIRST_EFFORT, NO_EFFORT } from "../engine/efforts";
import type { Batch, Effort, Finding, Message, ReadAs, Reading, Unproven } from "../engine/rust";
import { COUNT, perTab } from "../storage/small";
import { afterStop, findingAt, keepFinding, markStopped } from "./findings";
import { Inquiry, type Work } from "./inquiry";
import { Box, bytesOf } from "./texts";
import { view } from "./view";

export const input = new Box("input");
export const readAs = perTab<ReadAs>(
  "read-as",
  "found",
  v.parser(v.picklist(["found", "fleas", "roses", "cube"])),
  true,
);

export const plainMessage = (text: string): Message => ({ text, place: null, help: null });

/** It stands for the input and the way to read it. */
export const inputKey = computed(() => `${input.text.value.id} ${readAs.value}`);

export const reader = new Inquiry<Reading>({
  question: () => {
    const [key, text, as] = [inputKey.value, input.text.value, readAs.value];
    if (view.value !== "solve" || !text.id) return undefined;
    return { key, work: (lane) => lane.run("read", bytesOf(text), as) };
  },
  failed: (why) => ({ links: [], error: plainMessage(why), warning: null }),
  most: 3,
});

export const links = computed(() => reader.result.value?.links ?? []);

const choice = perTab("chosen-case", 0, v.parser(COUNT));
export const selected = computed(() => Math.max(0, Math.min(choice.value, links.value.length - 1)));

export function select(place: number): void {
  choice.value = Math.max(0, Math.min(place, links.value.length - 1));
}

export interface Answers {
  /** By the place of each case, once it has one. */
  lines: string[];
  isProven: boolean[];
  /** Whether the search for them has ended, by itself or not. */
  isOver: boolean;
  unproven?: Unproven | undefined;
}

const NO_ANSWERS: Answers = { lines: [], isProven: [], isOver: false };

/** The effort of the running search, and the case that it is busy with. */
let running = { effort: FIRST_EFFORT, link: "" };

/** Answers the cases that are not proven. Once a search is over, only `wanted` starts another. */
function answering(wanted?: Effort): Work<Answers> {
  const cases = links.value;
  return async (lane, report, earlier = NO_ANSWERS) => {
    const effort = wanted ?? (earlier.isOver ? NO_EFFORT : FIRST_EFFORT);
    const answers = { lines: [...earlier.lines], isProven: [...earlier.isProven], isOver: false };
    const places = [...cases.keys()].filter((place) => !answers.isProven[place]);
    const open = places.map((place) => cases[place] ?? "");
    const known = open.flatMap((link, index): [number, Finding][] => {
      const finding = findingAt(link);
      return finding ? [[index, finding]] : [];
    });
    const note = ({ answers: news, finding }: Batch): void => {
      for (const [index, line, isProven] of news) {
        answers.lines[places[index] ?? 0] = line;
        answers.isProven[places[index] ?? 0] = isProven;
      }
      running.link = (finding && open[news.at(-1)?.[0] ?? 0]) || running.link;
      if (finding) keepFinding(running.link, finding);
      report({ ...answers });
    };
    running = { effort, link: "" };
    report(answers);
    const unproven = await lane.run("answerAll", open.join("\n"), effort, known, note);
    return { ...answers, unproven, isOver: true };
  };
}

export const solver = new Inquiry<Answers>({
  question: () => (links.value.length > 0 ? { key: inputKey.value, work: answering() } : undefined),
  failed: (why) => ({ ...NO_ANSWERS, isOver: true, unproven: { why, seconds: 0 } }),
  isFinal: ({ unproven }) => !unproven,
  most: 3,
});

export const answers = computed(() => solver.result.value ?? NO_ANSWERS);

// A search goes on while another screen is up, but not once its input has gone.
inputKey.subscribe(() => solver.isBusy.value || solver.abandon());

export const answerWith = (effort: Effort): void => solver.redo(answering(effort));

/** The rest still get what takes no search, so that the output is whole. A second Stop ends that too. */
export function stopAnswering(): void {
  markStopped(running.link);
  if (running.effort.seconds > 0) solver.redo(afterStop(answering(NO_EFFORT)));
  else solver.stopWith({ ...answers.value, isOver: true, unproven: { why: null, seconds: 0 } });
}
