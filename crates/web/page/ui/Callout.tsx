import type { ComponentChildren, JSX } from "preact";
import type { Message } from "../engine/rust";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

export type Tone = "good" | "warning" | "bad";

const ICONS = { good: "tick", warning: "warning", bad: "close" } as const;

interface Props {
  tone: Tone;
  title: string;
  children: ComponentChildren;
}

export function Callout({ tone, title, children }: Props): JSX.Element {
  return (
    <div class={`callout ${tone}`}>
      <Icon name={ICONS[tone]} />
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}

/** A message from the readers, with its line and the place marked. */
export function Located({ message: { text, place, help } }: { message: Message }): JSX.Element {
  return (
    <>
      <p class="sentence">
        <Prose text={text} />
      </p>
      {place && (
        <pre class="excerpt">
          <span class="line-number">{place.line}</span>
          <bdi>
            {place.before}
            <mark>{place.found || " "}</mark>
            {place.after}
          </bdi>
        </pre>
      )}
      {help && (
        <p class="sentence">
          <Prose text={help} />
        </p>
      )}
    </>
  );
}
