// Measures the page against its targets, and prints the figures. It asserts nothing about time.

import { statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ADDRESS, BOARD, Driver, FILE, gridsolve, test } from "./driver";

const ROUNDS = 5;

/** One more would bring back the first puzzle, whose answer is stored. */
const EDITS = 15;
const NOTCHES = 80;

const garden = (family: string, side: number): string =>
  gridsolve(`gen roses --family ${family} --size ${side} --count 1 --seed 1`.split(" ")).stdout;

const SEARCHES: Record<string, () => string> = {
  "Wedges of 1001": () => garden("wedges", 1001),
  "The octahedron on 5x5": () => "o5x5#1",
  "Moats of 1001": () => garden("moats", 1001),
  "Fleas round the rim of 16x16": () =>
    gridsolve("gen fleas --family boundary --size 16x16 --seed 7".split(" ")).stdout,
};

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

function report(what: string, times: number[]): void {
  console.log(
    `${what}: median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`,
  );
}

/** By the page's clock, the time from the next `event` to the frame after `selector` next matches. */
async function timed(
  page: Page,
  event: string,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  const watch = await page.evaluateHandle(
    ({ event, selector }) => ({
      time: new Promise<number>((resolve) => {
        const wait = ({ timeStamp }: Event): void =>
          new MutationObserver((_, observer) => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            requestAnimationFrame(() => resolve(performance.now() - timeStamp));
          }).observe(document.body, {
            subtree: true,
            attributeFilter: ["aria-busy"],
            childList: true,
          });
        addEventListener(event, wait, { once: true, capture: true });
      }),
    }),
    { event, selector },
  );
  await act();
  return watch.evaluate(({ time }) => time);
}

test("size", () => console.log(`The file: ${(statSync(FILE).size / 1e6).toFixed(2)} MB`));

test("opening", async ({ playwright, launchOptions }) => {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const browser = await playwright.chromium.launch(launchOptions);
    const page = await browser.newPage();
    await page.goto(ADDRESS, { waitUntil: "commit" });
    const drawn = await page.waitForFunction(
      () => document.querySelector(".solid") && performance.now(),
    );
    times.push(Number(await drawn.jsonValue()));
    await browser.close();
  }
  report("From opening to a board, in a new browser", times);
});

async function timeEdits(user: Driver, what: string, key: string): Promise<void> {
  await user.click("Edit");
  await user.answer.getByText("Optimal").waitFor();
  // The cursor goes round a ring beside the middle, where every edit changes something.
  await user.type("UR");
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await user.type("URRDDLLU".charAt(edit % 8));
    times.push(await timed(user.page, "keydown", ".answer[aria-busy=false]", () => user.type(key)));
  }
  report(`From an edit to its answer, ${what}`, times);
}

test("edits", async ({ user }) => {
  await user.open(BOARD);
  await timeEdits(user, "on a 4x4 board", "s");
  await user.click("Play");
  await user.turnTo("Roses", "21");
  await timeEdits(user, "in a garden of 21", " ");
});

for (const [name, make] of Object.entries(SEARCHES)) {
  test(name, async ({ browser }) => {
    const input = Buffer.from(make());
    const [inPage, native] = [[] as number[], [] as number[]];
    for (let round = 0; round < ROUNDS; round++) {
      // A new profile has not stored the answer.
      const page = await browser.newPage();
      const user = new Driver(page);
      const start = performance.now();
      const { stdout } = gridsolve(["solve", "--threads", "1"], input);
      native.push(performance.now() - start);
      await user.open("solve");
      inPage.push(
        await timed(page, "change", "main[aria-busy=false] samp:not(.awaited)", () =>
          user.choose("large.in", input),
        ),
      );
      test.expect(await user.copied("Copy output")).toBe(stdout);
      await page.close();
    }
    const [ours, theirs] = [median(inPage), median(native)];
    console.log(
      `${name}: ${ours.toFixed(0)} ms, native ${theirs.toFixed(0)} ms, ${(ours / theirs).toFixed(2)}x`,
    );
  });
}

/** The length of each frame while the wheel turns over `selector`. */
async function framesWhileWheeling(page: Page, selector: string, turn: number): Promise<number[]> {
  await page.locator(selector).hover();
  const stamps = await page.evaluateHandle(() => {
    const stamps: number[] = [];
    requestAnimationFrame(function note(now): void {
      stamps.push(now);
      requestAnimationFrame(note);
    });
    return stamps;
  });
  for (let notch = 0; notch < NOTCHES; notch++) await page.mouse.wheel(0, turn);
  return stamps.evaluate((all) => all.slice(1).map((now, index) => now - (all[index] ?? 0)));
}

test("frames", async ({ user, page }) => {
  await user.open("solve");
  await user.paste(gridsolve(["gen", "fleas", "--all"]).stdout);
  await user.copied("Copy output");
  report("A frame, scrolling 80,080 boards", await framesWhileWheeling(page, ".cases", 400));
  await user.click("Puzzle");
  await user.turnTo("Roses", "1001");
  report("A frame, zooming a garden of 1001", await framesWhileWheeling(page, ".garden", -15));
});
