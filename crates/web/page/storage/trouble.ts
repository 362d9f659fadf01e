// The page works without storage, and says once for each kind of trouble what that means.

import { raise } from "../state/notice";

const TROUBLES = {
  refused: "This browser gives the page no storage, so your work lasts only until you leave it.",
  full: "The browser's storage is full, so your newest work lasts only until you leave the page.",
  damaged: "Some of what this page had stored was damaged, and has been left out.",
};

const told = new Set<string>();

function tell(text: string): void {
  if (!told.has(text)) raise({ text });
  told.add(text);
}

export function reportRefusal(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  tell(isFull ? TROUBLES.full : TROUBLES.refused);
}

export function reportDamage(): void {
  tell(TROUBLES.damaged);
}
