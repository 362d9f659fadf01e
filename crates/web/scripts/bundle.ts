// Joins the page's code, styles, font and WebAssembly into target/web/gridsolve.html.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { ofThePage } from "./licences";

const TARGET = "../../target/web";

/** The oldest versions that have all that the page uses. See `page/engine/browser.ts`. */
const BROWSERS = ["Chrome 123", "Edge 123", "Firefox 121", "Safari 17.5"];

function bundle(entry: string, options: BuildOptions): string {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS.map((browser) => browser.replace(" ", "").toLowerCase()),
    ...options,
  });
  return built.outputFiles?.[0]?.text ?? "";
}

const worker = bundle("page/engine/worker.ts", { format: "iife" });
/** The hints of the manual, under the heading of each problem. */
const sections = readFileSync("../../docs/learn.md", "utf8").split(/^## /m);
const hintsIn = (section = ""): (string | undefined)[] =>
  Array.from(
    section.matchAll(/<summary>Hint \d<\/summary>\s+(.+?)\s+<\/details>/gs),
    ([, hint]) => hint,
  );
const hints = { fleas: hintsIn(sections[1]), roses: hintsIn(sections[2]) };

const script = bundle("page/main.tsx", {
  format: "esm",
  define: { WORKER_SOURCE: JSON.stringify(worker), HINTS: JSON.stringify(hints) },
});
const style = bundle("page/styles/index.css", { loader: { ".woff2": "dataurl" } });
const module = gzipSync(readFileSync(`${TARGET}/bindings/web_bg.wasm`), { level: 9 });

const hash = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The browser then refuses any request, and any script but this one. */
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "font-src data:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];

const code = [
  `<template>${ofThePage().replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</template>`,
  `<script id="module" type="application/gzip">${module.toString("base64")}</script>`,
  `<script type="module">${script}</script>`,
];

const page = readFileSync("page/index.html", "utf8")
  .replace("%POLICY%", policy.join("; "))
  .replace("%BROWSERS%", BROWSERS.join(", "))
  .replace("<!--STYLE-->", () => `<style>${style}</style>`)
  .replace("<!--CODE-->", () => code.join("\n"));
writeFileSync(`${TARGET}/gridsolve.html`, page);
console.log(resolve(TARGET, "gridsolve.html"));
