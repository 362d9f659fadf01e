import type { JSX } from "preact";
import { broken, goTo } from "../state/address";
import { Button } from "./Button";
import { Callout } from "./Callout";
import { Prose } from "./Prose";

export function BrokenLink(): JSX.Element {
  return (
    <main>
      <h1>This link cannot be opened</h1>
      <Callout tone="bad" title="What is wrong with it">
        <p class="sentence">
          <Prose text={`${broken.value.why}.`} />
        </p>
        <p>It is still in the address bar, where you can mend it.</p>
        <Button onClick={() => goTo("puzzle")}>Play another puzzle</Button>
      </Callout>
    </main>
  );
}
