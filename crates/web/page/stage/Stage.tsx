import type { JSX } from "preact";
import { type Game, sceneOf } from "../engine/scenes";
import { Board } from "./Board";
import { Facings } from "./Facings";
import { Garden } from "./Garden";
import type { StageProps } from "./marks";
import { Net } from "./Net";
import { usePlayhead } from "./playhead";

/** Any puzzle, which moves smoothly to the position that it is given. */
export function Stage(props: StageProps): JSX.Element {
  const { game } = props;
  const head = usePlayhead(game, props.moveMs);
  // A roll is drawn from the scene before it, and a step from the scene after it.
  const played = sceneOf(game).stage.kind === "garden" ? Math.ceil(head) : Math.floor(head);
  const scene = sceneOf({ ...game, played });
  if (scene.stage.kind === "garden") {
    return (
      <Garden
        key={props.origin ?? game.opening}
        {...props}
        scene={scene}
        stage={scene.stage}
        share={1 - (played - head)}
      />
    );
  }
  const roll = { letter: game.line[played], share: head - played };
  return <Board {...props} scene={scene} stage={scene.stage} roll={roll} />;
}

/** What the stage cannot show: the hidden faces, or each facing by itself. */
export function OtherSides({ game }: { game: Game }): JSX.Element {
  const { stage, family } = sceneOf(game);
  return stage.kind === "garden" ? (
    <Facings opening={game.opening} stage={stage} />
  ) : (
    <Net stage={stage} hasFleas={family === "fleas"} />
  );
}

/** A puzzle that is only looked at. */
export function Preview({ game }: { game: Game }): JSX.Element {
  const { title, size } = sceneOf(game);
  return (
    <section class="stage preview" aria-label={`A picture of ${title}, size ${size}`}>
      <Stage game={game} moveMs={0} />
    </section>
  );
}
