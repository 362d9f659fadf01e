// The test of the user's own program.

import { computed, signal } from "@preact/signals";
import { parser, picklist } from "valibot";
import type { Judgement, Problem } from "../engine/rust";
import { perTab } from "../storage/small";
import { Inquiry } from "./inquiry";
import { Box, type Text } from "./texts";
import { view } from "./view";

export const problem = perTab<Problem>(
  "judge",
  "roses",
  parser(picklist(["fleas", "roses"])),
  true,
);

const outputs = { fleas: new Box("fleas-output"), roses: new Box("roses-output") };
export const output = computed(() => outputs[problem.value]);

export const testInputs = signal<Partial<Record<Problem, string>>>({});

/** Its mark starts with FE or FF. No program prints UTF-16, but PowerShell's `>` writes it. */
export const isUtf16 = ({ bytes }: Text): boolean => (bytes?.[0] ?? 0) >= 0xfe;

/** A program may well print the byte order mark of UTF-8, and a judge holds that against it. */
function printed(it: Text): string {
  const keepingMark = new TextDecoder("utf-8", { ignoreBOM: true });
  return it.bytes && !isUtf16(it) ? keepingMark.decode(it.bytes) : it.text;
}

export type Check = Judgement | { kind: "blank" } | { kind: "unfinished"; why: string };

export const checker = new Inquiry<Check>({
  question: () => {
    const [name, text] = [problem.value, output.value.text.value];
    if (view.value !== "check") return undefined;
    return {
      key: `${name} ${text.id}`,
      async work(lane) {
        const input = testInputs.value[name] ?? (await lane.run("testInput", name));
        testInputs.value = { ...testInputs.value, [name]: input };
        return text.id ? lane.run("check", name, printed(text)) : { kind: "blank" };
      },
    };
  },
  failed: (why) => ({ kind: "unfinished", why }),
  isFinal: ({ kind }) => kind !== "unfinished",
  // The worker holds the test, which takes a while to make.
  isPatient: true,
  most: 10,
});

export const stopChecking = (): void =>
  checker.stopWith({ kind: "unfinished", why: "The check was stopped." });
