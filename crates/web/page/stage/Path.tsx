import type { JSX } from "preact";
import type { Facing } from "../engine/rust";
import type { Flat } from "./space";

interface Props {
  facing: Facing;
  /** The quarter turns from facing up. */
  turns: number;
  /** How much of the last step is made, from 0 to 1. */
  share?: number;
  isFaint?: boolean;
}

/** An SVG path through `points` that draws no step twice, so that pacing to and fro costs nothing. */
function line(points: Flat[]): string {
  const drawn = new Set<string>();
  const steps = points.map(([x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [x, y];
    const middle = `${fromX + x} ${fromY + y}`;
    const isNew = index > 0 && !drawn.has(middle);
    drawn.add(middle);
    return `${isNew ? "L" : "M"}${x} ${y}`;
  });
  return steps.filter((step, index) => step[0] === "L" || steps[index + 1]?.[0] === "L").join("");
}

/** The path under one facing: its line, a cross on each rose with any repeats counted, and a walker who points that way. */
export function Path({ facing, turns, share = 1, isFaint }: Props): JSX.Element {
  const [toX, toY] = facing.trail.at(-1) ?? [0, 0];
  const [fromX, fromY] = facing.trail.at(-2) ?? [toX, toY];
  const head: Flat = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
  const crosses = facing.crosses.map(([x, y]) => `M${x - 0.3} ${y - 0.3}l.6.6m0-.6l-.6.6`);
  const repeats = facing.crosses.filter(([, , times]) => times > 1);
  return (
    <g class={`path facing-${facing.name}${isFaint ? " faint" : ""}`}>
      <path class="line" d={line([...facing.trail.slice(0, -1), head])} />
      <path class="crosses" d={crosses.join("")} />
      <g transform={`translate(${head}) rotate(${turns * 90})`}>
        <g class="walker">
          <circle r="2.5" />
          <path d="M-1.1.5 0-.8 1.1.5" />
        </g>
      </g>
      {repeats.map(([x, y, times]) => (
        // Browsers space the letters of a very small font badly, so a large one is scaled down.
        <g
          key={`${x} ${y}`}
          class="repeats"
          transform={`translate(${x + 0.3} ${y - 0.3}) scale(.02)`}
        >
          <circle r="13" />
          <text y="6.5">{times}</text>
        </g>
      ))}
    </g>
  );
}
