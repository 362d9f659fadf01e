// The one passing message at the foot of the page.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** An error stays until it is dismissed. */
  isError?: boolean;
  action?: { label: string; run: () => void };
}

export const notice = signal<Notice | undefined>(undefined);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function reportError(error: unknown): void {
  notice.value = { text: messageOf(error), isError: true };
}
