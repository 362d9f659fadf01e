import type { JSX } from "preact";
import type { Status } from "../engine/rust";
import { input } from "../state/cases";
import { proof, stopVerifying, verifier } from "../state/proof";
import { NO_TEXT } from "../state/texts";
import { Button, IconButton } from "../ui/Button";
import { Callout, Located, type Tone } from "../ui/Callout";
import { useReveal } from "../ui/reveal";
import { Working } from "../ui/Search";

const HEADS: Record<Status, { tone: Tone; title: string }> = {
  verified: { tone: "good", title: "Verified" },
  unchecked: { tone: "warning", title: "Not verified" },
  unreadable: { tone: "bad", title: "Cannot be checked" },
  rejected: { tone: "bad", title: "Rejected" },
};

const OLDER = { tone: "warning", title: "Not a proof of this input" } as const;

/** The proof that was brought, and what the checker makes of it and the input together. */
export function Proof(): JSX.Element {
  const result = verifier.result.value;
  const isOlder =
    result?.status === "rejected" && Number(proof.text.value.at) < Number(input.text.value.at);
  const card = useReveal<HTMLElement>(!input.text.value.isTyped && result);
  return (
    <section ref={card} class="card proof">
      <div class="heading">
        <h2>
          Proof <bdi class="quiet">{proof.text.value.name}</bdi>
        </h2>
        <IconButton icon="close" label="Remove the proof" onClick={() => proof.put(NO_TEXT)} />
      </div>
      <div aria-live="polite">
        {result ? (
          <Callout {...(isOlder ? OLDER : HEADS[result.status])}>
            <Located message={result.message} />
            {isOlder && (
              <p>It was brought before this input. If it is for other gardens, remove it.</p>
            )}
            {result.status === "unchecked" && (
              <Button onClick={() => verifier.redo()}>Check again</Button>
            )}
          </Callout>
        ) : verifier.isBusy.value ? (
          <Working onStop={stopVerifying}>Checking…</Working>
        ) : (
          <p>Paste or drop the gardens that it is for, and it will be checked.</p>
        )}
      </div>
    </section>
  );
}
