import type { JSX } from "preact";
import type { Patch, Rolling, Scene } from "../engine/rust";
import { sceneOf } from "../engine/scenes";
import { type Heard, useGestures } from "./gestures";
import { MoveMarks, type StageProps } from "./marks";
import { covers, flat, frame, outline, shadow, tipped, visible } from "./space";
import { pointIn } from "./steering";
import { Tile } from "./Tile";

interface Props extends StageProps {
  scene: Scene;
  stage: Rolling;
  /** The move under way, and how much of it is made. */
  roll: { letter: string | undefined; share: number };
}

/** A solid on its board. While it is edited, a ring stands in for the solid and hides nothing. */
export function Board({
  game,
  scene,
  stage,
  roll,
  onCell,
  onSteer,
  cursor,
  ...marks
}: Props): JSX.Element {
  const hasFleas = scene.family === "fleas";
  const centreOf = (cell = 0): [number, number] => flat(stage.cells[cell]?.centre ?? [0, 0, 0]);
  const [x, y] = centreOf(stage.trail.at(-1));
  const exit = scene.exits.find(({ letter }) => letter === roll.letter);
  const faces = exit ? tipped(stage.faces, exit, stage.tilt * roll.share) : stage.faces;
  const cursorCell = stage.cells[cursor ?? -1];

  const tap = (event: Heard<PointerEvent>): void => {
    const [right, down] = pointIn(event.currentTarget as SVGSVGElement, event);
    const cell = stage.cells.findIndex((patch) => covers(patch, [right, down, 0]));
    if (cell >= 0) onCell?.(cell);
    // The way is from where the solid has landed, though it may be drawn still rolling. A tap on
    // that cell points nowhere, and the second of a double tap is such a one.
    const landed = (sceneOf(game).stage as Rolling).trail.at(-1);
    const [fromX, fromY] = centreOf(landed);
    if (cell !== landed) onSteer?.([right - fromX, down - fromY]);
  };
  const gestures = useGestures(tap, onSteer);

  const margin = scene.family === "icosahedron" ? 0.95 : 0.5;
  return (
    <svg class="board" viewBox={frame(stage.cells, margin)} aria-hidden="true" {...gestures}>
      {stage.cells.map((patch, cell) => (
        <g key={cell} data-cell={cell}>
          <Tile patch={patch} hasFleas={hasFleas} kind="cell" />
        </g>
      ))}
      {!onSteer && <polyline class="trail" points={stage.trail.map(centreOf).join(" ")} />}
      {onCell ? (
        <circle class="start" cx={x} cy={y} r={stage.cells[0]?.corners.length === 4 ? 0.3 : 0.17} />
      ) : (
        <Solid faces={faces} cells={stage.cells} hasFleas={hasFleas} />
      )}
      {cursorCell && <polygon class="cursor" points={outline(cursorCell)} />}
      {roll.share === 0 && <MoveMarks from={[x, y]} exits={scene.exits} {...marks} />}
    </svg>
  );
}

/** A cell that it hides shows through as a dotted outline, if it holds anything. */
function Solid(props: { faces: Patch[]; cells: Patch[]; hasFleas: boolean }): JSX.Element {
  const seen = visible(props.faces);
  const hidden = props.cells.filter(
    (cell) => cell.isBlue && seen.some(({ face }) => covers(face, cell.centre)),
  );
  return (
    <g class="solid">
      <g class="shadow">
        {props.faces.map((face, index) => (
          <polygon key={index} points={outline({ ...face, corners: face.corners.map(shadow) })} />
        ))}
      </g>
      {seen.map(({ face, shade }, index) => (
        <Tile key={index} patch={face} hasFleas={props.hasFleas} kind="face" shade={shade} />
      ))}
      <path class="hidden-cells" d={hidden.map((cell) => `M${outline(cell, 0.07)}z`).join("")} />
    </g>
  );
}
