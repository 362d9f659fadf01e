import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Family, menu, type Scene } from "../engine/rust";
import { newDeal, resume } from "../state/address";
import { latestOf } from "../state/game";
import { messageOf } from "../state/notice";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { Prose } from "../ui/Prose";
import { scene } from "./actions";

const MENU = menu();
const offerOf = (family: Family): (typeof MENU)[number] | undefined =>
  MENU.find((offer) => offer.family === family);
const spelled = (size: string): string => size.replace("x", " × ");
const capitalised = (family: Family): string => family.charAt(0).toUpperCase() + family.slice(1);

export const nameOf = ({ family, size }: Scene): string =>
  `${capitalised(family)} ${spelled(size)}`;

/** Goes on with the last game of that family, if there is one. */
function turnTo(family: Family): void {
  const latest = latestOf(family);
  if (latest) resume(latest);
  else newDeal(family, offerOf(family)?.usual ?? "");
}

/** Which puzzle to play, and at what size. */
export function Chooser(): JSX.Element {
  const chosen = scene.value.family;
  return (
    <Menu icon={chosen} title="Choose a puzzle" label={nameOf(scene.value)}>
      {(close) => (
        <>
          <div class="families">
            {MENU.map(({ family }) => (
              <Button
                key={family}
                icon={family}
                isPressed={family === chosen}
                onClick={() => {
                  close();
                  if (family !== chosen) turnTo(family);
                }}
              >
                {capitalised(family)}
              </Button>
            ))}
          </div>
          <h3>Deal {capitalised(chosen)} at another size</h3>
          <Sizes onDealt={close} />
        </>
      )}
    </Menu>
  );
}

function Sizes({ onDealt }: { onDealt: () => void }): JSX.Element {
  const { family, size } = scene.value;
  const [typed, setTyped] = useState(size);
  const [refusal, setRefusal] = useState("");
  const choose = (next: string): void => {
    try {
      newDeal(family, next);
      onDealt();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    choose(typed);
  };
  return (
    <>
      <div class="row">
        {offerOf(family)?.sizes.map((it) => (
          <Button key={it} isPressed={it === size} onClick={() => choose(it)}>
            {spelled(it)}
          </Button>
        ))}
      </div>
      <form class="row" onSubmit={submit}>
        <label for="size">Any other</label>
        <input
          id="size"
          type="text"
          size={7}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Deal
        </button>
      </form>
      <p class="sentence refusal" role="alert">
        <Prose text={refusal} />
      </p>
    </>
  );
}
