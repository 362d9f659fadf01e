import type { JSX } from "preact";
import { array, parser, string } from "valibot";
import { problemOf } from "../engine/scenes";
import { openNextDrill, resume } from "../state/address";
import { topic } from "../state/coach";
import { remark } from "../state/editor";
import { game, previous } from "../state/game";
import { mode } from "../state/view";
import { lasting } from "../storage/small";
import { Button } from "../ui/Button";
import { Answer } from "./Answer";
import { scene } from "./actions";

/** The families whose rule has been read. */
const known = lasting("rules-read", [], parser(array(string())));

/** The answer to the open question, or else what helps to get started. */
export function Coach(): JSX.Element {
  const isEditing = mode.value === "edit";
  return (
    <>
      <Answer />
      {isEditing && (
        <p class="quiet" aria-live="polite">
          {remark.value || "Click a cell, or use the arrow keys and Space."}
        </p>
      )}
      {!topic.value && <Welcome />}
    </>
  );
}

function Welcome(): JSX.Element {
  const [{ family, rule }, left, isFresh] = [scene.value, previous.value, game.value.played === 0];
  const read = (): void => {
    known.value = [...known.value, family];
  };
  const isNew = !known.value.includes(family);
  return (
    <>
      <p class={isNew ? "rule" : "quiet"}>
        {isNew ? rule : "Swipe, tap the way to go, or use the arrow keys."}
      </p>
      <div class="row">
        {isNew && <Button onClick={read}>Got it</Button>}
        {isFresh && left && (
          <Button icon="undo" onClick={() => resume(left)}>
            The previous puzzle
          </Button>
        )}
        {isNew && !left && (
          <Button isPrimary onClick={() => openNextDrill(problemOf(scene.value))}>
            Learn by drills
          </Button>
        )}
      </div>
    </>
  );
}
