// The question that is open about the puzzle, and the search for its answer.

import { computed, effect, signal, untracked } from "@preact/signals";
import { effortAfter, FIRST_EFFORT, FIRST_EFFORT_IN_PLAY } from "../engine/efforts";
import { Lane } from "../engine/lane";
import type { Advice, Effort, Finding, Topic } from "../engine/rust";
import { type Game, linkOf } from "../engine/scenes";
import { messageOf } from "./notice";
import { stored } from "./stored";
import { game, opening } from "./timeline";
import { mode, view } from "./view";

export const coachLane = new Lane();

/** What the player last asked, and how the game then stood. */
const asked = signal<(Game & { topic: Topic }) | undefined>(undefined);

/** A hint lapses with the next move. A review holds while the player steps through its moves. */
export const topic = computed((): Topic | undefined => {
  if (mode.value !== "play") return "optimum";
  if (asked.value?.opening !== opening.value) return undefined;
  const { topic, line, played } = asked.value;
  const isSameLine = line === game.value.line;
  if (topic === "hint" && !(isSameLine && played === game.value.played)) return undefined;
  if (topic === "review" && !isSameLine) return undefined;
  return topic;
});

const subject = computed((): string => {
  if (topic.value === "review" && asked.value) return linkOf(asked.value);
  const isAboutHere = topic.value === "hint" || topic.value === "prospect";
  return isAboutHere ? linkOf(game.value) : opening.value;
});

/** The last answer, which stays on show for a moment while the next is sought. */
export const reply = signal<{ topic: Topic; subject: string; advice: Advice } | undefined>(
  undefined,
);

/** The answer to the open question, once there is one. */
export const advice = computed(() => {
  const last = reply.value;
  const isCurrent = last && last.topic === topic.value && last.subject === subject.value;
  return isCurrent ? last.advice : undefined;
});

/** The bounds of the running search. */
export const progress = signal<Finding | undefined>(undefined);

/** What the player has allowed for this puzzle, by asking to search longer. */
const raised = signal<Effort | undefined>(undefined);

export const effort = computed(
  () => raised.value ?? (topic.value === "optimum" ? FIRST_EFFORT : FIRST_EFFORT_IN_PLAY),
);

/** What the searches of this puzzle have found: the latest about each position. */
const known = stored("findings", { opening: "", findings: [] as Finding[] });

async function search(allowed: Effort): Promise<void> {
  if (!topic.value) return;
  const question = { topic: topic.value, subject: subject.value };
  const note = (finding: Finding): void => {
    const others = known.value.findings.filter(({ after }) => after !== finding.after);
    known.value = { ...known.value, findings: [...others, finding] };
    progress.value = finding;
  };
  const { findings } = known.value;
  progress.value = undefined;
  try {
    const advice = await coachLane.run(
      "advise",
      question.subject,
      question.topic,
      allowed,
      findings,
      note,
    );
    reply.value = { ...question, advice };
  } catch (error) {
    const sentences = [messageOf(error)];
    const advice = { sentences, stop: null, moves: null, next: null, slips: [], reach: null };
    reply.value = { ...question, advice };
  }
}

effect(() => {
  if (known.peek().opening !== opening.value) {
    known.value = { opening: opening.value, findings: [] };
    raised.value = undefined;
  }
  const isOpen = view.value === "puzzle" && topic.value && subject.value;
  untracked(() => (isOpen ? search(effort.value) : coachLane.stop()));
});

/** Asks a question, or puts it away if it is the open one. */
export function ask(next: Topic): void {
  asked.value = next === topic.value ? undefined : { ...game.value, topic: next };
}

/** Ends the search, and answers from what it had found. */
export function stopSearch(): void {
  void search({ ...effort.value, seconds: 0 });
}

export function searchLonger(): void {
  raised.value = effortAfter(effort.value) ?? effort.value;
  void search(effort.value);
}
