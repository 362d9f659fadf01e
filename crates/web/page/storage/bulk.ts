// Records that may be too large for `localStorage`: texts, and what searches have found.

import { createStore, del, entries, set, type UseStore, update } from "idb-keyval";
import { type Parser, PREFIX } from "./small";
import { reportDamage, reportRefusal } from "./trouble";

/** The page starts without a database that takes longer than this to open. */
const PATIENCE_MS = 10_000;

/** The records of one kind, each under its own key, so that two tabs do not overwrite each other. */
export class Shelf<Value> {
  readonly #store: UseStore;

  constructor(kind: string) {
    this.#store = createStore(PREFIX + kind, kind);
  }

  async all(parserFor: (key: string) => Parser<Value>): Promise<[string, Value][]> {
    const late = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
    const stored = await this.#try(() => Promise.race([entries(this.#store), late]));
    return (stored ?? []).flatMap(([key, value]): [string, Value][] => {
      try {
        return [[String(key), parserFor(String(key))(value)]];
      } catch {
        reportDamage();
        this.erase(key);
        return [];
      }
    });
  }

  put(key: string, value: Value): void {
    void this.#try(() => set(key, value, this.#store));
  }

  /** `next` gets what is stored, which another tab may have written. */
  change(key: string, next: (stored: Value | undefined) => Value): void {
    void this.#try(() => update(key, next, this.#store));
  }

  erase(key: IDBValidKey): void {
    void this.#try(() => del(key, this.#store));
  }

  async #try<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await action();
    } catch (error) {
      reportRefusal(error);
      return undefined;
    }
  }
}
