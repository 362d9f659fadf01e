// The game that this tab is playing. Undo and redo stay within it.

import { batch, computed, signal } from "@preact/signals";
import { deal, type Family, type Help, type Opened } from "../engine/rust";
import { familyOf, type Game } from "../engine/scenes";
import { change, headedBy, type Kept, kept, type Line, recent } from "./kept";
import { watchesFromHere } from "./view";

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Throws if there is no puzzle of this size. */
export const dealt = (family: Family, size: string): string => deal(family, size, randomSeed());

/** The game of `opening`, as it was left. */
export function asLeft(opening: string): Game {
  const { lines = [], played = 0 } = kept.value.get(opening) ?? {};
  const line = lines[0]?.moves ?? "";
  return { opening, line, played: Math.min(played, line.length) };
}

/** The address puts the real one here before anything is shown. */
export const game = signal(asLeft(recent.value[0]?.[0] ?? dealt("fleas", "4x4")));
export const opening = computed(() => game.value.opening);
export const movesMade = computed(() => game.value.line.slice(0, game.value.played));
export const keptGame = computed(() => kept.value.get(opening.value));

/** The puzzle that the last deal, edit or paste took the place of. */
export const previous = signal<string | undefined>(undefined);

/** The moves that a restart has just taken back. */
const restarted = signal(0);

export const canUndo = computed(() => game.value.played > 0 || restarted.value > 0);
export const canRedo = computed(() => game.value.played < game.value.line.length);

/** The lines that were left for this one. */
export const otherLines = computed(() =>
  (keptGame.value?.lines ?? []).filter(({ moves }) => moves !== game.value.line),
);

/** The help that was had before the last move of this line. */
export const helpOnLine = computed(
  () => keptGame.value?.lines.find(({ moves }) => moves.startsWith(game.value.line))?.help,
);

/**
 * Goes to the position after `moves`, on the latest line through it. If there is none, the moves
 * become a new line, and the line that they leave stays. Only moves from outside come with `facts`.
 */
function goTo({ opening, moves }: Opened, facts?: Partial<Kept>): void {
  const present = game.peek().opening === opening ? game.peek().line : undefined;
  let line: Line | undefined;
  batch(() => {
    change(opening, (before) => {
      const through = before.lines.filter((it) => it.moves.startsWith(moves));
      line = through.find((it) => it.moves === present) ?? through[0];
      const help = facts && !line && moves ? { ...before.help, wasGiven: true } : before.help;
      line ??= moves ? { moves, help } : undefined;
      const lines = line ? headedBy(line, before.lines) : [];
      return { ...facts, lines, help, played: moves.length };
    });
    game.value = { opening, line: line?.moves ?? "", played: moves.length };
    restarted.value = 0;
  });
}

/** Opens a position that comes from outside the game. `facts` are about where it comes from. */
export function open(opened: Opened, facts: Partial<Pick<Kept, "isDealt" | "day">> = {}): void {
  batch(() => {
    if (opened.opening !== opening.value) previous.value = keptGame.value && opening.value;
    watchesFromHere.value &&= opened.opening === opening.value;
    goTo(opened, facts);
  });
}

/** The position at which the game of `opening` was left. */
export function whereLeft(opening: string): Opened {
  const { line, played } = asLeft(opening);
  return { opening, moves: line.slice(0, played) };
}

export function latestOf(family: Family): string | undefined {
  return recent.value.find(([opening]) => familyOf(opening) === family)?.[0];
}

/** Goes to the end of `moves`, which are legal. */
export function follow(moves: string): void {
  goTo({ opening: opening.value, moves });
}

/** The game as the player's last move left it. No other way to a position counts as playing it. */
export const afterMove = signal<Game | undefined>(undefined);

export function play(letter: string): void {
  follow(movesMade.value + letter);
  afterMove.value = game.value;
}

export const seek = (played: number): void => follow(game.value.line.slice(0, played));

export function restart(): void {
  const { played } = game.value;
  batch(() => {
    seek(0);
    restarted.value = played;
  });
}

export function undo(): void {
  if (canUndo.value) seek(restarted.value || game.value.played - 1);
}

export function redo(): void {
  if (canRedo.value) seek(game.value.played + 1);
}

export function noteHelp(more: (help: Help) => Partial<Help>): void {
  change(opening.peek(), ({ help }) => ({ help: { ...help, ...more(help) } }));
}
