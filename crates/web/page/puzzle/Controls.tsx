// The bar under the stage, in each mode.

import type { JSX } from "preact";
import type { Tool } from "../engine/rust";
import { tool } from "../state/editor";
import { isPlaying, playOrPause, scrub, shown } from "../state/playback";
import { canRedo, canUndo, hasNextGame, hasPreviousGame, restart } from "../state/timeline";
import { IconButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { arrow, back, forward, scene } from "./actions";

export const DIRECTIONS = { L: "left", U: "up", D: "down", R: "right" } as const;
export type Letter = keyof typeof DIRECTIONS;

export function PlayControls(): JSX.Element {
  const isOpen = (letter: string): boolean =>
    scene.value.exits.some((exit) => exit.letter === letter && exit.isOpen);
  return (
    <div class="controls">
      <div class="row">
        <IconButton icon="undo" label="Undo" isOff={!canUndo.value} onClick={back} />
        <IconButton icon="redo" label="Redo" isOff={!canRedo.value} onClick={forward} />
        <IconButton
          icon="restart"
          label="Restart"
          isOff={shown.value.played === 0}
          onClick={restart}
        />
      </div>
      <div class="row">
        {(Object.keys(DIRECTIONS) as Letter[]).map((letter) => (
          <IconButton
            key={letter}
            icon={letter}
            label={`Move ${DIRECTIONS[letter]}`}
            isOff={!isOpen(letter)}
            onClick={() => arrow(letter)}
          />
        ))}
      </div>
    </div>
  );
}

export function WatchControls(): JSX.Element {
  const { line, played } = shown.value;
  const [icon, label] = isPlaying.value
    ? (["pause", "Pause"] as const)
    : (["play", "Play the moves"] as const);
  return (
    <div class="controls">
      <div class="row">
        <IconButton icon="back" label="Step back" isOff={played === 0} onClick={back} />
        <IconButton icon={icon} label={label} isPrimary isOff={line === ""} onClick={playOrPause} />
        <IconButton
          icon="forward"
          label="Step forward"
          isOff={played === line.length}
          onClick={forward}
        />
      </div>
      <input
        type="range"
        aria-label="Moves made"
        max={line.length}
        value={played}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function EditControls(): JSX.Element {
  const { family } = scene.value;
  return (
    <div class="controls">
      <div class="row">
        <IconButton icon="undo" label="Undo" isOff={!hasPreviousGame.value} onClick={back} />
        <IconButton icon="redo" label="Redo" isOff={!hasNextGame.value} onClick={forward} />
      </div>
      {family !== "roses" && (
        <Choice<Tool>
          label="What a click places"
          chosen={tool.value}
          onChoose={(next) => {
            tool.value = next;
          }}
          options={[
            ["paint", family === "fleas" ? "Flea" : "Paint"],
            ["start", "Start"],
          ]}
        />
      )}
    </div>
  );
}
