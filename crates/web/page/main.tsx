import { type JSX, render } from "preact";
import { CheckView } from "./check/CheckView";
import { PuzzleView } from "./puzzle/PuzzleView";
import { SolveView } from "./solve/SolveView";
import { keepAddress } from "./state/address";
import { coachLane } from "./state/coach";
import { listenForTexts } from "./state/intake";
import { view } from "./state/view";
import { Header } from "./ui/Header";
import { Toast } from "./ui/Toast";

const VIEWS = { puzzle: PuzzleView, solve: SolveView, check: CheckView };

function Page(): JSX.Element {
  const View = VIEWS[view.value];
  return (
    <>
      <Header />
      <View />
      <Toast />
    </>
  );
}

keepAddress();
listenForTexts();
document.getElementById("waiting")?.remove();
render(<Page />, document.body.appendChild(document.createElement("div")));
coachLane.warm();
