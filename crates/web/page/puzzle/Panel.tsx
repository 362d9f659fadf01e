import type { JSX } from "preact";
import { sceneOf } from "../engine/scenes";
import { Arrows } from "../stage/Arrows";
import { game, restart } from "../state/game";
import { SPEEDS, speed } from "../state/playback";
import { type Mode, mode, watchesFromHere } from "../state/view";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { arrow, enter, scene } from "./actions";
import { Question } from "./Controls";
import { MoveList, OtherLines } from "./MoveList";

/** The choice of mode, and the controls of that mode that need not be in view with the board. */
export function Panel(): JSX.Element {
  return (
    <>
      <Choice<Mode>
        label="Mode"
        chosen={mode.value}
        onChoose={enter}
        options={[
          ["play", "Play"],
          ["watch", "Watch the best"],
          ["edit", "Edit"],
        ]}
      />
      {mode.value === "play" && <Playing />}
      {mode.value === "watch" && <Watching />}
    </>
  );
}

function Playing(): JSX.Element {
  const [{ family, isFinished, exits }, { played }] = [scene.value, game.value];
  const prospect = family === "roses" ? "Score in reach" : "Moves left";
  return (
    <>
      <div class="heading">
        <Button icon="restart" isOff={played === 0} onClick={restart}>
          Restart
        </Button>
        <Arrows exits={exits} onMove={arrow} />
      </div>
      <div class="row questions">
        <Question about="prospect" icon="goal" label={prospect} isOff={isFinished} />
        <Button icon="play" isOff={isFinished || played === 0} onClick={() => enter("watch", true)}>
          Best from here
        </Button>
        {family === "roses" && <Question about="whyNotFewer" icon="help" label="Why not fewer?" />}
      </div>
      <MoveList />
      <OtherLines />
    </>
  );
}

function Watching(): JSX.Element {
  const { played } = game.value;
  return (
    <>
      {played > 0 && !sceneOf(game.value).isFinished && (
        <Choice
          label="Where the best moves start"
          chosen={watchesFromHere.value}
          onChoose={(isFromHere) => enter("watch", isFromHere)}
          options={[
            [false, "From the start"],
            [true, `From move ${played}`],
          ]}
        />
      )}
      <Choice
        label="Speed"
        chosen={speed.value}
        onChoose={(next) => {
          speed.value = next;
        }}
        options={SPEEDS.map((it) => [it, `${it}×`])}
      />
      <MoveList />
    </>
  );
}
