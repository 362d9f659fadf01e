import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isSearchingUnseen, stopUnseenSearch } from "../state/coach";
import { type Alert, alerts, dismiss, news } from "../state/notice";
import { making } from "../state/saving";
import { Button, IconButton } from "./Button";
import { Icon } from "./Icon";
import { Prose } from "./Prose";
import { useReveal } from "./reveal";
import { useIsSlow, Working } from "./Search";

const READING_MS = 2500;

/** The passing message. Clicks go through it. */
export function News(): JSX.Element {
  const shown = news.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      news.value = undefined;
    }, READING_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="news" role="status">
      {shown && (
        <p class="card">
          <Icon name="tick" />
          {shown.text}
        </p>
      )}
    </div>
  );
}

/** What has gone wrong, and work that goes on out of sight. They push the screen down, and cover nothing. */
export function Notices(): JSX.Element {
  const files = useIsSlow(making.value.length > 0) ? making.value : [];
  const notices = useReveal<HTMLDivElement>(alerts.value.at(-1) ?? files.at(-1));
  return (
    <div ref={notices} class="notices" aria-live="polite">
      {alerts.value.map((alert) => (
        <Warning key={alert.text} alert={alert} />
      ))}
      {files.map(({ name, key, stop }) => (
        <Working key={key} onStop={stop}>
          Making {name}…
        </Working>
      ))}
      {isSearchingUnseen.value && (
        <Working onStop={stopUnseenSearch}>The longer search goes on…</Working>
      )}
    </div>
  );
}

function Warning({ alert }: { alert: Alert }): JSX.Element {
  return (
    <div>
      <Icon name="warning" />
      <p>
        <Prose text={alert.text} />
      </p>
      {alert.action && <Button onClick={alert.action.run}>{alert.action.label}</Button>}
      <IconButton icon="close" label="Dismiss" onClick={() => dismiss(alert)} />
    </div>
  );
}
