import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sceneOf } from "../engine/scenes";
import { resume } from "../state/address";
import { asLeft, opening } from "../state/game";
import { recent } from "../state/kept";
import { dateOf } from "../state/record";
import { Button } from "../ui/Button";
import { timeOf } from "../ui/Earlier";
import { Item, Menu } from "../ui/Menu";
import { nameOf } from "./Chooser";

/** The list starts this long, and grows when it is asked to. */
const FIRST_SHOWN = 8;

/** The games that are kept, the latest first. */
export function Games(): JSX.Element {
  return (
    <Menu icon="history" title="Recent games">
      {(close) => <List onChosen={close} />}
    </Menu>
  );
}

function List({ onChosen }: { onChosen: () => void }): JSX.Element {
  const [count, setCount] = useState(FIRST_SHOWN);
  return (
    <>
      <ul class="items">
        {recent.value.slice(0, count).map(([puzzle, { at, day }]) => {
          const scene = sceneOf(asLeft(puzzle));
          return (
            <Item
              key={puzzle}
              icon={scene.family}
              title={`${nameOf(scene)}: ${scene.status}`}
              detail={day === null ? timeOf(at) : `The daily puzzle of ${dateOf(day)}`}
              isCurrent={puzzle === opening.value}
              onClick={() => {
                onChosen();
                resume(puzzle);
              }}
            />
          );
        })}
      </ul>
      {count < recent.value.length && (
        <Button onClick={() => setCount(4 * count)}>Show older games</Button>
      )}
    </>
  );
}
