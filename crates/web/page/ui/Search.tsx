// A search that is under way, or that has ended without a proof.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { effortAfter } from "../engine/efforts";
import type { Effort, Unproven as Why } from "../engine/rust";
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

function ignoreIfRepeated(click: MouseEvent): void {
  if (click.detail > 1) click.stopPropagation();
}

/**
 * For a button that is about to go. It leaves the keyboard's focus with its card, and whatever takes
 * its place does not get the second half of a double click.
 */
function leavingFocus(action: () => void): () => void {
  return () => {
    addEventListener("click", ignoreIfRepeated, { capture: true, once: true });
    const card = document.activeElement?.closest<HTMLElement>("section, header");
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

/** `each` says what the limits are for, as there may be several searches. */
export function Unproven(props: {
  unproven: Why;
  each: string;
  onMore: (effort: Effort) => void;
}): JSX.Element {
  const more = effortAfter(props.unproven.seconds);
  return (
    <Callout tone="warning" title="Not proven">
      <p>
        <Prose text={props.unproven.why ?? "The search was stopped."} />
      </p>
      {more && (
        <div class="row">
          <Button onClick={leavingFocus(() => props.onMore(more))}>Search longer</Button>
          <small>
            up to {more.seconds / 60} min and {more.mebibytes / 1024} GiB {props.each}
          </small>
        </div>
      )}
      {!more && (
        <p>
          The command <code>gridsolve solve</code> can spend more.
        </p>
      )}
    </Callout>
  );
}
