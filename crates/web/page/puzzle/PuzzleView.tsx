import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Game, gameOf, sceneOf } from "../engine/scenes";
import type { StageProps } from "../stage/marks";
import { OtherSides, Stage } from "../stage/Stage";
import { advice, reply } from "../state/coach";
import { cursor, cursorInWords, editCell } from "../state/editor";
import { beatMs, isPlaying, shown } from "../state/playback";
import { mode } from "../state/view";
import { Icon } from "../ui/Icon";
import { scene, steer } from "./actions";
import { Chooser } from "./Chooser";
import { EditControls, PlayControls, WatchControls } from "./Controls";
import { onKey } from "./keys";
import { MoveList } from "./MoveList";
import { Panel } from "./Panel";
import { TakeAway } from "./TakeAway";

/** As in the game Cube. */
const ROLL_MS = 130;

const CONTROLS = { play: PlayControls, watch: WatchControls, edit: EditControls };

function stageProps(): StageProps {
  const game = shown.value;
  if (mode.value === "watch") return { game, moveMs: 0.7 * beatMs.value };
  if (mode.value === "edit") return { game, moveMs: 0, cursor: cursor.value, onCell: editCell };
  const slip = advice.value?.slips.find(({ index }) => index === game.played);
  return {
    game,
    moveMs: ROLL_MS,
    onSteer: steer,
    advised: advice.value?.next ?? slip?.better,
    faulted: slip && game.line[slip.index],
    reach: advice.value?.reach ?? undefined,
  };
}

/** While a garden is edited, the last best path that was found is shown under each facing. */
function besideTheStage(): Game {
  const [{ family, size }, last] = [scene.value, reply.value];
  if (mode.value !== "edit" || family !== "roses" || !last?.advice.moves) return shown.value;
  const fits = sceneOf(gameOf({ opening: last.subject, moves: "" })).size === size;
  return fits ? gameOf({ opening: shown.value.opening, moves: last.advice.moves }) : shown.value;
}

export function PuzzleView(): JSX.Element {
  useLayoutEffect(() => {
    // The button that led here from another screen has gone, and the focus with it.
    if (document.activeElement === document.body && navigator.userActivation.isActive) {
      document.getElementById("stage")?.focus();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const { title, rule, status, isFinished } = scene.value;
  const Controls = CONTROLS[mode.value];
  return (
    <main class="puzzle">
      <Chooser />
      <div class="intro">
        <h1>{title}</h1>
        <p id="rule">{rule}</p>
      </div>
      <div class="card table">
        <p
          class={isFinished ? "status finished" : "status"}
          aria-live={isPlaying.value ? "off" : "polite"}
        >
          {isFinished && <Icon name="tick" />}
          {mode.value === "edit" ? cursorInWords.value : status}
        </p>
        <div
          id="stage"
          class={`stage ${mode.value}`}
          role="application"
          aria-label="The board, which takes the arrow keys"
          aria-describedby="rule"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader passes keys to it
          tabIndex={0}
        >
          <Stage {...stageProps()} />
        </div>
        {mode.value === "edit" && (
          <p class="by-the-stage" aria-hidden="true">
            {advice.value?.sentences[0] ?? "Searching…"}
          </p>
        )}
        <Controls />
        <MoveList />
      </div>
      <div class="side">
        <OtherSides game={besideTheStage()} />
        <Panel />
        <TakeAway />
      </div>
    </main>
  );
}
