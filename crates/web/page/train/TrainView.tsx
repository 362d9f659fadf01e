import type { JSX } from "preact";
import type { Problem } from "../engine/rust";
import { openDaily, openNextDrill } from "../state/address";
import { forgetDrills } from "../state/drill";
import * as record from "../state/record";
import { copy } from "../state/saving";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";

const PROBLEMS: Problem[] = ["fleas", "roses"];

export function TrainView(): JSX.Element {
  const [day, levels] = [record.today.value, record.levels.value];
  const figures = {
    "Perfect games": record.perfectGames.value,
    "Daily streak": record.dailyStreak.value,
    "Fleas level": levels.fleas,
    "Roses level": levels.roses,
  };
  return (
    <main class="train">
      <h1 class="unseen">Train</h1>
      <section class="card">
        <h2>Drills</h2>
        <p class="quiet">
          Short puzzles that teach the rule, and get harder as you get them right.
        </p>
        <div class="row questions">
          {PROBLEMS.map((problem) => (
            <Button key={problem} icon={problem} isPrimary onClick={() => openNextDrill(problem)}>
              Drill {problem}
            </Button>
          ))}
        </div>
      </section>
      <section class="card">
        <h2>The puzzles of {record.dateOf(day)}</h2>
        <p class="quiet">They are the same for everyone. Your first finish counts.</p>
        {PROBLEMS.map((problem) => (
          <Daily key={problem} {...{ problem, day }} />
        ))}
      </section>
      <section class="card">
        <h2>Your record</h2>
        <dl class="bounds">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <p class="quiet">It stays on this device. A perfect game is one at par with no help.</p>
        <Clear />
      </section>
    </main>
  );
}

function Daily({ problem, day }: { problem: Problem; day: number }): JSX.Element {
  const line = record.lineOf(problem, day);
  return (
    <div class="row questions">
      <Button icon={problem} isPrimary={!line} onClick={() => openDaily(problem, day)}>
        Daily {problem}
      </Button>
      {line && (
        <>
          <Button icon="copy" onClick={() => copy("The result", line)}>
            Copy result<span class="unseen"> of {problem}</span>
          </Button>
          <p>{record.resultOf(problem, day)}</p>
        </>
      )}
    </div>
  );
}

function Clear(): JSX.Element {
  return (
    <Menu icon="restart" title="Clear the record?" label="Clear the record">
      {(close) => (
        <>
          <p>The figures and the daily results go for good. Your games stay.</p>
          <Button
            onClick={() => {
              close();
              record.clearRecord();
              forgetDrills();
            }}
          >
            Clear it
          </Button>
        </>
      )}
    </Menu>
  );
}
