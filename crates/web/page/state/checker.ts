// The test of the user's own program.

import { computed, effect, signal, untracked } from "@preact/signals";
import { Lane } from "../engine/lane";
import type { Judge, Judgement } from "../engine/rust";
import { reportError } from "./notice";
import { stored } from "./stored";
import { NO_TEXT } from "./texts";
import { view } from "./view";

export const judge = stored<Judge>("judge", "roses");

const outputs = { fleas: stored("fleas-output", NO_TEXT), roses: stored("roses-output", NO_TEXT) };
export const output = computed(() => outputs[judge.value]);

export const testInputs = signal<Partial<Record<Judge, string>>>({});

const lane = new Lane();
const request = computed(() => ({ judge: judge.value, ...output.value.value }));
const judged = signal<{ request: object; judgement: Judgement | undefined } | undefined>(undefined);

export const isJudging = computed(() => judged.value?.request !== request.value);
export const judgement = computed(() => (isJudging.value ? undefined : judged.value?.judgement));

/** It lets each job finish, as the worker holds the test, which takes a while to make. */
async function catchUp(): Promise<void> {
  while (isJudging.value && !lane.isBusy.value) {
    const asked = request.value;
    if (!testInputs.value[asked.judge]) {
      const text = await lane.run("testInput", asked.judge);
      testInputs.value = { ...testInputs.value, [asked.judge]: text };
    }
    const isBlank = asked.text === "" && asked.name === "";
    const judgement = isBlank ? undefined : await lane.run("check", asked.judge, asked.text);
    judged.value = { request: asked, judgement };
  }
}

effect(() => {
  if (view.value === "check" && request.value) untracked(() => catchUp().catch(reportError));
});
