import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Common {
  onClick: () => void;
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  isOff?: boolean;
  isPrimary?: boolean;
}

interface Props extends Common {
  icon?: IconName;
  isPressed?: boolean;
  children: ComponentChildren;
}

export function Button({
  icon,
  isPrimary,
  isPressed,
  isOff,
  onClick,
  children,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? "button primary" : "button"}
      aria-pressed={isPressed}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: Common & { icon: IconName; label: string }): JSX.Element {
  return (
    <button
      type="button"
      class={props.isPrimary ? "button square primary" : "button square"}
      aria-label={props.label}
      title={props.label}
      aria-disabled={props.isOff}
      onClick={() => props.isOff || props.onClick()}
    >
      <Icon name={props.icon} />
    </button>
  );
}
