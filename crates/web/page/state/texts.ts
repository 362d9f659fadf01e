// The texts that the user types, pastes or drops. A box keeps each that it has held.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { maxBytes } from "../engine/rust";
import { Shelf } from "../storage/bulk";
import { fittingIn } from "../storage/fitting";
import { perTab } from "../storage/small";

const TEXT = v.object({
  /** A text never changes, so this can stand for it. */
  id: v.string(),
  /** The name of its file, if it came from one. */
  name: v.string(),
  text: v.string(),
  /** A file's own bytes, in which the readers can tell what is wrong with its encoding. */
  bytes: v.optional(v.instance(Uint8Array)),
  isTyped: v.boolean(),
});
const SHELVED = v.object({ ...TEXT.entries, box: v.string(), at: v.number() });

export type Text = v.InferOutput<typeof TEXT>;
export type Shelved = v.InferOutput<typeof SHELVED>;

export const NO_TEXT: Text = { id: "", name: "", text: "", isTyped: false };

/** A text box is slow with more characters than this. */
export const MOST_EDITABLE = 100_000;

/** Each box keeps this many texts, and of those that are too long to edit this many characters. */
const MOST_TEXTS = 30;
const ROOM_FOR_LONG = 36 << 20;

export function textOf(text: string, facts: Partial<Text> = {}): Text {
  return { ...NO_TEXT, id: crypto.getRandomValues(new Uint32Array(2)).join("-"), text, ...facts };
}

export const bytesOf = (text: Text): Uint8Array =>
  text.bytes ?? new TextEncoder().encode(text.text);

/** Of a file past the limit, it reads only enough to be refused. */
export async function readFile(file: File): Promise<Text> {
  const start = file.slice(0, maxBytes() + 1);
  // Unlike `Blob.text`, this goes by a byte order mark, such as PowerShell's `>` writes.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`“${file.name}” cannot be read. Is it a folder?`));
    reader.readAsText(start);
  });
  return textOf(String(reader.result), {
    name: file.name,
    bytes: new Uint8Array(await start.arrayBuffer()),
  });
}

const shelf = new Shelf<Shelved>("texts");
const stored = (await shelf.all(() => v.parser(SHELVED))).map(([, text]) => text);

export class Box {
  readonly text: ReadonlySignal<Text & { at?: number }>;
  /** The other texts that it has held, the latest first. */
  readonly earlier: ReadonlySignal<Shelved[]>;

  readonly #held: Signal<Shelved[]>;
  readonly #id: Signal<string>;
  /** The text that was last typed here, which the next key may take the place of. */
  #draft = "";

  constructor(readonly name: string) {
    this.#held = signal(
      stored.filter(({ box }) => box === name).sort((one, other) => other.at - one.at),
    );
    this.#id = perTab(`box.${name}`, "", v.parser(v.string()), true);
    // A text that is gone has been typed on in another tab, and the latest is what became of it.
    this.text = computed(() => {
      const [id, held] = [this.#id.value, this.#held.value];
      return (id && (held.find((text) => text.id === id) ?? held[0])) || NO_TEXT;
    });
    this.earlier = computed(() => this.#held.value.filter(({ id }) => id !== this.text.value.id));
  }

  put(text: Text): void {
    const isSame = (other: Text): boolean => other.text === text.text && other.name === text.name;
    this.#hold(text, isSame);
  }

  /** Takes what is now in the box. The text before it stays if the edit may have cost much of that. */
  type(value: string, isPaste: boolean): void {
    const [draft, before] = [this.#draft, this.text.value];
    // A phone's keyboard pastes without saying so.
    const isTyped = before.text !== "" || value.length === 1;
    const text = value === "" ? NO_TEXT : textOf(value, { isTyped });
    const isOnDraft = draft === before.id && !isPaste && value.length + 1 >= before.text.length / 2;
    this.#hold(text, ({ id }) => isOnDraft && id === draft);
    this.#draft = isTyped ? text.id : "";
  }

  forgetEarlier(): void {
    this.#hold(this.text.value, () => true);
  }

  #hold(text: Text, isOutdated: (other: Text) => boolean): void {
    const before = this.#held.value;
    const added = text.id
      ? [{ ...text, box: this.name, at: Math.max(Date.now(), (before[0]?.at ?? 0) + 1) }]
      : [];
    const others = before.filter((other) => other.id !== text.id && !isOutdated(other));
    const fits = fittingIn(ROOM_FOR_LONG, ({ text }: Text) =>
      text.length > MOST_EDITABLE ? text.length : 0,
    );
    const held = [...added, ...others.filter(fits)].slice(0, MOST_TEXTS);
    for (const it of added) shelf.put(it.id, it);
    for (const { id } of before) if (!held.some((it) => it.id === id)) shelf.erase(id);
    batch(() => {
      this.#held.value = held;
      this.#id.value = text.id;
    });
  }
}
