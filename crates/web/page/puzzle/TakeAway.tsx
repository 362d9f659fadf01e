import type { JSX } from "preact";
import type { Export } from "../engine/rust";
import { linkOf } from "../engine/scenes";
import { addressOf } from "../state/address";
import { shown } from "../state/playback";
import { copy, downloadExport, downloadProof } from "../state/saving";
import { mode } from "../state/view";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { scene } from "./actions";

const FILES: Record<Export, [label: string, extension: string]> = {
  svg: ["SVG", "svg"],
  input: ["Input", "in"],
  save: ["Cube save", "sav"],
};

/** The moves that were made or, while the best are watched, all of those. */
function link(): string {
  const game = shown.value;
  return linkOf(mode.value === "watch" ? { ...game, played: game.line.length } : game);
}

export function TakeAway(): JSX.Element {
  const { family, size, exports, gameLink } = scene.value;
  const file = (kind: Export): JSX.Element => {
    const [label, extension] = FILES[kind];
    const save = (): void => downloadExport(`${family}-${size}.${extension}`, link(), kind);
    return (
      <Button key={kind} icon="download" onClick={save}>
        {label}
      </Button>
    );
  };
  return (
    <section class="take-away">
      <h2>Take it away</h2>
      <div class="row">
        <Button icon="link" onClick={() => copy("The link", addressOf(link()))}>
          Copy link
        </Button>
        {exports.map(file)}
        {family === "roses" && (
          <Button icon="download" onClick={() => downloadProof([shown.value.opening])}>
            Proof
          </Button>
        )}
        {gameLink && (
          <a class="button" href={gameLink} target="_blank" rel="noreferrer">
            <Icon name="leave" />
            Open in Cube
          </a>
        )}
      </div>
    </section>
  );
}
