import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sceneOf } from "../engine/scenes";
import type { StageProps } from "./marks";
import { Faces } from "./Net";
import { Stage } from "./Stage";

interface Props {
  toolbar: ComponentChildren;
  status: ComponentChildren;
  stage: StageProps;
  coach: ComponentChildren;
  controls: ComponentChildren;
  onKey: (event: KeyboardEvent) => void;
  /** What may be below the edge of a small screen. */
  children: ComponentChildren;
}

/** Brings the board into view, for a control that may be far below it. */
export function showTheTable(): void {
  scrollTo({ top: 0 });
}

/** The screen on which a puzzle is played. All but its children fit a phone together. */
export function Table({
  toolbar,
  status,
  stage,
  coach,
  controls,
  onKey,
  children,
}: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const takeFocus = (): void => board.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    // The button that led here from another screen has gone, and the focus with it.
    if (document.activeElement === document.body && navigator.userActivation.isActive) takeFocus();
    showTheTable();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onKey]);
  // A button that is clicked, and not pressed by a key, would otherwise take the next Space.
  const click = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && target.closest("button")) takeFocus();
  };
  const scene = sceneOf(stage.game);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears of clicks on buttons
    <main class="puzzle" onClick={click}>
      <div class="table">
        <h1 class="unseen">{scene.title}</h1>
        <div class="toolbar">{toolbar}</div>
        <div class="score">
          {status}
          {scene.stage.kind === "rolling" && (
            <Faces stage={scene.stage} hasFleas={scene.family === "fleas"} />
          )}
        </div>
        <div
          ref={board}
          id="stage"
          class={`card stage ${stage.onSteer ? "play" : stage.onCell ? "edit" : "watch"}`}
          role="application"
          aria-label="The board, which takes the arrow keys"
          aria-describedby="rule"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader passes keys to it
          tabIndex={0}
        >
          <Stage {...stage} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may have to be scrolled */}
        <section class="coach" aria-label="Coach" tabIndex={0}>
          {coach}
        </section>
        <div class="controls">{controls}</div>
      </div>
      <div class="more">
        {children}
        <details>
          <summary>The rules of {scene.title}</summary>
          <p id="rule">{scene.rule}</p>
        </details>
      </div>
    </main>
  );
}
