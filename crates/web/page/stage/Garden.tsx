import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Scene, Walked } from "../engine/rust";
import { IconButton } from "../ui/Button";
import { keyOf } from "../ui/keyboard";
import { type Camera, useCamera } from "./camera";
import { type Heard, shareOf, useGestures } from "./gestures";
import { MoveMarks, type StageProps } from "./marks";
import { Path } from "./Path";
import { Plots } from "./Plots";
import type { Flat } from "./space";

/** A garden up to this side is easy to see whole, even on a phone. */
const SMALL_SIDE = 13;
/** Up to this side, the wheel scrolls the page unless Ctrl is down. */
const MEDIUM_SIDE = 31;

const PAN_KEYS: Record<string, Flat> = {
  ArrowUp: [0, -0.2],
  ArrowRight: [0.2, 0],
  ArrowDown: [0, 0.2],
  ArrowLeft: [-0.2, 0],
};

interface Props extends StageProps {
  scene: Scene;
  stage: Walked;
  /** How much of the last step is made, from 0 to 1. */
  share: number;
}

/** A garden, with the path as it is walked and, faintly, under the other three facings. */
export function Garden(props: Props): JSX.Element {
  const { game, scene, stage, share, reach, cursor, onCell, onSteer } = props;
  const { side, facings } = stage;
  const camera = useCamera(side);
  const { x, y, span } = camera.window;
  const canZoom = side > SMALL_SIDE || camera.isZoomed;
  const plotOf = (index: number): Flat => [index % side, Math.floor(index / side)];
  const walker = facings[0]?.trail.at(-1) ?? [0, 0];
  const [column, row] = cursor === undefined ? walker : plotOf(cursor);

  useEffect(() => camera.reveal([column, row]), [column, row]);
  const zoomIn = (): void => {
    // It closes in on the walker or the cursor, unless that has been panned out of view.
    const share: Flat = [(column - x) / span, (row - y) / span];
    camera.zoom(2, share.every((it) => it >= 0 && it <= 1) ? share : undefined);
  };
  useCameraKeys(camera, zoomIn, canZoom);

  const tap = (event: Heard<PointerEvent>): void => {
    const [right, down] = shareOf(event);
    const [atX, atY] = [x + right * span, y + down * span];
    // A tap on the walker points nowhere. The second of a double tap is such a one.
    const bearing: Flat = [atX - walker[0], atY - walker[1]];
    if (bearing.some((it) => Math.abs(it) > 0.5)) onSteer?.(bearing);
    const isInside = [atX, atY].every((it) => it >= -0.5 && it < side - 0.5);
    if (isInside) onCell?.(Math.round(atY) * side + Math.round(atX));
  };
  const gestures = useGestures(tap, onSteer, camera);
  const wheel = (event: WheelEvent & { currentTarget: HTMLElement }): void => {
    if (side <= (event.ctrlKey ? SMALL_SIDE : MEDIUM_SIDE)) return;
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / 200), shareOf(event));
  };

  const square = (plot: Flat): string => `M${plot[0] - 0.5} ${plot[1] - 0.5}h1v1h-1z`;
  const beyond = reach?.flatMap((isInReach, plot) => (isInReach ? [] : square(plotOf(plot))));
  const paths = facings.map((facing, turns) => (
    <Path key={facing.name} {...{ facing, turns, share }} isFaint={turns > 0} />
  ));
  return (
    <>
      <div class={camera.isZoomed ? "garden zoomed" : "garden"} {...gestures} onWheel={wheel}>
        <Plots opening={game.opening} side={side} window={camera.window}>
          {beyond && <path class="out-of-reach" d={beyond.join("")} />}
          {!onCell && paths.toReversed()}
          {cursor !== undefined && <path class="cursor" d={square([column, row])} />}
          {share === 1 && <MoveMarks {...props} from={walker} exits={scene.exits} />}
        </Plots>
      </div>
      {canZoom && (
        <div class="zoom">
          <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
          <IconButton
            icon="minus"
            label="Zoom out"
            isOff={!camera.isZoomed}
            onClick={() => camera.zoom(0.5)}
          />
          <IconButton
            icon="fit"
            label="Show the whole garden"
            isOff={!camera.isZoomed}
            onClick={() => camera.zoom(0)}
          />
        </div>
      )}
    </>
  );
}

function useCameraKeys(camera: Camera, zoomIn: () => void, isOn: boolean): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.matches("textarea, input, select");
      if (!isOn || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      const step = event.shiftKey && PAN_KEYS[event.key];
      if (step) camera.pan(step);
      else if (["+", "="].includes(keyOf(event))) zoomIn();
      else if (keyOf(event) === "-") camera.zoom(0.5);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
