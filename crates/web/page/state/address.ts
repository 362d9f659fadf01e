// Keeps the page's address and the browser's history in step with what is shown.

import { batch, computed, effect } from "@preact/signals";
import { type Family, openLink } from "../engine/rust";
import { linkOf } from "../engine/scenes";
import { messageOf, notice, reportError } from "./notice";
import { stored } from "./stored";
import { begin, dealt, game, isUntouched, resume } from "./timeline";
import { type Mode, mode, type View, view } from "./view";

/** Browsers ignore a page that changes its address more than about ten times a second. */
const WRITE_DELAY_MS = 120;

const fragment = computed(() => `#${view.value === "puzzle" ? linkOf(game.value) : view.value}`);

/** If the page opens at this address, it was reloaded, and what it stored is at least as new. */
const written = stored("address", "none");

function write(method: "replaceState" | "pushState"): void {
  written.value = fragment.peek();
  history[method](null, "", fragment.peek());
}

/** Makes a change that the browser's Back takes back. */
function visit(change: () => void): void {
  write("replaceState");
  if (notice.value?.isError) notice.value = undefined;
  batch(change);
  if (fragment.value !== written.value) write("pushState");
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

function follow(): void {
  const wanted = location.hash.slice(1);
  if (wanted === "solve" || wanted === "check") {
    view.value = wanted;
    return;
  }
  view.value = "puzzle";
  if (wanted === "") return;
  try {
    const before = linkOf(game.value);
    resume(openLink(wanted));
    if (linkOf(game.value) !== before) mode.value = "play";
  } catch (error) {
    reportError(`This link cannot be opened: ${messageOf(error)}.`);
  }
}

export function keepAddress(): void {
  if (location.hash !== written.value || isUntouched()) batch(follow);
  addEventListener("popstate", () => batch(follow));
  effect(() => {
    fragment.value;
    const timer = setTimeout(() => write("replaceState"), WRITE_DELAY_MS);
    return () => clearTimeout(timer);
  });
}

export function addressOf(link: string): string {
  return new URL(`#${link}`, location.href).href;
}
