import type { JSX } from "preact";
import type { Rolling } from "../engine/rust";
import { frame, outline } from "./space";
import { Tile } from "./Tile";

interface Props {
  stage: Rolling;
  hasFleas: boolean;
}

/** Every face of the solid, unfolded. */
export function Faces({ stage, hasFleas }: Props): JSX.Element {
  const [bottom] = stage.net;
  return (
    <svg class="faces" viewBox={frame(stage.net, 0.1)} aria-hidden="true">
      {stage.net.map((patch, index) => (
        <Tile key={index} patch={patch} hasFleas={hasFleas} kind="face" />
      ))}
      {bottom && <polygon class="bottom" points={outline(bottom)} />}
    </svg>
  );
}

export function Net(props: Props): JSX.Element {
  return (
    <figure class="net">
      <Faces {...props} />
      <figcaption>
        <strong>All the faces, unfolded</strong>
        The one with the heavy outline is on the floor.
      </figcaption>
    </figure>
  );
}
