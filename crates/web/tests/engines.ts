// The main jobs, in each browser engine. Playwright drives only its own builds of Firefox and WebKit,
// so this uses WebDriver, which drives the system's.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { launchOptions } from "../playwright.config";
import { ADDRESS, BOARD, corpus, gridsolve } from "./driver";

const AS_ROOT = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

const ENGINES: Record<string, { command: string[]; capabilities: object }> = {
  Chromium: {
    command: ["chromedriver"],
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: launchOptions.executablePath,
        args: ["--headless", ...AS_ROOT],
      },
    },
  },
  Firefox: {
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function startDriver([name = "", ...words]: string[]): Promise<[ChildProcess, string]> {
  const port = await freePort();
  const server = spawn(name, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(server, "spawn");
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`), `${name} ${words.join(" ")} starts`).toPass({
    timeout: 60_000,
  });
  return [server, url];
}

class User {
  constructor(readonly browser: WebDriver) {}

  async open(link: string): Promise<void> {
    await this.browser.get(`${ADDRESS}#${link}`);
    await this.sees(/./, "main");
  }

  async sees(words: string | RegExp, selector = "body"): Promise<void> {
    const text = (): Promise<string> =>
      this.browser.executeScript(
        "return document.querySelector(arguments[0])?.textContent ?? ''",
        selector,
      );
    await expect.poll(text).toMatch(words);
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      const button = By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`);
      await expect(() => this.browser.findElement(button).click()).toPass({ timeout: 60_000 });
    }
  }

  type(...keys: string[]): Promise<void> {
    return this.browser
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async drop(name: string, text: string): Promise<void> {
    const script = (name: string, text: string): void => {
      const dataTransfer = { files: [new File([text], name)], getData: () => "" };
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    };
    await this.browser.executeScript(script, name, text);
  }

  /** The share of the stage's pixels that pass `test`. */
  async shareOf(test: (red: number, green: number, blue: number) => boolean): Promise<number> {
    const screen = PNG.sync.read(Buffer.from(await this.browser.takeScreenshot(), "base64"));
    const place = await this.browser.findElement(By.css("#stage > *")).getRect();
    const [width, height] = [Math.floor(place.width), Math.floor(place.height)];
    const stage = new PNG({ width, height });
    PNG.bitblt(screen, stage, place.x, place.y, width, height);
    const { data } = stage;
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      count += Number(test(data.readUint8(at), data.readUint8(at + 1), data.readUint8(at + 2)));
    }
    return count / (width * height);
  }
}

const isInk = (red: number, green: number, blue: number): boolean => red + green + blue < 150;
const isAmber = (red: number, green: number, blue: number): boolean =>
  red > 230 && green - blue > 50;
const isPink = (red: number, green: number, blue: number): boolean =>
  red - green > 70 && blue > green;

const JOBS: Record<string, (user: User) => Promise<void>> = {
  "a board is drawn, played, hinted and kept": async (user) => {
    await user.open(BOARD);
    await expect.poll(() => user.shareOf(isAmber)).toBeGreaterThan(0.08);
    await user.type(Key.ARROW_UP, Key.ARROW_RIGHT, "u", "h");
    await user.sees("a win takes 7 more");
    await user.browser.navigate().refresh();
    await user.click("Redo", "Watch the best");
    await user.sees("Optimal: 8 moves");
  },
  "a garden's path leaves its roses in sight": async (user) => {
    await user.open("v1/roses/9:8MAgppADTmNZZAA/UUDRRLUUUU");
    await user.sees("3 over par");
    const [ink, pink] = [await user.shareOf(isInk), await user.shareOf(isPink)];
    expect(ink).toBeGreaterThan(0.005);
    expect(ink).toBeLessThan(0.025);
    expect(pink).toBeGreaterThan(0.04);
  },
  "a dialog closes at a click beside it, and a drill is dealt": async (user) => {
    await user.click("Share");
    await user.browser.actions().move({ x: 2, y: 2 }).click().perform();
    await user.click("Train", "Drill fleas");
    await user.sees("Win in 1 move");
  },
  "an input is solved, and its proof is verified and kept": async (user) => {
    const gardens = corpus("roses/sample.in");
    await user.open("solve");
    await user.drop("сад.in", gardens + "\n".repeat(2_200_000));
    await user.drop("сад.proof", gridsolve(["roses", "--proof", "-"], gardens).stdout);
    await user.sees(/Verified.*At most 2 rose/);
    await user.browser.navigate().refresh();
    await user.sees(/Verified.*At most 2 rose/);
  },
  "an output is checked": async (user) => {
    await user.open("check");
    await user.drop("roses.out", "1\n2\n");
    await user.sees("The output has 2 lines");
  },
  "the address catches up with a held key": async (user) => {
    await user.open(BOARD);
    await user.type("n".repeat(250));
    await user.open(`${BOARD}/D`);
    await user.sees("1 move,", ".status");
    await user.type(Key.ARROW_RIGHT);
    await expect.poll(() => user.browser.getCurrentUrl()).toBe(`${ADDRESS}#${BOARD}/DR`);
  },
};

for (const [name, { command, capabilities }] of Object.entries(ENGINES)) {
  test(name, async () => {
    const [server, url] = await startDriver(command);
    try {
      const browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
      for (const [job, run] of Object.entries(JOBS))
        await test.step(job, () => run(new User(browser)));
      await browser.quit();
    } finally {
      process.kill(-Number(server.pid));
    }
  });
}
