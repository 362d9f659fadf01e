import type { JSX } from "preact";
import { type Finding, helpInWords, type Slip } from "../engine/rust";
import { DIRECTIONS, type Letter } from "../stage/Arrows";
import { advice, bounds, coach, searchLonger, stopSearch, topic } from "../state/coach";
import { game, helpOnLine, seek } from "../state/game";
import { dailyOnBoard, lineOf } from "../state/record";
import { copy } from "../state/saving";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { useReveal } from "../ui/reveal";
import { Unproven, useIsSlow, Working } from "../ui/Search";
import { enter } from "./actions";

/** The coach names a move by its letter, which here would be taken for the key of undo or redo. */
const spelled = (text: string): string =>
  text.replace(/\b[UDLR]\b/g, (letter) => DIRECTIONS[letter as Letter]);

/** What the coach says to the open question, or how far its search has come. */
export function Answer(): JSX.Element {
  const [given, isBusy, { line, played }] = [advice.value, coach.isBusy.value, game.value];
  const isSlow = useIsSlow(isBusy);
  const help = given?.grade && helpOnLine.value && helpInWords(helpOnLine.value);
  const isAhead = given && topic.value === "review" && played < line.length;
  const daily = given?.grade && dailyOnBoard.value;
  const result = daily && lineOf(daily.problem, daily.day);
  return (
    <div class="answer" aria-busy={isBusy}>
      <div aria-live="polite">
        {given?.sentences.map((sentence, index) => (
          <p key={sentence}>
            {isAhead && index === 0 && <span class="quiet">At the end of this line: </span>}
            <Prose text={spelled(sentence)} />
          </p>
        ))}
        {help && <p>{help}</p>}
      </div>
      {given?.reach && <p class="quiet">The plots out of reach are faded.</p>}
      {given && given.slips.length > 0 && <Slips slips={given.slips} />}
      {result && (
        <Button icon="copy" onClick={() => copy("The result", result)}>
          Copy the day's result
        </Button>
      )}
      {given?.unproven && (
        <Unproven unproven={given.unproven} each="a search" onMore={searchLonger} />
      )}
      {isSlow && <Working onStop={stopSearch}>Searching…</Working>}
      {isSlow && bounds.value && <Bounds finding={bounds.value} />}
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
  const { played } = game.value;
  const chosen = useReveal<HTMLLIElement>(played + 1);
  return (
    <ul class="slips" aria-label="Moves that lost ground, the costliest first">
      {slips.map(({ index, text }) => (
        <li key={index} ref={index === played ? chosen : null}>
          <button type="button" aria-pressed={index === played} onClick={() => seek(index)}>
            {spelled(text)}
          </button>
          {index === played && (
            <Button icon="play" onClick={() => enter("watch", true)}>
              Watch the best from there
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
