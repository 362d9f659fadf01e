// The question that is open about the puzzle, and the search for its answer.

import { computed, effect, signal, untracked } from "@preact/signals";
import { FIRST_EFFORT, FIRST_EFFORT_IN_PLAY, NO_EFFORT } from "../engine/efforts";
import { Lane } from "../engine/lane";
import { type Advice, type Effort, type Finding, type Topic, withMoves } from "../engine/rust";
import { type Game, sceneOf } from "../engine/scenes";
import { afterStop, findingsOf, keepFinding, markStopped } from "./findings";
import { game, movesMade, noteHelp, opening } from "./game";
import { Inquiry, type Work } from "./inquiry";
import { mode, view, watchesFromHere } from "./view";

/** What the player last asked, and how the game then stood. */
const asked = signal<(Game & { topic: Topic }) | undefined>(undefined);

/** A hint lapses with the next move. A review holds while the player steps through its line. */
export const topic = computed((): Topic | undefined => {
  if (view.value !== "puzzle") return undefined;
  if (mode.value !== "play") return "best";
  const [then, now, { isFinished }] = [asked.value, game.value, sceneOf(game.value)];
  const holds: Partial<Record<Topic, boolean>> = {
    hint: then?.line === now.line && then.played === now.played && !isFinished,
    prospect: !isFinished,
    review: then?.line === now.line,
    whyNotFewer: !isFinished || (then?.line === now.line && then.played === now.played),
  };
  if (then?.opening === now.opening && holds[then.topic]) return then.topic;
  return isFinished ? "par" : undefined;
});

/** The moves that the question is about. */
export const subject = computed((): string => {
  if (topic.value === "review") return game.value.line;
  const isFromHere = mode.value === "watch" && watchesFromHere.value;
  const isAboutStart = topic.value === "whyNotFewer" || (topic.value === "best" && !isFromHere);
  return isAboutStart ? "" : movesMade.value;
});

/** A longer search goes on, whatever else is asked meanwhile. */
const longLane = new Lane();

/** For each lane, the position that it is searching and what it has found. */
const progress = signal(new Map<Lane, { link: string; finding: Finding } | undefined>());

function searching(topic: Topic, effort: Effort): Work<Advice> {
  const [puzzle, link] = [opening.value, withMoves(opening.value, subject.value)];
  return async (lane) => {
    progress.value = new Map(progress.value).set(lane, undefined);
    return lane.run("advise", link, topic, effort, findingsOf(puzzle), (finding: Finding) => {
      const position = withMoves(puzzle, finding.after);
      keepFinding(position, finding);
      progress.value = new Map(progress.value).set(lane, { link: position, finding });
    });
  };
}

const NO_ADVICE = { unproven: null, moves: null, next: null, slips: [], grade: null, reach: null };

export const coach = new Inquiry<Advice>({
  question: () =>
    topic.value && {
      key: `${topic.value} ${subject.value} ${opening.value}`,
      work: searching(topic.value, topic.value === "best" ? FIRST_EFFORT : FIRST_EFFORT_IN_PLAY),
    },
  failed: (why) => ({ ...NO_ADVICE, sentences: [why] }),
  isFinal: ({ unproven }) => !unproven,
  most: 50,
});

export const advice = coach.result;

/** The bounds so far, if the running search is for the position that the question is about. */
export const bounds = computed(() => {
  const finding = coach.busyLane.value && progress.value.get(coach.busyLane.value)?.finding;
  return finding?.after === subject.value && topic.value !== "review" ? finding : undefined;
});

export const isSearchingUnseen = computed(
  () => longLane.isBusy.value && coach.busyLane.value !== longLane,
);

// Any other search ends when its question leaves the screen.
effect(() => {
  if (coach.lane.isBusy.value && coach.busyLane.value !== coach.lane) coach.abandon();
});

/** The positions at which help has been counted. */
const hinted = new Set<string>();

effect(() => {
  const shown = advice.value;
  if (!shown) return;
  untracked(() => {
    const isHint = topic.value !== "best" && topic.value !== "par";
    const position = withMoves(opening.value, subject.value);
    if (isHint && !hinted.has(position)) noteHelp(({ hints }) => ({ hints: hints + 1 }));
    if (isHint) hinted.add(position);
    const showsMoves = mode.value === "watch" || sceneOf(game.value).family === "roses";
    if ((shown.moves && showsMoves) || shown.slips.length > 0) noteHelp(() => ({ sawBest: true }));
  });
});

/** Asks a question, or puts it away if it is the open one. */
export function ask(next: Topic): void {
  asked.value = next === topic.value ? undefined : { ...game.value, topic: next };
}

function stop(lane: Lane): void {
  markStopped(progress.value.get(lane)?.link ?? "");
  coach.abandon(lane);
}

export const stopUnseenSearch = (): void => stop(longLane);

/** Ends the search, and answers from what it had found. */
export function stopSearch(): void {
  if (coach.busyLane.value) stop(coach.busyLane.value);
  if (topic.value) coach.redo(afterStop(searching(topic.value, NO_EFFORT)));
}

/** The effort is for the open question alone. */
export function searchLonger(effort: Effort): void {
  if (topic.value) coach.redo(searching(topic.value, effort), longLane);
}
