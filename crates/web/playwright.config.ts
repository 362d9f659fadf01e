import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function chromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("this needs Chromium: put it on PATH, or its path in CHROMIUM");
  return found;
}

export const launchOptions = { executablePath: chromium() };

export default defineConfig({
  outputDir: "../../target/web/test-results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs. A busy machine must not reach them.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, actionTimeout: 60_000, permissions: ["clipboard-read", "clipboard-write"] },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "engines", testMatch: "engines.ts" },
    { name: "bench", testMatch: "bench.ts" },
    { name: "picture", testMatch: "picture.ts" },
  ],
});
