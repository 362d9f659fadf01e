import type { JSX } from "preact";
import { type Game, gameOf } from "../engine/scenes";
import { keyListener } from "../stage/keys";
import { ROLL_MS, type StageProps } from "../stage/marks";
import { OtherSides } from "../stage/Stage";
import { Table } from "../stage/Table";
import { advice, ask } from "../state/coach";
import { cursor, cursorInWords, editCell, origin } from "../state/editor";
import { beatMs, isPlaying, playOrPause, shown } from "../state/playback";
import { dailyOnBoard, dateOf } from "../state/record";
import { mode } from "../state/view";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { arrow, back, dealAgain, forward, scene, steer } from "./actions";
import { Chooser } from "./Chooser";
import { Coach } from "./Coach";
import { EditControls, PlayControls, WatchControls } from "./Controls";
import { Games } from "./Games";
import { Panel } from "./Panel";
import { Share } from "./Share";

const CONTROLS = { play: PlayControls, watch: WatchControls, edit: EditControls };

const onKey = keyListener({
  arrow,
  steer,
  letters: {
    u: back,
    r: forward,
    n: dealAgain,
    h: () => mode.value === "play" && ask("hint"),
    s: () =>
      mode.value === "edit" && scene.value.family !== "roses" && editCell(cursor.value, "start"),
  },
  select: () =>
    ({ play: undefined, watch: playOrPause, edit: () => editCell(cursor.value) })[mode.value],
});

function stageProps(): StageProps {
  const game = shown.value;
  const common = { game, origin: origin.value };
  if (mode.value === "watch") return { ...common, moveMs: 0.7 * beatMs.value };
  if (mode.value === "edit")
    return { ...common, moveMs: 0, cursor: cursor.value, onCell: editCell };
  const slip = advice.value?.slips.find(({ index }) => index === game.played);
  return {
    ...common,
    moveMs: ROLL_MS,
    onSteer: steer,
    advised: advice.value?.next ?? slip?.better,
    faulted: slip && game.line[slip.index],
    reach: advice.value?.reach ?? undefined,
  };
}

/** While a garden is edited, its best path is shown under each facing. */
function besideTheStage(): Game {
  const moves = mode.value === "edit" && scene.value.family === "roses" && advice.value?.moves;
  return moves ? gameOf({ opening: shown.value.opening, moves }) : shown.value;
}

function Status(): JSX.Element {
  const [grade, daily] = [advice.value?.grade, dailyOnBoard.value];
  return (
    <div>
      {daily && <small>The daily puzzle of {dateOf(daily.day)}</small>}
      <p class={`status ${grade ?? ""}`} aria-live={isPlaying.value ? "off" : "polite"}>
        {grade === "perfect" && <Icon name="star" />}
        {grade === "close" && <Icon name="tick" />}
        {mode.value === "edit" ? cursorInWords.value : scene.value.status}
      </p>
    </div>
  );
}

export function PuzzleView(): JSX.Element {
  const Controls = CONTROLS[mode.value];
  const toolbar = (
    <>
      <Chooser />
      <IconButton icon="deal" label="New deal" isPrimary onClick={dealAgain} />
      <Games />
      <Share />
    </>
  );
  return (
    <Table
      {...{ toolbar, onKey }}
      status={<Status />}
      stage={stageProps()}
      coach={<Coach />}
      controls={<Controls />}
    >
      <Panel />
      <OtherSides game={besideTheStage()} />
    </Table>
  );
}
