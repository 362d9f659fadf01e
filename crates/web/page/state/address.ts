// Keeps the page's address and the browser's history in step with what is shown.

import { batch, computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import {
  daily,
  drillPrefix,
  type Family,
  type Opened,
  openLink,
  type Problem,
  withMoves,
} from "../engine/rust";
import { linkOf } from "../engine/scenes";
import * as storage from "../storage/small";
import { drill, nextDrill, showDrill } from "./drill";
import { dealt, game, keptGame, open, opening, whereLeft } from "./game";
import type { Kept } from "./kept";
import { messageOf } from "./notice";
import { type Mode, mode, type View, view } from "./view";

/** Browsers ignore or refuse a page that changes its address more than about ten times a second. */
const WRITE_DELAY_MS = 150;
const RETRY_MS = 1000;

const DRILL = drillPrefix();

/** An address that cannot be opened, and why. It stays in the address bar. */
export const broken = signal({ fragment: "", why: "" });

const fragment = computed((): string => {
  if (view.value === "broken") return broken.value.fragment;
  if (view.value === "drill") return `#${DRILL}${drill.value.link}`;
  return `#${view.value === "puzzle" ? linkOf(game.value) : view.value}`;
});

/** The address as the page last left it. Any other was put there by the user. */
let written = "";
let timer: ReturnType<typeof setTimeout> | undefined;

function writeAfter(delayMs: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => write("replaceState"), delayMs);
}

function write(method: "replaceState" | "pushState"): void {
  const wanted = fragment.peek();
  // This differs while a change that the user has made is yet to be heard of.
  if (location.hash !== written || wanted === written) return;
  written = wanted;
  // WebKit also limits the total size of what is written through `history`.
  for (const attempt of [() => history[method](null, "", wanted), () => location.replace(wanted)]) {
    try {
      if (location.hash !== wanted) attempt();
    } catch {}
  }
  written = location.hash;
  if (written !== wanted) writeAfter(RETRY_MS);
}

/** Makes a change that the browser's Back takes back. */
function visit(change: () => void): void {
  write("replaceState");
  batch(change);
  write("pushState");
}

function show(next: View): void {
  // The first deal is a game only once it has been seen.
  if (next === "puzzle" && !keptGame.value) open(whereLeft(opening.value), { isDealt: true });
  view.value = next;
}

export const goTo = (next: View): void => visit(() => show(next));

export function openPuzzle(opened: Opened, inMode: Mode, facts?: Partial<Kept>): void {
  visit(() => {
    open(opened, facts);
    view.value = "puzzle";
    mode.value = inMode;
  });
}

export const resume = (puzzle: string): void => openPuzzle(whereLeft(puzzle), "play");

/** Throws if there is no puzzle of this size. */
export function newDeal(family: Family, size: string): void {
  openPuzzle({ opening: dealt(family, size), moves: "" }, mode.value === "edit" ? "edit" : "play", {
    isDealt: true,
  });
}

export function openDaily(problem: Problem, day: number): void {
  openPuzzle(whereLeft(daily(problem, day)), "play", { day });
}

export const isDrillAddress = (text: string): boolean => text.includes(`#${DRILL}`);

export const openDrill = (link: string): void => visit(() => follow(`#${DRILL}${link}`));
export const openNextDrill = (problem: Problem): void => openDrill(nextDrill(problem));

/** Gets ready what `wanted` names, and says which screen shows it. Throws if it names nothing. */
function prepare(wanted: string): View {
  const screen = /^(train|solve|check|)(?:[^\w%]|%\w\w)*$/.exec(wanted)?.[1];
  if (screen !== undefined) return (screen || "puzzle") as View;
  if (wanted.startsWith(DRILL)) {
    const { opening, moves } = openLink(wanted.slice(DRILL.length));
    showDrill(withMoves(opening, moves));
    return "drill";
  }
  const before = linkOf(game.value);
  open(openLink(wanted));
  if (linkOf(game.value) !== before) mode.value = "play";
  return "puzzle";
}

function follow(address: string): void {
  try {
    show(prepare(address.slice(1)));
  } catch (error) {
    broken.value = { fragment: address, why: messageOf(error) };
    show("broken");
  }
}

/** Where the tab was when it was left. The address is written with a delay, and may be behind. */
const PLACE = v.object({ written: v.string(), fragment: v.string(), game: v.string() });

function notePlace(): void {
  const place = {
    written,
    fragment: fragment.value,
    game: keptGame.value ? linkOf(game.value) : "",
  };
  storage.write("place", place, "sessionStorage");
}

export function keepAddress(): void {
  const place = storage.read("place", v.parser(PLACE), "sessionStorage");
  const [isReturn, modeBefore] = [place?.written === location.hash, mode.value];
  batch(() => {
    if (isReturn && place?.game) follow(`#${place.game}`);
    mode.value = isReturn ? modeBefore : "play";
    follow(isReturn ? (place?.fragment ?? "") : location.hash);
  });
  written = location.hash;
  addEventListener("pagehide", notePlace);
  document.addEventListener("visibilitychange", notePlace);
  addEventListener("popstate", () => {
    if (location.hash === written) return;
    written = location.hash;
    batch(() => follow(written));
    writeAfter(WRITE_DELAY_MS);
  });
  effect(() => void (fragment.value && writeAfter(WRITE_DELAY_MS)));
}

export function addressOf(link: string, isDrill = false): string {
  return new URL(`#${isDrill ? DRILL : ""}${link}`, location.href).href;
}
