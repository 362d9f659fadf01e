// What the page has to say that belongs to no screen.

import { signal } from "@preact/signals";

/** That something has been done. It leaves by itself. */
export const news = signal<{ text: string } | undefined>(undefined);

export interface Alert {
  text: string;
  action?: { label: string; run: () => void };
}

/** That something has gone wrong. Each stays until it is dismissed. */
export const alerts = signal<Alert[]>([]);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function raise(alert: Alert): void {
  alerts.value = [...alerts.peek().filter(({ text }) => text !== alert.text), alert];
}

export function reportError(error: unknown): void {
  raise({ text: messageOf(error) });
}

export function dismiss(alert: Alert): void {
  alerts.value = alerts.value.filter((it) => it !== alert);
}
