import { type Signal, signal } from "@preact/signals";

/**
 * A signal that outlives a reload: in this tab alone, or with `localStorage` in all of them.
 *
 * A browser may refuse storage or have none left. The page then works without it.
 */
export function stored<Value>(
  name: string,
  initial: Value,
  area: "sessionStorage" | "localStorage" = "sessionStorage",
  partToKeep = (whole: Value): Value => whole,
): Signal<Value> {
  const key = `gridsolve.1.${name}`;
  const value = signal(initial);
  try {
    value.value = JSON.parse(window[area].getItem(key) ?? "null") ?? initial;
  } catch {}
  let saved = value.peek();
  const save = (): void => {
    if (value.peek() === saved) return;
    saved = value.peek();
    try {
      window[area].removeItem(key);
      window[area].setItem(key, JSON.stringify(partToKeep(saved)));
    } catch {}
  };
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  return value;
}
