// Which screen is up.

import { stored } from "./stored";

export type View = "puzzle" | "solve" | "check";
export type Mode = "play" | "watch" | "edit";

export const view = stored<View>("view", "puzzle");
export const mode = stored<Mode>("mode", "play");
