// Watching the best moves.

import { computed, effect, signal } from "@preact/signals";
import type { Game } from "../engine/scenes";
import { advice } from "./coach";
import { stored } from "./stored";
import { game, opening } from "./timeline";
import { mode, view } from "./view";

export const SPEEDS = [0.5, 1, 2, 4, 8, 64];
export const speed = stored("speed", 1, "localStorage");
export const isPlaying = signal(false);
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The time from one move to the next. */
export const beatMs = computed(() => 600 / speed.value);

/** Faster speeds skip moves, so as to draw no more often than this. */
const SHORTEST_BEAT_MS = 75;

const bestLine = computed(() => (mode.value === "watch" && advice.value?.moves) || "");
const watched = signal(0);

/** The game on the stage: the player's own, the best moves, or the bare puzzle. */
export const shown = computed((): Game => {
  if (mode.value === "play") return game.value;
  const line = bestLine.value;
  return { opening: opening.value, line, played: Math.min(watched.value, line.length) };
});

effect(() => {
  watched.value = 0;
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
  if (watched.value === bestLine.value.length) watched.value = 0;
  isPlaying.value = !isPlaying.value && bestLine.value !== "";
}
