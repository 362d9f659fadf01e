import { effect } from "@preact/signals";
import { parser, picklist } from "valibot";
import { lasting } from "../storage/small";

/** With none chosen, the page follows the system. */
const theme = lasting("theme", "", parser(picklist(["light", "dark", ""])));

effect(() => {
  document.documentElement.style.colorScheme = theme.value;
});

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (theme.value || system) === "dark" ? "light" : "dark";
  theme.value = wanted === system ? "" : wanted;
}
