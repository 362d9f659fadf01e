import { type JSX, render } from "preact";
import { CheckView } from "./check/CheckView";
import { PuzzleView } from "./puzzle/PuzzleView";
import { SolveView } from "./solve/SolveView";
import { keepAddress } from "./state/address";
import { coach } from "./state/coach";
import { listenForTexts } from "./state/intake";
import { view } from "./state/view";
import { DrillView } from "./train/DrillView";
import { TrainView } from "./train/TrainView";
import { BrokenLink } from "./ui/BrokenLink";
import { Header } from "./ui/Header";
import { News } from "./ui/Notices";

const VIEWS = {
  puzzle: PuzzleView,
  train: TrainView,
  drill: DrillView,
  solve: SolveView,
  check: CheckView,
  broken: BrokenLink,
};

function Page(): JSX.Element {
  const View = VIEWS[view.value];
  return (
    <>
      <Header />
      <View />
      <News />
    </>
  );
}

keepAddress();
listenForTexts();
document.getElementById("waiting")?.remove();
render(<Page />, document.body.appendChild(document.createElement("div")));
coach.lane.warm();
