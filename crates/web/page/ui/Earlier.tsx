import type { JSX } from "preact";
import type { Box, Shelved } from "../state/texts";
import { Button } from "./Button";
import { Item, Menu } from "./Menu";

/** A text is known by this many of its first characters. */
const SHOWN = 40;

export const timeOf = (at: number): string =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

function nameOf({ name, text }: Shelved): string {
  return name || text.slice(0, SHOWN).replace(/\s+/g, " ") + (text.length > SHOWN ? "…" : "");
}

/** The texts that a box has held, any of which can be brought back. */
export function Earlier({ box, what }: { box: Box; what: string }): JSX.Element | null {
  if (box.earlier.value.length === 0) return null;
  return (
    <Menu icon="history" title={`Earlier ${what}`} label={`Earlier ${what}`}>
      {(close) => (
        <>
          <ul class="items">
            {box.earlier.value.map((text) => (
              <Item
                key={text.id}
                icon="file"
                title={nameOf(text)}
                detail={`${text.isTyped ? "Typed" : "Brought"} ${timeOf(text.at)}`}
                onClick={() => {
                  close();
                  box.put(text);
                }}
              />
            ))}
          </ul>
          <Button onClick={() => box.forgetEarlier()}>Delete these from this device</Button>
        </>
      )}
    </Menu>
  );
}
