import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { plots } from "../engine/rust";
import type { Window } from "./camera";

/** With more plots than this across the window, each is a dot in a bitmap. */
const MOST_DRAWN = 64;
const BITMAP_SIDE = 1024;
/** A thin pink, in the byte order of a bitmap. It shows on both the light lawn and the dark. */
const ROSE_PIXEL = 0x90_7a_55_de;

/** Five petals, from the centre of a plot. */
const PETALS =
  "m0-.24a.155.155 0 0 1 .228.166a.155.155 0 0 1-.087.268a.155.155 0 0 1-.282 0" +
  "a.155.155 0 0 1-.087-.268a.155.155 0 0 1 .228-.166";
const HEART = "m.015.02a.04.04 0 1 1 .02-.06a.085.085 0 1 1-.13-.03";

/** Its `roses` have a byte for each plot, row by row: 1 for a rose. */
let last: { opening: string; roses: Uint8Array; bitmap?: HTMLCanvasElement } | undefined;

function gardenOf(opening: string): NonNullable<typeof last> {
  if (last?.opening !== opening) last = { opening, roses: plots(opening) };
  return last;
}

function bitmapOf(opening: string, side: number): HTMLCanvasElement {
  const garden = gardenOf(opening);
  if (!garden.bitmap) {
    const image = new ImageData(side, side);
    const pixels = new Uint32Array(image.data.buffer);
    for (let plot = 0; plot < pixels.length; plot++)
      if (garden.roses[plot]) pixels[plot] = ROSE_PIXEL;
    garden.bitmap = Object.assign(document.createElement("canvas"), { width: side, height: side });
    garden.bitmap.getContext("2d")?.putImageData(image, 0, 0);
  }
  return garden.bitmap;
}

/** The rows or columns of a garden that lie in a window. */
function within(start: number, span: number, side: number): number[] {
  const [first, end] = [Math.max(0, Math.floor(start)), Math.min(side, start + span + 1)];
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
}

interface Props {
  opening: string;
  side: number;
  window: Window;
  /** Drawn on top. The plot in column x and row y has its centre at x, y. */
  children: ComponentChildren;
}

/** The lawn and the roses that lie in a window. */
export function Plots({ opening, side, window: { x, y, span }, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDrawn = span <= MOST_DRAWN;

  const drawing = useMemo(() => {
    if (!isDrawn) return undefined;
    const [columns, rows, roses] = [
      within(x, span, side),
      within(y, span, side),
      gardenOf(opening).roses,
    ];
    const places = rows.flatMap((row) =>
      columns.filter((column) => roses[row * side + column]).map((column) => `M${column} ${row}`),
    );
    const lines = [
      ...columns.map((it) => `M${it - 0.5}-.5v${side}`),
      ...rows.map((it) => `M-.5 ${it - 0.5}h${side}`),
    ];
    return (
      <>
        <path class="furrows" d={lines.join("")} />
        <path class="petals" d={places.map((place) => place + PETALS).join("")} />
        <path class="hearts" d={places.map((place) => place + HEART).join("")} />
      </>
    );
  }, [isDrawn, opening, side, x, y, span]);

  useLayoutEffect(() => {
    const context = isDrawn ? undefined : canvas.current?.getContext("2d");
    if (!context) return;
    const scale = BITMAP_SIDE / span;
    context.clearRect(0, 0, BITMAP_SIDE, BITMAP_SIDE);
    context.imageSmoothingEnabled = scale < 3;
    const [left, top] = [(-0.5 - x) * scale, (-0.5 - y) * scale];
    context.drawImage(bitmapOf(opening, side), left, top, side * scale, side * scale);
  }, [isDrawn, opening, side, x, y, span]);

  const [viewBox, middle] = [`${x} ${y} ${span} ${span}`, (side - 1) / 2];
  return (
    <div class="plots" style={{ "--span": span }}>
      <svg viewBox={viewBox} aria-hidden="true">
        <rect class="lawn" x="-.5" y="-.5" width={side} height={side} rx=".2" />
        {drawing}
        <rect
          class="plinth"
          x={middle - 0.33}
          y={middle - 0.33}
          width=".66"
          height=".66"
          rx=".12"
        />
      </svg>
      {!isDrawn && <canvas ref={canvas} width={BITMAP_SIDE} height={BITMAP_SIDE} />}
      <svg viewBox={viewBox} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}
