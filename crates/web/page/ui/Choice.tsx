import type { ComponentChildren, JSX } from "preact";

interface Props<Value> {
  label: string;
  options: [Value, ComponentChildren][];
  chosen: Value;
  onChoose: (value: Value) => void;
}

/** One of a few. They are buttons, as radio buttons would take the arrow keys from the game. */
export function Choice<Value>({ label, options, chosen, onChoose }: Props<Value>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([value, name]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
