import type { JSX } from "preact";

/** A sentence from the crates, which quote code between backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`(.+?)`/);
  return <>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
