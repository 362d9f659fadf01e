import { statSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { BOARD, corpus, type Driver, FILE, test } from "./driver";

/** Each leads on from the one before, to a screen with the text that is its key. */
const SCREENS: Record<string, (user: Driver) => Promise<void>> = {
  "wastes time": async (user) => {
    await user.open(`${BOARD}/DUDU`);
    await user.click("Review");
  },
  "Optimal: 8 moves": (user) => user.click("Watch the best"),
  "Click a cell": (user) => user.click("Edit", "Roses"),
  "Any other": (user) => user.click("Size 9"),
  "Licences of": (user) => user.click("Close", "Keys and help"),
  "Error at line 9": async (user) => {
    await user.click("Close");
    await user.paste(corpus("fleas/invalid/stray-character.in"));
  },
  "Look at case": async (user) => {
    await user.click("Check a program");
    await user.paste("At most 7 rose(s) trampled.");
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

test("the file is under 2 MB", () => {
  expect(statSync(FILE).size).toBeLessThan(2_000_000);
});
