import type { JSX } from "preact";
import type { Topic } from "../engine/rust";
import { ask, topic } from "../state/coach";
import { SPEEDS, speed } from "../state/playback";
import { game } from "../state/timeline";
import { type Mode, mode } from "../state/view";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import type { IconName } from "../ui/Icon";
import { Answer } from "./Answer";
import { scene } from "./actions";

/** Space would press the button again, where it should now act on the stage. */
function enter(next: Mode): void {
  mode.value = next;
  if (next === "play") return;
  document.getElementById("stage")?.focus({ preventScroll: true });
  document.querySelector(".table")?.scrollIntoView({ block: "nearest" });
}

/** The choice of mode, and what the solver has to say in it. */
export function Panel(): JSX.Element {
  return (
    <section class="card panel" aria-label="Coach">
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
      {mode.value === "play" && <Questions />}
      <Answer />
      {mode.value === "watch" && (
        <Choice
          label="Speed"
          chosen={speed.value}
          onChoose={(next) => {
            speed.value = next;
          }}
          options={SPEEDS.map((it) => [it, `${it}×`])}
        />
      )}
    </section>
  );
}

function Questions(): JSX.Element {
  const { family, isFinished } = scene.value;
  const question = (it: Topic, icon: IconName, label: string, isOff = false): JSX.Element => (
    <Button
      icon={icon}
      isPressed={topic.value === it}
      isPrimary={it === "review" && isFinished && topic.value !== it}
      isOff={isOff && topic.value !== it}
      onClick={() => ask(it)}
    >
      {label}
    </Button>
  );
  return (
    <div class="questions">
      {question("hint", "hint", "Hint", isFinished)}
      {question(
        "prospect",
        "goal",
        family === "roses" ? "Best from here" : "Moves left",
        isFinished,
      )}
      {question("review", "review", "Review", game.value.played === 0)}
      {family === "roses" && question("whyNotFewer", "help", "Why not fewer?")}
    </div>
  );
}
