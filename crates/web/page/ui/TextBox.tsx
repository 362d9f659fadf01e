import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bringFiles } from "../state/intake";
import { type Box, MOST_EDITABLE, NO_TEXT } from "../state/texts";
import { Button } from "./Button";
import { Earlier } from "./Earlier";
import { Icon } from "./Icon";

/** Of a text too long to edit, this many characters are shown. */
const SHOWN = 2000;

interface Props {
  id: string;
  label: string;
  box: Box;
  /** More controls. */
  children?: ComponentChildren;
}

/** A text to type, paste, drop or open. */
export function TextBox({ id, label, box, children }: Props): JSX.Element {
  const [area, picker] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  const shown = box.text.value;
  const { name, text } = shown;
  const isLong = text.length > MOST_EDITABLE;
  useLayoutEffect(() => {
    if (!shown.isTyped) area.current?.scrollTo(0, 0);
  }, [shown]);
  const clear = (): void => {
    box.put(NO_TEXT);
    area.current?.focus();
  };
  return (
    <div class="text-box">
      {name && (
        <p class="file-name">
          <Icon name="file" />
          <bdi>{name}</bdi>
        </p>
      )}
      <textarea
        ref={area}
        id={id}
        aria-label={label}
        placeholder="Paste or drop it here"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        readOnly={isLong}
        value={isLong ? `${text.slice(0, SHOWN)}…` : text}
        onInput={({ currentTarget: { value }, inputType }) =>
          box.type(value, /Paste|Drop/.test(inputType))
        }
      />
      {isLong && <small>This is only the start of the text, which is too long to edit here.</small>}
      <div class="row">
        <Button icon="file" onClick={() => picker.current?.click()}>
          Open a file
        </Button>
        {children}
        {shown.id && <Button onClick={clear}>Clear</Button>}
        <Earlier box={box} what="texts" />
      </div>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          bringFiles(currentTarget.files ?? []);
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
