// Watching the best moves.

import { computed, effect, signal } from "@preact/signals";
import { parser, picklist } from "valibot";
import type { Game } from "../engine/scenes";
import { lasting } from "../storage/small";
import { advice, subject } from "./coach";
import { game, opening } from "./game";
import { mode, view } from "./view";

export const SPEEDS = [0.5, 1, 2, 4, 8, 64];
export const speed = lasting("speed", 1, parser(picklist(SPEEDS)));
export const isPlaying = signal(false);
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The time from one move to the next. */
export const beatMs = computed(() => 600 / speed.value);

/** Faster speeds skip moves, so as to draw no more often than this. */
const SHORTEST_BEAT_MS = 75;

/** The moves before the best ones, and then those. */
export const bestLine = computed(() => (mode.value === "watch" && advice.value?.moves) || "");
const given = computed(() => (mode.value === "watch" ? subject.value : ""));
const watched = signal(0);

/** The game on the stage: the player's own, the best moves, or the bare puzzle. */
export const shown = computed((): Game => {
  if (mode.value === "play") return game.value;
  const line = bestLine.value || given.value;
  return { opening: opening.value, line, played: Math.min(watched.value, line.length) };
});

effect(() => {
  watched.value = given.value.length;
  isPlaying.value = bestLine.value !== "" && !prefersStillness.matches;
});

effect(() => {
  if (!isPlaying.value || view.value !== "puzzle") return;
  const stride = Math.ceil(SHORTEST_BEAT_MS / beatMs.value);
  const timer = setInterval(() => {
    watched.value = Math.min(watched.value + stride, bestLine.value.length);
    isPlaying.value = watched.value < bestLine.value.length;
  }, stride * beatMs.value);
  return () => clearInterval(timer);
});

/** Pauses after `played` moves. */
export function scrub(played: number): void {
  isPlaying.value = false;
  watched.value = Math.max(0, Math.min(played, bestLine.value.length));
}

export function playOrPause(): void {
  if (watched.value === bestLine.value.length) watched.value = given.value.length;
  isPlaying.value = !isPlaying.value && bestLine.value !== "";
}
