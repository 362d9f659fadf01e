import { statSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { ADDRESS, BOARD, corpus, type Driver, FILE, test } from "./driver";

/** Each leads on from the one before, to a screen with the text that is its key. */
const SCREENS: Record<string, (user: Driver) => Promise<void>> = {
  "would have cost": async (user) => {
    await user.open(`${BOARD}/DUDU`);
    await user.click("Review");
  },
  "Optimal: 8 moves": (user) => user.click("Watch the best"),
  "Copy link with the solution": (user) => user.click("Share"),
  "Recent games": (user) => user.click("Close", "Recent games"),
  "Click a cell": async (user) => {
    await user.click("Close", "Edit");
    await user.turnTo("Roses");
  },
  "Any other": (user) => user.click("Roses 9"),
  "Your record": (user) => user.click("Close", "Train"),
  "Win in 1": (user) => user.click("Drill fleas"),
  "cannot be opened": (user) => user.open("v1/roses"),
  "Licences of": (user) => user.click("Keys and help"),
  "Error at line 9": async (user) => {
    await user.click("Close");
    await user.paste(corpus("fleas/invalid/stray-character.in"));
  },
  "Look at case": async (user) => {
    await user.click("Check a program");
    await user.paste(
      "At most 7 rose(s) trampled.\n".repeat((await user.copied("Copy it")).split("P").length - 1),
    );
  },
};

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`each screen is accessible and fits, ${colorScheme} and ${width} wide`, async ({
    user,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    for (const [text, reach] of Object.entries(SCREENS)) {
      await reach(user);
      await expect(page.locator("body")).toContainText(text);
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ preload: false })
        .analyze();
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect(faults, text).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), text).toBe(width);
    }
  });
}

test("Tab and Enter alone reach and press the controls", async ({ user, page }) => {
  await user.open(BOARD);
  for (const name of ["Move up", "Moves left"]) {
    while (!(await user.button(name).evaluate((it) => it === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await expect(user.answer).toHaveText("From here a win takes 7 moves.");
});

test("forced colours still mark the screen and the move", async ({ user, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await user.open(`${BOARD}/UR`);
  for (const name of ["Puzzle", "Move 2: right"]) {
    await expect(user.button(name)).toHaveCSS("outline-style", "solid");
  }
  await expect(user.button("Train")).toHaveCSS("outline-style", "none");
});

test("the keys work on a layout with another alphabet", async ({ user, page }) => {
  await user.open(`${BOARD}/URR`);
  const press = (key: string, code: string, ctrlKey = false): Promise<void> =>
    page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey });
  await press("г", "KeyU");
  await press("ζ", "KeyZ", true);
  await press(";", "KeyZ", true);
  await press("ق", "KeyR");
  await expect(user.status).toContainText("1 move,");
  // A Latin layout goes by its own letters.
  await press("r", "KeyO");
  await expect(user.status).toContainText("2 moves,");
});

test("a browser that is too old gets a notice", async ({ page }) => {
  await page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
  await page.goto(ADDRESS);
  await expect(page.getByText("This browser is too old for this page.")).toBeVisible();
  await expect(page.locator("body")).toContainText(/Firefox \d+/);
});

test("the file is under 2 MB", () => {
  expect(statSync(FILE).size).toBeLessThan(2_000_000);
});
