// Small values, which are written at once, so that closing the tab cannot cut a write short.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { reportDamage, reportRefusal } from "./trouble";

/** The number is the version of all that is stored. A later form needs a new one, and a migration. */
export const PREFIX = "gridsolve.1.";

type Area = "localStorage" | "sessionStorage";

/** Gives back a stored value, and throws if it is damaged. */
export type Parser<Value> = (stored: unknown) => Value;

/** It fits Rust's `u32`, and as a day it is one that a `Date` can hold. */
export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 24));

function using<Result>(area: Area, action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(window[area]);
  } catch (error) {
    reportRefusal(error);
    return undefined;
  }
}

export function names(): string[] {
  const keys = using("localStorage", Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function read<Value>(
  name: string,
  parse: Parser<Value>,
  area: Area = "localStorage",
): Value | undefined {
  const text = using(area, (storage) => storage.getItem(PREFIX + name));
  try {
    return typeof text === "string" ? parse(JSON.parse(text)) : undefined;
  } catch {
    reportDamage();
    erase(name, area);
    return undefined;
  }
}

export function write(name: string, value: unknown, area: Area = "localStorage"): void {
  using(area, (storage) => storage.setItem(PREFIX + name, JSON.stringify(value)));
}

export function erase(name: string, area: Area = "localStorage"): void {
  using(area, (storage) => storage.removeItem(PREFIX + name));
}

/** Tells `listener` the name of each value that another tab writes. */
export function watch(listener: (name: string) => void): void {
  addEventListener(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)),
  );
  // A page that Back brings out of the browser's cache has heard nothing in the meantime.
  addEventListener("pageshow", ({ persisted }) => persisted && names().forEach(listener));
}

/** A signal that all tabs share, and that outlives them. */
export function lasting<Value>(name: string, initial: Value, parse: Parser<Value>): Signal<Value> {
  let stored = read(name, parse) ?? initial;
  const value = signal(stored);
  value.subscribe((next) => {
    if (next !== stored) write(name, next);
    stored = next;
  });
  watch((changed) => {
    if (changed === name) value.value = stored = read(name, parse) ?? stored;
  });
  return value;
}

/** A signal of this tab that outlives a reload. If it `isInherited`, a new tab starts with the last. */
export function perTab<Value>(
  name: string,
  initial: Value,
  parse: Parser<Value>,
  isInherited = false,
): Signal<Value> {
  const value = signal(read(name, parse, "sessionStorage") ?? read(name, parse) ?? initial);
  const first = value.peek();
  let hasChanged = false;
  value.subscribe((next) => {
    hasChanged ||= next !== first;
    write(name, next, "sessionStorage");
    if (isInherited && hasChanged) write(name, next);
  });
  return value;
}
