// Keeps the page's address and the browser's history in step with what is shown.

import { batch, computed, effect } from "@preact/signals";
import { type Family, openLink } from "../engine/rust";
import { linkOf } from "../engine/scenes";
import { messageOf, notice, reportError } from "./notice";
import { begin, dealt, game, hasPassedThrough, resume } from "./timeline";
import { type Mode, mode, type View, view } from "./view";

/** Browsers ignore a page that changes its address more than about ten times a second. */
const WRITE_DELAY_MS = 120;

const fragment = computed(() => `#${view.value === "puzzle" ? linkOf(game.value) : view.value}`);

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceNavigationTiming && entry.type === "reload";
}

function write(method: "replaceState" | "pushState"): void {
  history[method](null, "", fragment.peek());
}

/** Makes a change that the browser's Back takes back. */
function visit(change: () => void): void {
  write("replaceState");
  const before = fragment.value;
  if (notice.value?.isError) notice.value = undefined;
  batch(change);
  if (fragment.value !== before) write("pushState");
}

export function goTo(next: View): void {
  visit(() => {
    view.value = next;
  });
}

export function openPuzzle(link: string, inMode: Mode): void {
  visit(() => {
    begin(openLink(link));
    view.value = "puzzle";
    mode.value = inMode;
  });
}

/** Throws if there is no puzzle of this size. */
export function newDeal(family: Family, size: string): void {
  openPuzzle(dealt(family, size).opening, mode.value === "edit" ? "edit" : "play");
}

/** The address is written with a delay, so after a reload the stored games may have gone past it. */
function follow(mayBeBehind = false): void {
  const wanted = location.hash.slice(1);
  if (wanted === "solve" || wanted === "check") {
    view.value = wanted;
    return;
  }
  view.value = "puzzle";
  if (wanted === "") return;
  try {
    const [before, opened] = [linkOf(game.value), openLink(wanted)];
    if (!(mayBeBehind && hasPassedThrough(opened))) resume(opened);
    if (linkOf(game.value) !== before) mode.value = "play";
  } catch (error) {
    reportError(`This link cannot be opened: ${messageOf(error)}.`);
  }
}

export function keepAddress(): void {
  batch(() => follow(wasReloaded()));
  addEventListener("popstate", () => batch(() => follow()));
  effect(() => {
    fragment.value;
    const timer = setTimeout(() => write("replaceState"), WRITE_DELAY_MS);
    return () => clearTimeout(timer);
  });
}

export function addressOf(link: string): string {
  return new URL(`#${link}`, location.href).href;
}
