// Every screen gets its results here. A result is kept under its question, and is given out only
// while that is the question on screen, so no screen can show the answer to another.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { Lane } from "../engine/lane";
import { messageOf } from "./notice";

/** Works out a result. It may `report` a part of it, and gets the one that was not final. */
export type Work<Result> = (
  lane: Lane,
  report: (part: Result) => void,
  earlier: Result | undefined,
) => Promise<Result>;

export interface Question<Result> {
  /** All that the result depends on. */
  key: string;
  work: Work<Result>;
}

interface Options<Result> {
  /** The question on screen, if there is one. Work on an earlier one goes on until there is. */
  question: () => Question<Result> | undefined;
  /** The result of work that ends in an error. */
  failed: (why: string) => Result;
  /** A result that is not final is worked out again when its question comes back. */
  isFinal?: (result: Result) => boolean;
  /** Whether work is left to end before the next begins, as its worker is costly to replace. */
  isPatient?: boolean;
  /** How many results to keep. */
  most: number;
}

export class Inquiry<Result> {
  readonly lane = new Lane();
  /** The result of the question on screen. */
  readonly result: ReadonlySignal<Result | undefined>;
  /** Whether that question has yet to get its whole result. */
  readonly isBusy: ReadonlySignal<boolean>;

  /** The lane that is working on that question. */
  readonly busyLane: ReadonlySignal<Lane | undefined>;

  readonly #options: Options<Result>;
  readonly #question: ReadonlySignal<Question<Result> | undefined>;
  readonly #results = signal(new Map<string, { result: Result; isFinal: boolean }>());
  /** The key of the question that each lane is working on. */
  readonly #running = signal(new Map<Lane, string>());

  constructor(options: Options<Result>) {
    this.#options = options;
    this.#question = computed(options.question);
    const key = computed(() => this.#question.value?.key);
    this.result = computed(() => this.#results.value.get(key.value ?? "")?.result);
    this.busyLane = computed(
      () => [...this.#running.value].find(([, it]) => it === key.value)?.[0],
    );
    this.isBusy = computed(
      () => key.value !== undefined && (!!this.busyLane.value || !this.result.value),
    );
    effect(() => void (key.value && untracked(() => this.#catchUp())));
  }

  /**
   * Works on the question on screen afresh, in its own way or in another.
   * On a `lane` of its own, the work is not ended by that of later questions.
   */
  redo(work: Work<Result> | undefined = this.#question.value?.work, lane = this.lane): void {
    const key = this.#question.value?.key;
    if (key === undefined || !work) return;
    const earlier = this.#results.value.get(key)?.result;
    const end = (result: Result, isFinal: boolean): void =>
      batch(() => {
        this.abandon(lane);
        this.#keep(key, result, isFinal);
        if (this.#options.isPatient && this.#question.value?.key !== key) this.#catchUp();
      });
    batch(() => {
      for (const busy of [this.busyLane.value, lane]) if (busy) this.abandon(busy);
      this.#running.value = new Map(this.#running.value).set(lane, key);
      this.#results.value = new Map([...this.#results.value].filter(([other]) => other !== key));
      work(lane, (part) => this.#keep(key, part, false), earlier).then(
        (result) => end(result, this.#options.isFinal?.(result) ?? true),
        (error) => end(this.#options.failed(messageOf(error)), false),
      );
    });
  }

  /** Ends any work on `lane`, and leaves its question without a result. */
  abandon(lane = this.lane): void {
    lane.stop();
    this.#running.value = new Map([...this.#running.peek()].filter(([other]) => other !== lane));
  }

  /** Ends any work, and gives the question on screen this `result` for now. */
  stopWith(result: Result): void {
    this.redo(async () => result);
  }

  #catchUp(): void {
    const key = this.#question.value?.key;
    const isWaiting =
      this.busyLane.value || (this.#options.isPatient && this.#running.value.size > 0);
    if (key !== undefined && !isWaiting && !this.#results.value.get(key)?.isFinal) this.redo();
  }

  #keep(key: string, result: Result, isFinal: boolean): void {
    const others = [...this.#results.peek()].filter(([other]) => other !== key);
    this.#results.value = new Map(others.slice(1 - this.#options.most)).set(key, {
      result,
      isFinal,
    });
  }
}
