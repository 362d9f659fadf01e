// The bar that is always in view with the board, in each mode.

import type { JSX } from "preact";
import type { Tool, Topic } from "../engine/rust";
import { showTheTable } from "../stage/Table";
import { ask, topic } from "../state/coach";
import { canRedoEdit, canUndoEdit, tool } from "../state/editor";
import { canRedo, canUndo, game } from "../state/game";
import { bestLine, isPlaying, playOrPause, scrub, shown } from "../state/playback";
import { Button, IconButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import type { IconName } from "../ui/Icon";
import { back, enter, forward, scene } from "./actions";

/** A button that asks the coach, or puts the answer away. */
export function Question(props: {
  about: Topic;
  icon: IconName;
  label: string;
  isOff?: boolean;
}): JSX.Element {
  const isOpen = topic.value === props.about;
  const press = (): void => {
    ask(props.about);
    showTheTable();
  };
  return (
    <Button
      icon={props.icon}
      isPressed={isOpen}
      isPrimary={props.about === "review" && topic.value === "par"}
      isOff={props.isOff === true && !isOpen}
      onClick={press}
    >
      {props.label}
    </Button>
  );
}

export function PlayControls(): JSX.Element {
  return (
    <>
      <IconButton icon="undo" label="Undo" isOff={!canUndo.value} onClick={back} />
      <IconButton icon="redo" label="Redo" isOff={!canRedo.value} onClick={forward} />
      <Question about="hint" icon="hint" label="Hint" isOff={scene.value.isFinished} />
      <Question about="review" icon="review" label="Review" isOff={game.value.line === ""} />
    </>
  );
}

const BackToPlay = (): JSX.Element => (
  <IconButton icon="close" label="Back to the game" onClick={() => enter("play")} />
);

export function WatchControls(): JSX.Element {
  const [{ played }, { length }] = [shown.value, bestLine.value];
  const [icon, label] = isPlaying.value
    ? (["pause", "Pause"] as const)
    : (["play", "Play the moves"] as const);
  return (
    <>
      <IconButton
        icon="back"
        label="Step back"
        isOff={played === 0 || length === 0}
        onClick={back}
      />
      <IconButton icon={icon} label={label} isPrimary isOff={length === 0} onClick={playOrPause} />
      <IconButton icon="forward" label="Step forward" isOff={played >= length} onClick={forward} />
      <input
        type="range"
        aria-label="Moves made"
        max={length}
        value={played}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
      <BackToPlay />
    </>
  );
}

export function EditControls(): JSX.Element {
  const { family } = scene.value;
  return (
    <>
      <IconButton icon="undo" label="Undo" isOff={!canUndoEdit.value} onClick={back} />
      <IconButton icon="redo" label="Redo" isOff={!canRedoEdit.value} onClick={forward} />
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
      <BackToPlay />
    </>
  );
}
