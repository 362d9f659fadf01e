import { useEffect, useReducer, useRef } from "preact/hooks";
import type { Game } from "../engine/scenes";
import { prefersStillness } from "../state/playback";

/** A jump of more moves than this is not animated. */
const LONGEST_GLIDE = 3;

/** A number of moves that glides towards `game.played`. At 2.5, the third move is half made. */
export function usePlayhead({ opening, line, played }: Game, moveMs: number): number {
  const head = useRef({ opening, at: played }).current;
  const [, redraw] = useReducer((frames: number, _: undefined) => frames + 1, 0);
  const isFar = Math.abs(head.at - played) > LONGEST_GLIDE || head.at > line.length;
  if (head.opening !== opening || isFar || prefersStillness.matches) {
    Object.assign(head, { opening, at: played });
  }

  useEffect(() => {
    let last = performance.now();
    let frame = requestAnimationFrame(function advance(): void {
      const [now, distance] = [performance.now(), Math.abs(played - head.at)];
      if (distance === 0) return;
      // It hurries when it is more than a move behind.
      const stride = (Math.max(1, distance) * (now - last)) / moveMs;
      head.at = stride >= distance ? played : head.at + Math.sign(played - head.at) * stride;
      last = now;
      redraw(undefined);
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [head, played, moveMs, redraw]);

  return head.at;
}
