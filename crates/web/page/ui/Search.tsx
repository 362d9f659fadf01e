// A search that is under way, or that has ended without a proof.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { effortAfter } from "../engine/efforts";
import type { Effort } from "../engine/rust";
import { Button } from "./Button";
import { Callout } from "./Callout";
import { Prose } from "./Prose";

/** Work that ends sooner than this is not worth showing. */
const PATIENCE_MS = 200;

export function useIsSlow(isBusy: boolean): boolean {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    setIsSlow(false);
    const timer = setTimeout(() => setIsSlow(isBusy), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  return isBusy && isSlow;
}

/** A button that is about to go leaves the keyboard's focus with its card. */
function leavingFocus(action: () => void): () => void {
  return () => {
    const card = document.activeElement?.closest<HTMLElement>("section");
    card?.setAttribute("tabindex", "-1");
    card?.focus({ preventScroll: true });
    action();
  };
}

export function Working(props: { onStop?: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <div class="working">
      <span class="spinner" />
      <div>{props.children}</div>
      {props.onStop && <Button onClick={leavingFocus(props.onStop)}>Stop</Button>}
    </div>
  );
}

export function Unproven(props: { why: string; effort: Effort; onMore: () => void }): JSX.Element {
  const more = effortAfter(props.effort);
  const { seconds, mebibytes } = more ?? props.effort;
  return (
    <Callout tone="warning" title="Not proven">
      <p>
        <Prose text={props.why} />
      </p>
      <div class="row">
        <Button onClick={leavingFocus(props.onMore)}>
          {more ? "Search longer" : "Search again"}
        </Button>
        <small>
          up to {seconds / 60} min and {mebibytes / 1024} GiB
        </small>
      </div>
      {!more && (
        <p>
          The command <code>gridsolve solve</code> can spend more.
        </p>
      )}
    </Callout>
  );
}
