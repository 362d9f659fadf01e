// The page on a small screen, under a finger.

import { expect, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { ADDRESS, BOARD, type Driver, test } from "./driver";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

/** Each leads on from the one before, to a sentence of the coach that has its key. */
const SCENES: Record<string, (user: Driver) => Promise<void>> = {
  "Roll the die": (user) => user.open(BOARD),
  "undo 1 move": (user) => user.type("UDh"),
  "over par": (user) => user.open("v1/fleas/c4x4:A489,6/UDRLRDDLLLUURULR"),
  "You win in 16": (user) => user.click("Review"),
  "it is unproven": async (user) => {
    await user.open("v1/cube/i5x5#1");
    await user.click("Hint");
  },
  "Walk from the plinth": (user) => user.turnTo("Roses", "21"),
  "swap what they hold": (user) => user.click("Train", "Drill fleas"),
  "Keep it low": (user) => user.click("Train", "Drill roses"),
};

for (const [width, height] of [
  [360, 640],
  [320, 568],
  [740, 360],
  [683, 330],
] as const) {
  test(`all that a game needs is in view at ${width}x${height}, and large enough`, async ({
    user,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [words, reach] of Object.entries(SCENES)) {
      await reach(user);
      const sentence = page.locator(".coach p", { hasText: words });
      await sentence.waitFor();
      const board = page.locator("#stage > :first-child");
      for (const part of [board, user.status, user.button("Undo"), user.button("Hint"), sentence]) {
        await expect(part, words).toBeInViewport({ ratio: 0.99 });
      }
      expect(
        await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]),
        words,
      ).toEqual([0, width]);
      const small = await page
        .locator("button:visible, summary")
        .evaluateAll((all: HTMLElement[]) =>
          all
            .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
            .map((it) => it.outerHTML),
        );
      expect(small, words).toEqual([]);
    }
  });
}

test("text of twice the size makes no screen scroll sideways", async ({ playwright }) => {
  const args = ["--blink-settings=defaultFontSize=32"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ viewport: { width: 320, height: 568 } });
  for (const link of [
    `${BOARD}/U`,
    "v1/roses/3:wIA/U",
    `drill/${BOARD}/U`,
    "train",
    "solve",
    "check",
  ]) {
    await page.goto(`${ADDRESS}#${link}`);
    await expect(page.getByRole("main")).toHaveCSS("font-size", "32px");
    expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(320);
  }
  await browser.close();
});

async function swipe(page: Page, over: Locator, right: number, down: number): Promise<void> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await over.boundingBox()) ?? {};
  const browser = await page.context().newCDPSession(page);
  const at = (share: number) => [
    { x: x + width / 2 + share * right, y: y + height / 2 + share * down },
  ];
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.5, 1]) {
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a swipe moves, and does not scroll", async ({ user, page }) => {
  for (const link of [BOARD, "v1/roses/5:_-f_gA"]) {
    await user.open(link);
    await swipe(page, page.locator("#stage"), 10, -70);
    await swipe(page, page.locator("#stage"), 70, 10);
    await expect(page).toHaveURL(`${ADDRESS}#${link}/UR`);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
});

test("a tap moves towards it, and a double tap moves once", async ({ user, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await user.open(BOARD);
  const { x = 0, y = 0 } = (await page.locator("[data-cell='9']").boundingBox()) ?? {};
  for (const slip of [20, 26]) await page.touchscreen.tap(x + 25, y + slip);
  await page.locator("[data-cell='1']").tap();
  expect(await user.link()).toBe(`${BOARD}/RU`);
  await user.open("v1/roses/3:4IA");
  await page.locator(".garden").tap({ position: { x: 150, y: 10 } });
  await expect(user.status).toHaveText("1 step, 1 rose trampled at worst");
});

test("a verdict and a marked move come into view", async ({ user, page }) => {
  await user.open("check");
  await user.paste("no answers");
  await expect(page.locator(".callout")).toBeInViewport({ ratio: 0.99 });
  await user.open(`${BOARD}/DUDU`);
  await user.click("Review", "Move 3: down, marked");
  await expect(page.locator(".mark.advised")).toBeInViewport();
});
