import type { JSX } from "preact";
import type { Status } from "../engine/rust";
import { proof, proofLane, stopVerifying, verification } from "../state/proof";
import { NO_TEXT } from "../state/texts";
import { IconButton } from "../ui/Button";
import { Callout, Located, type Tone } from "../ui/Callout";
import { Working } from "../ui/Search";

const HEADS: Record<Status, { tone: Tone; title: string }> = {
  verified: { tone: "good", title: "Verified" },
  unchecked: { tone: "warning", title: "Not verified" },
  rejected: { tone: "bad", title: "Rejected" },
};

/** The proof that was brought, and what the checker makes of it. */
export function Proof(): JSX.Element {
  const result = verification.value;
  const remove = (): void => {
    proof.value = NO_TEXT;
  };
  return (
    <section class="card proof">
      <div class="heading">
        <h2>
          Proof <bdi class="quiet">{proof.value.name}</bdi>
        </h2>
        <IconButton icon="close" label="Remove the proof" onClick={remove} />
      </div>
      <div aria-live="polite">
        {result ? (
          <Callout {...HEADS[result.status]}>
            <Located message={result.message} />
          </Callout>
        ) : proofLane.isBusy.value ? (
          <Working onStop={stopVerifying}>Checking…</Working>
        ) : (
          <p>Paste or drop the gardens that it is for, and it will be checked.</p>
        )}
      </div>
    </section>
  );
}
