import { effect } from "@preact/signals";
import { stored } from "./stored";

/** With none chosen, the page follows the system. */
const theme = stored<"light" | "dark" | "">("theme", "", "localStorage");

effect(() => {
  document.documentElement.style.colorScheme = theme.value;
});

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (theme.value || system) === "dark" ? "light" : "dark";
  theme.value = wanted === system ? "" : wanted;
}
