import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { bringFiles, replace } from "../state/intake";
import { MOST_EDITABLE, MOST_KEPT, NO_TEXT } from "../state/texts";
import { Button } from "./Button";
import { Icon } from "./Icon";

/** Of a text too long to edit, this many characters are shown. */
const SHOWN = 2000;

interface Props {
  id: string;
  label: string;
  placeholder: string;
  box: Signal<{ name: string; text: string }>;
  /** More controls. */
  children?: ComponentChildren;
}

/** A text to type, paste, drop or open. */
export function TextBox({ id, label, placeholder, box, children }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { name, text } = box.value;
  const isLong = text.length > MOST_EDITABLE;
  const clear = (): void => {
    replace(box, NO_TEXT);
    document.getElementById(id)?.focus();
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
        id={id}
        aria-label={label}
        placeholder={placeholder}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        readOnly={isLong}
        value={isLong ? `${text.slice(0, SHOWN)}…` : text}
        onInput={({ currentTarget }) => {
          box.value = { name: "", text: currentTarget.value };
        }}
      />
      {isLong && (
        <small>
          This is the start of {text.length.toLocaleString("en")} characters, which are too many to
          edit here{text.length > MOST_KEPT && ", or to be sure of keeping through a reload"}.
        </small>
      )}
      <div class="row">
        <Button icon="file" onClick={() => picker.current?.click()}>
          Open a file
        </Button>
        {children}
        {(text || name) && <Button onClick={clear}>Clear</Button>}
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
