// Changing the puzzle, by pointer or with a cursor.

import { computed, signal } from "@preact/signals";
import { beside, describeCell, edited, type Tool } from "../engine/rust";
import { sceneOf } from "../engine/scenes";
import { begin, opening } from "./timeline";

export const tool = signal<Tool>("paint");

const stage = computed(() => sceneOf({ opening: opening.value, line: "", played: 0 }).stage);
const cells = computed(() =>
  stage.value.kind === "garden" ? stage.value.side ** 2 : stage.value.cells.length,
);

/** Where the cursor was put, on a puzzle of so many cells. */
const placed = signal({ cell: 0, of: 0 });

export const cursor = computed(() =>
  placed.value.of === cells.value ? placed.value.cell : Math.floor(cells.value / 2),
);

export const cursorInWords = computed(() => describeCell(opening.value, cursor.value));

export function moveCursor(letter: string): void {
  placed.value = { cell: beside(opening.value, cursor.value, letter), of: cells.value };
}

export function editCell(cell: number, using: Tool = tool.value): void {
  placed.value = { cell, of: cells.value };
  const changed = edited(opening.value, cell, using);
  if (changed !== opening.value) begin({ opening: changed, moves: "" });
}
