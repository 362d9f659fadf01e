// Turning and drawing points in space: right, down and up, in edges of the solid.

import type { Exit, Patch } from "../engine/rust";

export type Point = [number, number, number];
export type Flat = [number, number];

/** Towards the eye. The floor is drawn undistorted, so what stands on it leans away. */
const EYE: Point = [-0.2, 0.3, 1];
const LIGHT: Point = [-0.25, -0.1, 0.96];

const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const scaled = (a: Point, by: number): Point => [a[0] * by, a[1] * by, a[2] * by];
const unit = (a: Point): Point => scaled(a, 1 / Math.hypot(...a));

function mean(points: Point[]): Point {
  const along = (axis: 0 | 1 | 2): number => points.reduce((sum, it) => sum + it[axis], 0);
  return scaled([along(0), along(1), along(2)], 1 / points.length);
}

export function flat([x, y, z]: Point): Flat {
  return [x - EYE[0] * z, y - EYE[1] * z];
}

/** Where the shadow of a point falls. */
export function shadow([x, y, z]: Point): Point {
  return [x + 0.3 * z, y + 0.08 * z, 0];
}

/** The corners for an SVG polygon, with each edge moved in by `inset`. */
export function outline({ corners, centre }: Patch, inset = 0): string {
  const share = inset / Math.hypot(...minus(mean(corners.slice(0, 2)), centre));
  const drawnIn = (corner: Point): Point => minus(corner, scaled(minus(corner, centre), share));
  return corners.map((corner) => flat(drawnIn(corner))).join(" ");
}

/** The SVG transform that lays a drawing on a patch, with the patch's inner circle as the unit one. */
export function onto({ corners, centre }: Patch): string {
  const up = minus(mean(corners.slice(0, 2)), centre);
  const across = scaled(unit(minus(corners[1] ?? centre, corners[0] ?? centre)), Math.hypot(...up));
  return `matrix(${[flat(across), flat(scaled(up, -1)), flat(centre)]})`;
}

/** The solid, whose bottom face is the first, tipped by `angle` over the edge that `exit` crosses. */
export function tipped(faces: Patch[], { step }: Exit, angle: number): Patch[] {
  const [x, y] = faces[0]?.centre ?? [0, 0];
  const hinge: Point = [x + step[0] / 2, y + step[1] / 2, 0];
  const ahead = unit([...step, 0]);
  const turn = (point: Point): Point => {
    const [forward, up] = [dot(minus(point, hinge), ahead), point[2]];
    const gain = forward * Math.cos(angle) + up * Math.sin(angle) - forward;
    const height = up * Math.cos(angle) - forward * Math.sin(angle);
    return [point[0] + ahead[0] * gain, point[1] + ahead[1] * gain, height];
  };
  return faces.map((face) => ({
    ...face,
    corners: face.corners.map(turn),
    centre: turn(face.centre),
  }));
}

/** The faces of a convex solid that the eye sees, each with its shade from 0 to 1. */
export function visible(faces: Patch[]): { face: Patch; shade: number }[] {
  const middle = mean(faces.map((face) => face.centre));
  return faces.flatMap((face) => {
    const normal = unit(minus(face.centre, middle));
    return dot(normal, EYE) > 0 ? [{ face, shade: Math.min(1, 1 - dot(normal, LIGHT)) }] : [];
  });
}

/** Whether `point` is drawn within `patch`: it is then on the same side of every edge. */
export function covers({ corners }: Patch, point: Point): boolean {
  const spokes = corners.map((corner) => flat(minus(corner, point)));
  const sides = spokes.map(([x, y], index) => {
    const [nextX, nextY] = spokes[(index + 1) % spokes.length] ?? [x, y];
    return x * nextY > y * nextX;
  });
  return sides.every((side) => side === sides[0]);
}

/** An SVG view box round `patches`. */
export function frame(patches: Patch[], margin: number): string {
  const corners = patches.flatMap((patch) => patch.corners);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top].join(" ");
}
