import type { JSX } from "preact";
import type { Rolling } from "../engine/rust";
import { frame, outline } from "./space";
import { Tile } from "./Tile";

/** Every face of the solid, unfolded. */
export function Net({ stage, hasFleas }: { stage: Rolling; hasFleas: boolean }): JSX.Element {
  const [bottom] = stage.net;
  return (
    <figure class="net">
      <svg viewBox={frame(stage.net, 0.1)} aria-hidden="true">
        {stage.net.map((patch, index) => (
          <Tile key={index} patch={patch} hasFleas={hasFleas} kind="face" />
        ))}
        {bottom && <polygon class="bottom" points={outline(bottom)} />}
      </svg>
      <figcaption>
        <strong>All the faces, unfolded</strong>
        The one with the heavy outline is on the floor.
      </figcaption>
    </figure>
  );
}
