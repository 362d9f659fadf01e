import type { JSX } from "preact";
import type { Patch } from "../engine/rust";
import { onto, outline } from "./space";

interface Props {
  patch: Patch;
  hasFleas: boolean;
  kind: "cell" | "face";
  /** From 0 to 1. */
  shade?: number;
}

const FLEA_LEGS =
  "M-.2-.1-.46-.26-.54-.1M.2-.1.46-.26.54-.1M-.24.1h-.28l-.1.2M.24.1h.28l.1.2" +
  "M-.2.3-.42.42-.44.66M.2.3.42.42.44.66M-.07-.46-.2-.64M.07-.46.2-.64";

/** A cell of the board or a face of the solid. Paint has a pip, so that it shows without colour. */
export function Tile({ patch, hasFleas, kind, shade = 0 }: Props): JSX.Element {
  const load = hasFleas ? "flea" : "blue";
  return (
    <g class={patch.isBlue ? `${kind} ${load}` : kind} style={{ "--shade": shade }}>
      <polygon points={outline(patch, kind === "cell" ? 0.055 : 0)} />
      {patch.isBlue && (
        <g class="emblem" transform={onto(patch)}>
          {hasFleas ? (
            <>
              <ellipse cy=".16" rx=".27" ry=".37" />
              <circle cy="-.33" r=".17" />
              <path d={FLEA_LEGS} />
            </>
          ) : (
            <circle r=".2" />
          )}
        </g>
      )}
    </g>
  );
}
