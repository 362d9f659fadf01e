import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { notice } from "../state/notice";
import { savingLane } from "../state/saving";
import { Button, IconButton } from "./Button";
import { Icon } from "./Icon";
import { Prose } from "./Prose";
import { useIsSlow, Working } from "./Search";

const READING_MS = 3000;

function dismiss(): void {
  notice.value = undefined;
}

/** The passing message, and a file that is slow to make. */
export function Toast(): JSX.Element {
  const shown = notice.value;
  const isSaving = useIsSlow(savingLane.isBusy.value);
  useEffect(() => {
    if (!shown || shown.isError || shown.action) return;
    const timer = setTimeout(dismiss, READING_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const act = (): void => {
    dismiss();
    shown?.action?.run();
  };
  return (
    <div class="toasts" role="status">
      {isSaving && (
        <div class="card toast">
          <Working onStop={() => savingLane.stop()}>Making the file…</Working>
        </div>
      )}
      {shown && (
        <div class="card toast">
          <Icon name={shown.isError ? "warning" : "tick"} />
          <p>
            <Prose text={shown.text} />
          </p>
          {shown.action && <Button onClick={act}>{shown.action.label}</Button>}
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
