// The page as a user handles it, and the native command to hold it to.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const FILE = `${ROOT}/target/web/gridsolve.html`;
export const ADDRESS = pathToFileURL(FILE).href;

/** The first board of the judge's sample, which takes 8 moves. */
export const BOARD = "v1/fleas/c4x4:1F10,8";
/** No search proves this icosahedron's optimum within the page's limits. */
export const ENDLESS = "v1/cube/i5x5#1";

const ARROWS: Record<string, string> = {
  U: "ArrowUp",
  D: "ArrowDown",
  L: "ArrowLeft",
  R: "ArrowRight",
};

export function gridsolve(
  words: string[],
  input: string | Buffer = "",
): { stdout: string; stderr: string } {
  const command = `${ROOT}/target/${process.env.PROFILE ?? "debug"}/gridsolve`;
  const run = spawnSync(command, words, { input, cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.error) throw run.error;
  return run;
}

/** The command's best moves from the end of `link`, and what they cost. */
export function best(link: string): { moves: string; answer: number } {
  return JSON.parse(gridsolve(["solve", "--json", link]).stdout);
}

export const corpus = (name: string): string => readFileSync(`${ROOT}/corpus/${name}`, "utf8");

export class Driver {
  readonly status: Locator;
  readonly answer: Locator;
  readonly main: Locator;

  constructor(readonly page: Page) {
    this.status = page.locator(".status");
    this.answer = page.locator(".answer");
    this.main = page.getByRole("main");
  }

  async open(link = ""): Promise<void> {
    const address = `${ADDRESS}#${link}`;
    // The page writes its address a moment after a move. Until then, going there would change nothing.
    if (this.page.url() === address)
      await this.page.evaluate("new Promise((go) => setTimeout(go, 200))");
    await this.page.goto(address);
    await this.main.waitFor();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** The button that names the puzzle and its size. */
  get chooser(): Locator {
    return this.page.locator(".toolbar > button").first();
  }

  /** Chooses a family, or deals a size. */
  async turnTo(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.chooser.click();
      await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
    }
  }

  /** Chooses from the list that the button `menu` opens. */
  async pick(menu: string, item: string | RegExp): Promise<void> {
    await this.click(menu);
    await this.page.getByRole("dialog").getByRole("button", { name: item }).first().click();
  }

  /** `U`, `D`, `L` and `R` are the arrow keys. */
  async type(keys: string): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(ARROWS[key] ?? key);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.main.waitFor();
  }

  /** Another tab of the same browser. */
  async newTab(link = ""): Promise<Driver> {
    const other = new Driver(await this.page.context().newPage());
    await other.open(link);
    return other;
  }

  /** Waits until the page has no search or check under way. */
  async settle(): Promise<void> {
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }

  async drop(files: Record<string, string>): Promise<void> {
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files))
        dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, files);
  }

  async choose(name: string, buffer: Buffer): Promise<void> {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer });
  }

  /** What the last of these buttons puts on the clipboard. */
  async copied(...names: string[]): Promise<string> {
    await this.page.evaluate(() => navigator.clipboard.writeText("?"));
    await this.click(...names);
    const read = (): Promise<string> => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read, { intervals: [10, 100] }).not.toBe("?");
    return read();
  }

  async link(): Promise<string> {
    return new URL(await this.copied("Share", "Copy link")).hash.slice(1);
  }

  /** The path of the file that the last of these buttons saves. */
  async downloaded(...names: string[]): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.click(...names),
    ]);
    return download.path();
  }

  async downloadedText(...names: string[]): Promise<string> {
    return readFileSync(await this.downloaded(...names), "utf8");
  }
}

/** Every test also fails on an uncaught error, an error in the console, or any request. */
export const test = base.extend<{ user: Driver }>({
  user: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.url().startsWith(ADDRESS) || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(`requested ${request.url()}`);
    });
    await use(new Driver(page));
    expect(faults).toEqual([]);
  },
});
