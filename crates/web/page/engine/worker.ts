// The far end of a `Lane`. Its first message is the compiled module, and each later one is a job.

import * as rust from "#bindings";

const { advise, answerAll, check, exported, isForOneGarden, prove, read, testInput, verify } = rust;
const jobs = { advise, answerAll, check, exported, isForOneGarden, prove, read, testInput, verify };

export type Jobs = typeof jobs;

export interface Order {
  job: keyof Jobs;
  /** All but the job's listener, if it has one. */
  values: unknown[];
}

export type Reply =
  | { kind: "news"; news: unknown }
  | { kind: "result"; result: unknown; memoryBytes: number }
  | { kind: "failure"; message: string };

const CRASHED =
  "The work ended early, most likely because the browser has no more memory for it. " +
  "The command `gridsolve` can use more.";

const send = (reply: Reply): void => postMessage(reply);

function run({ job, values }: Order, memory: WebAssembly.Memory): void {
  try {
    const listener = (news: unknown): void => send({ kind: "news", news });
    const result: unknown = Reflect.apply(jobs[job], undefined, [...values, listener]);
    send({ kind: "result", result, memoryBytes: memory.buffer.byteLength });
  } catch (error) {
    const isRefusal = error instanceof Error && error.name === "Error";
    send({ kind: "failure", message: isRefusal ? error.message : CRASHED });
  }
}

// WebKit ends a worker only at certain calls out of WebAssembly. Every search reads the clock, which
// is not one of them, but copying a value is.
const now = performance.now.bind(performance);
let copiedAt = 0;
performance.now = (): number => {
  const time = now();
  if (time > copiedAt + 50) copiedAt = structuredClone(time);
  return time;
};

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>): void => {
  const { memory } = rust.initSync({ module });
  self.onmessage = ({ data }: MessageEvent<Order>): void => run(data, memory);
};
