import type { JSX } from "preact";
import type { Walked } from "../engine/rust";
import { whole } from "./camera";
import { Path } from "./Path";
import { Plots } from "./Plots";

/** The path under each of the four facings, with what it tramples. */
export function Facings({ opening, stage }: { opening: string; stage: Walked }): JSX.Element {
  const { side, facings } = stage;
  return (
    <div>
      <ul class="facings" aria-label="Roses trampled under each facing">
        {facings.map((facing, turns) => (
          <li key={facing.name} class={facing.isWorst ? "worst" : undefined}>
            <Plots opening={opening} side={side} window={whole(side)}>
              <Path facing={facing} turns={turns} />
            </Plots>
            <span>Facing {facing.name}</span>{" "}
            <strong>
              {facing.trampled} {facing.isWorst && <small>worst</small>}
            </strong>
          </li>
        ))}
      </ul>
      <p class="quiet legend">
        On the board, the other three facings are dotted. A number on a rose is the steps onto it.
      </p>
    </div>
  );
}
