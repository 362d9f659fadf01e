// A proof that the user has brought, checked against the input's gardens.

import { computed } from "@preact/signals";
import type { Verification } from "../engine/rust";
import { familyOf } from "../engine/scenes";
import { inputKey, links, plainMessage, reader } from "./cases";
import { Inquiry } from "./inquiry";
import { Box, bytesOf } from "./texts";

export const proof = new Box("proof");

const key = computed(() => `${inputKey.value} ${proof.text.value.id}`);

const holdsGardens = computed(() => {
  const [first] = links.value;
  return first !== undefined && familyOf(first) === "roses";
});

const unchecked = (why: string): Verification => ({
  status: "unchecked",
  message: plainMessage(why),
});

export const verifier = new Inquiry<Verification>({
  question: () => {
    const [file, gardens, isWhole] = [proof.text.value, links.value, !reader.result.value?.error];
    if (!file.id || !holdsGardens.value) return undefined;
    return {
      key: key.value,
      work: (lane) => lane.run("verify", gardens.join("\n"), isWhole, bytesOf(file)),
    };
  },
  failed: unchecked,
  most: 10,
});

key.subscribe(() => verifier.isBusy.value || verifier.abandon());

export const stopVerifying = (): void => verifier.stopWith(unchecked("the check was stopped"));
