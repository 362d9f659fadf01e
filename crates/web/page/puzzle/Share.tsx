import type { JSX } from "preact";
import { type Export, obstacle, withMoves } from "../engine/rust";
import { addressOf } from "../state/address";
import { subject } from "../state/coach";
import { movesMade, opening } from "../state/game";
import { bestLine } from "../state/playback";
import { copy, downloadExport, downloadProof } from "../state/saving";
import { Icon, type IconName } from "../ui/Icon";
import { Item, Menu } from "../ui/Menu";
import { scene } from "./actions";

const FILES: Record<Export, [label: string, extension: string]> = {
  svg: ["Picture", "svg"],
  save: ["Cube save", "sav"],
  input: ["Input", "in"],
};

const SOLVED = " with the solution";

/** The ways to take a game away. Only those that say so hold a solution. */
export function Share(): JSX.Element {
  return (
    <Menu icon="share" title="Share">
      {(close) => <Ways close={close} />}
    </Menu>
  );
}

function Ways({ close }: { close: () => void }): JSX.Element {
  const [{ family, size, gameLink }, puzzle, own, best] = [
    scene.value,
    opening.value,
    movesMade.value,
    bestLine.value,
  ];
  const way = (icon: IconName, title: string, run: () => void, lack?: string): JSX.Element => (
    <Item
      {...{ icon, title }}
      detail={lack}
      isOff={lack !== undefined}
      onClick={() => {
        close();
        run();
      }}
    />
  );
  const link = (moves: string, suffix = ""): JSX.Element =>
    way("link", `Copy link${suffix}`, () => copy("The link", addressOf(withMoves(puzzle, moves))));
  const file = (kind: Export, moves: string, played: number, suffix = ""): JSX.Element | false => {
    const [label, extension] = FILES[kind];
    const save = (): void =>
      downloadExport(`${family}-${size}.${extension}`, withMoves(puzzle, moves), kind, played);
    return (
      (kind !== "save" || family !== "roses") &&
      way("download", label + suffix, save, obstacle(puzzle, kind))
    );
  };
  return (
    <>
      <ul class="items">
        {link(own)}
        {file("svg", own, own.length)}
        {file("save", own, own.length)}
        {file("input", "", 0)}
        {gameLink && (
          <li>
            <a class="button" href={gameLink} target="_blank" rel="noreferrer">
              <Icon name="leave" />
              Open in Cube
            </a>
          </li>
        )}
      </ul>
      <ul class="items">
        {best && link(best, SOLVED)}
        {best && file("svg", best, best.length, SOLVED)}
        {best && file("save", best, subject.value.length, SOLVED)}
        {family === "roses" && way("download", `Proof${SOLVED}`, () => downloadProof([puzzle]))}
      </ul>
      {!best && <p class="quiet">While you watch the best, its moves can be shared too.</p>}
    </>
  );
}
