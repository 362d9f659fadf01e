import type { JSX } from "preact";
import type { Finding, Slip } from "../engine/rust";
import * as coach from "../state/coach";
import { game, seek } from "../state/timeline";
import { Prose } from "../ui/Prose";
import { Unproven, useIsSlow, Working } from "../ui/Search";
import { DIRECTIONS, type Letter } from "./Controls";

/** The coach names a move by its letter, which here would be taken for the key of undo or redo. */
const spelled = (text: string): string =>
  text.replace(/\b[UDLR]\b/g, (letter) => DIRECTIONS[letter as Letter]);

/** What the coach says to the open question, or how far its search has come. */
export function Answer(): JSX.Element {
  const isBusy = coach.coachLane.isBusy.value;
  const isSlow = useIsSlow(isBusy);
  const last = coach.reply.value;
  const advice = !isSlow && last && last.topic === coach.topic.value ? last.advice : undefined;
  return (
    <div class="answer" aria-busy={isBusy}>
      <div aria-live="polite">
        {advice?.sentences.map((sentence) => (
          <p key={sentence}>
            <Prose text={spelled(sentence)} />
          </p>
        ))}
      </div>
      {advice?.reach && <p class="quiet">The plots out of reach are faded.</p>}
      {advice && advice.slips.length > 0 && <Slips slips={advice.slips} />}
      {advice?.stop && (
        <Unproven why={advice.stop} effort={coach.effort.value} onMore={coach.searchLonger} />
      )}
      {isSlow && <Working onStop={coach.stopSearch}>Searching…</Working>}
      {isSlow && coach.progress.value && <Bounds finding={coach.progress.value} />}
    </div>
  );
}

function Bounds({ finding: { lower, best } }: { finding: Finding }): JSX.Element {
  return (
    <dl class="bounds">
      <div>
        <dt>Proven at least</dt>
        <dd>{lower}</dd>
      </div>
      <div>
        <dt>Best so far</dt>
        <dd>{best?.cost ?? "none"}</dd>
      </div>
    </dl>
  );
}

function Slips({ slips }: { slips: Slip[] }): JSX.Element {
  return (
    <>
      <ul class="slips" aria-label="Moves that lost ground">
        {slips.map(({ index, text }) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={index === game.value.played}
              onClick={() => seek(index)}
            >
              {spelled(text)}
            </button>
          </li>
        ))}
      </ul>
      <p class="quiet">Choose one to see the better move on the board.</p>
    </>
  );
}
