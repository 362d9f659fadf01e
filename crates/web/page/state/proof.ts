// A proof that the user has brought, checked against the input's gardens.

import { effect, signal, untracked } from "@preact/signals";
import { PROOF_EFFORT } from "../engine/efforts";
import { Lane } from "../engine/lane";
import type { Verification } from "../engine/rust";
import { links } from "./cases";
import { messageOf } from "./notice";
import { stored } from "./stored";
import { bytesOf, NO_TEXT, type Text } from "./texts";

export const proof = stored("proof", NO_TEXT);
export const verification = signal<Verification | undefined>(undefined);
export const proofLane = new Lane();

function unchecked(text: string): Verification {
  return { status: "unchecked", message: { text, place: null, help: null } };
}

async function verify(gardens: string[], file: Text): Promise<void> {
  verification.value = undefined;
  proofLane.stop();
  if (file.text === "" || gardens.length === 0) return;
  verification.value = await proofLane
    .run("verify", gardens.join("\n"), bytesOf(file), PROOF_EFFORT)
    .catch((error) => unchecked(messageOf(error)));
}

effect(() => {
  const [gardens, file] = [links.value, proof.value];
  untracked(() => verify(gardens, file));
});

export function stopVerifying(): void {
  proofLane.stop();
  verification.value = unchecked("the check was stopped");
}
