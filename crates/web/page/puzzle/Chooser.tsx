import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Family, menu } from "../engine/rust";
import { newDeal } from "../state/address";
import { messageOf } from "../state/notice";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { dealAgain, scene } from "./actions";

const MENU = menu();
const offerOf = (family: Family): (typeof MENU)[number] | undefined =>
  MENU.find((offer) => offer.family === family);
const spelled = (size: string): string => size.replace("x", " × ");

/** Which puzzle to play, and at what size. */
export function Chooser(): JSX.Element {
  const { family, size } = scene.value;
  const [isSizing, setIsSizing] = useState(false);
  const close = (): void => setIsSizing(false);
  return (
    <div class="chooser">
      <Choice
        label="Puzzle"
        chosen={family}
        onChoose={(next) => next === family || newDeal(next, offerOf(next)?.usual ?? "")}
        options={MENU.map(({ family }) => [
          family,
          <>
            <Icon name={family} />
            {family.charAt(0).toUpperCase() + family.slice(1)}
          </>,
        ])}
      />
      <div class="row">
        <Button onClick={() => setIsSizing(true)}>
          Size {spelled(size)}
          <Icon name="open" />
        </Button>
        <Button icon="deal" isPrimary onClick={dealAgain}>
          New deal
        </Button>
      </div>
      <Dialog title="Choose a size" isOpen={isSizing} onClose={close}>
        <Sizes onDealt={close} />
      </Dialog>
    </div>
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
