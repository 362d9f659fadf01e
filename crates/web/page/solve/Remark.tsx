import type { JSX } from "preact";
import type { Message, Place } from "../engine/rust";
import { input } from "../state/cases";
import { MOST_EDITABLE } from "../state/texts";
import { Button } from "../ui/Button";
import { Callout, Located } from "../ui/Callout";

/** Selects the character at `place` in the input's box. */
function showInText({ line, column }: Place): void {
  const box = document.getElementById("input");
  if (!(box instanceof HTMLTextAreaElement)) return;
  const lines = box.value.split("\n");
  const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const start = [...lines.slice(0, line - 1), before].join("\n").length;
  box.focus();
  box.setSelectionRange(start, start + 1);
  box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
  const widest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  box.scrollLeft = (box.scrollWidth * column) / widest - box.clientWidth / 2;
}

/** An error or a warning about the input. */
export function Remark({ message, isError }: { message: Message; isError: boolean }): JSX.Element {
  const { place } = message;
  const where = place ? ` at line ${place.line}, column ${place.column}` : "";
  return (
    <Callout tone={isError ? "bad" : "warning"} title={(isError ? "Error" : "Warning") + where}>
      <Located message={message} />
      {place && input.text.value.text.length <= MOST_EDITABLE && (
        <Button onClick={() => showInText(place)}>Show in the text</Button>
      )}
    </Callout>
  );
}
