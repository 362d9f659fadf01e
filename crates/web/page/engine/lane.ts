import { signal } from "@preact/signals";
import { module } from "./rust";
import type { Jobs, Order, Reply } from "./worker";

declare const WORKER_SOURCE: string;
const WORKER = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** A module's memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_IDLE_BYTES = 128 << 20;

/** A worker that does one job at a time. A running job can be stopped only by ending its worker. */
export class Lane {
  readonly isBusy = signal(false);
  #worker: Worker | undefined;

  /** Starts the worker ahead of its first job. */
  warm(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker(WORKER);
      this.#worker.postMessage(module);
    }
    return this.#worker;
  }

  /** Stops any job and starts this one. The promise of a stopped job never settles. */
  run<Job extends keyof Jobs>(
    job: Job,
    ...parameters: Parameters<Jobs[Job]>
  ): Promise<ReturnType<Jobs[Job]>> {
    this.stop();
    this.isBusy.value = true;
    const given: unknown[] = parameters;
    const listener = given.find((value) => typeof value === "function");
    const worker = this.warm();
    worker.postMessage({ job, values: given.filter((it) => it !== listener) } satisfies Order);
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        this.stop();
        reject(new Error(message));
      };
      worker.onerror = () => fail("The browser could not run a worker, which a search needs.");
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "news") return listener?.(data.news);
        if (data.kind === "failure") return fail(data.message);
        if (data.memoryBytes > MOST_IDLE_BYTES) this.stop();
        this.isBusy.value = false;
        resolve(data.result as ReturnType<Jobs[Job]>);
      };
    });
  }

  stop(): void {
    if (this.isBusy.peek()) this.close();
  }

  /** Ends the worker, whether or not it has a job. */
  close(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.isBusy.value = false;
  }
}
