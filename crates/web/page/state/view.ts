// Which screen is up.

import { signal } from "@preact/signals";
import { boolean, parser, picklist } from "valibot";
import { perTab } from "../storage/small";

export type View = "puzzle" | "train" | "drill" | "solve" | "check" | "broken";
export type Mode = "play" | "watch" | "edit";

export const view = signal<View>("puzzle");
export const mode = perTab<Mode>("mode", "play", parser(picklist(["play", "watch", "edit"])));

/** Whether the best moves that are watched follow the player's own, or start from the opening. */
export const watchesFromHere = perTab("from-here", false, parser(boolean()));
