import type { JSX } from "preact";

/** Each is a line drawing in a square of 24. */
const ICONS = {
  fleas:
    "M12 9c3 0 4 3 4 5.5s-1.5 5-4 5-4-2.5-4-5S9 9 12 9m-2-.5a2.2 2.2 0 1 1 4 0M10.5 5 9 3m4.5 2L15 3M8.5 11 5 9m10.5 2L19 9M8 14.5H4m12 0h4M9 18l-3 3m9-3 3 3",
  cube: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  tetrahedron: "M12 3 3 18l11 3 7-6zm0 0 2 18",
  octahedron: "M12 2l9 10-9 10-9-10zM3 12l11 2.5 7-2.5M12 2l2 12.5L12 22",
  icosahedron:
    "M12 2l8.7 5v10L12 22l-8.7-5V7zm0 5 5 8.5H7zm0-5v5M3.3 7H20.7L17 15.5 12 22l-5-6.5zm0 10L7 15.5m13.7 1.5L17 15.5",
  roses: "M12 14c-4 0-6-3-6-9l3.5 2L12 3l2.5 4L18 5c0 6-2 9-6 9m0 0v8m0-1c0-3 3-4 6-4-.5 3-3 4-6 4",
  undo: "M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  deal: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m1.5 4.5h.1M12 12h.1m3.4 3.5h.1",
  U: "M12 19V5m-6 6 6-6 6 6",
  D: "M12 5v14m-6-6 6 6 6-6",
  L: "M19 12H5m6-6-6 6 6 6",
  R: "M5 12h14m-6-6 6 6-6 6",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14m7-14v14",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  open: "m6 9 6 6 6-6",
  plus: "M12 5v14m-7-7h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  close: "m6 6 12 12m0-12L6 18",
  tick: "m5 12.5 4.5 4.5L19 7",
  warning: "M12 4 2.5 20h19zm0 6v4.5m0 2.7v.1",
  link: "m10 14 4-4m-3-3.5 1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13m-11-2L5 12.5a4.5 4.5 0 0 0 6.5 6.5l1.5-1.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-4.5 5 5 5-5M5 20h14",
  file: "M6 3h8l5 5v13H6zm8 0v5h5",
  leave: "M14 4h6v6m0-6-9 9m7 1v6H4V6h6",
  share: "M12 15V4M8 8l4-4 4 4M6 12H5v8h14v-8h-1",
  history: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3.5 2",
  star: "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  hint: "M9.5 17v-1.5a6 6 0 1 1 5 0V17zm.5 3.5h4",
  goal: "M5 21V4h13l-3 4.5 3 4.5H5",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.8 11.3L20 20",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3v.1",
  theme: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
