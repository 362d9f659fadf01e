import { type Family, type Opened, type Problem, type Scene, scene, withMoves } from "./rust";

/** A line of moves on a puzzle, of which the first `played` are made. The rest can be redone. */
export interface Game {
  /** The puzzle's link, with no moves. */
  opening: string;
  line: string;
  played: number;
}

export function gameOf({ opening, moves }: Opened): Game {
  return { opening, line: moves, played: moves.length };
}

export function linkOf({ opening, line, played }: Game): string {
  return withMoves(opening, line.slice(0, played));
}

/** Each frame of a roll needs the scene before it and the one after it. */
const REMEMBERED = 4;
let recent: { opening: string; moves: string; scene: Scene }[] = [];

export function sceneOf(game: Game): Scene {
  const [opening, moves] = [game.opening, game.line.slice(0, game.played)];
  const known = recent.find((it) => it.moves === moves && it.opening === opening);
  const entry = known ?? { opening, moves, scene: scene(linkOf(game)) };
  recent = [entry, ...recent.filter((it) => it !== entry)].slice(0, REMEMBERED);
  return entry.scene;
}

export const familyOf = (opening: string): Family => sceneOf(gameOf({ opening, moves: "" })).family;

/** The judge's problem that a puzzle belongs with. Every solid counts as fleas. */
export const problemOf = ({ family }: Scene): Problem => (family === "roses" ? "roses" : "fleas");
