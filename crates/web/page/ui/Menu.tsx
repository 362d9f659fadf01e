import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { Icon, type IconName } from "./Icon";

interface Props {
  title: string;
  icon: IconName;
  /** The words on its button. With none, the button has only the icon. */
  label?: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Menu({ title, icon, label, children }: Props): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (isOpen ? dialog.current?.showModal() : undefined), [isOpen]);
  const [open, close] = [(): void => setIsOpen(true), (): void => dialog.current?.close()];
  return (
    <>
      {label ? (
        <Button icon={icon} onClick={open}>
          <span>{label}</span>
          <Icon name="open" />
        </Button>
      ) : (
        <IconButton icon={icon} label={title} onClick={open} />
      )}
      {isOpen && (
        // Its contents fill it, so only a press on the backdrop has the dialog as its target.
        // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
        <dialog
          ref={dialog}
          aria-label={title}
          onClose={() => setIsOpen(false)}
          onClick={({ target }) => target === dialog.current && close()}
        >
          <section class="card">
            <div class="heading">
              <h2>{title}</h2>
              <IconButton icon="close" label="Close" onClick={close} />
            </div>
            {children(close)}
          </section>
        </dialog>
      )}
    </>
  );
}

/** One of a list of things to choose, with a line about it. */
export function Item(props: {
  icon: IconName;
  title: string;
  detail?: string | undefined;
  isOff?: boolean;
  isCurrent?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <li>
      <button
        type="button"
        class="button"
        aria-disabled={props.isOff}
        aria-current={props.isCurrent}
        onClick={() => props.isOff || props.onClick()}
      >
        <Icon name={props.icon} />
        <span>
          <bdi>{props.title}</bdi> {props.detail && <small>{props.detail}</small>}
        </span>
      </button>
    </li>
  );
}
