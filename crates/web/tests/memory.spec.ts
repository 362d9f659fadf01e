import { expect } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { BOARD, test } from "./driver";

const PAGES_IN_16_MIB = 256;

test.use({
  launchOptions: { ...launchOptions, args: [`--js-flags=--wasm-max-mem-pages=${PAGES_IN_16_MIB}`] },
});

test("running out of memory gives a message, and the page goes on working", async ({ user }) => {
  await user.open("v1/cube/i3x3#1");
  await user.click("Watch the best");
  await expect(user.answer).toContainText(/the system refused|no more memory/);
  await expect(user.answer).not.toContainText("Optimal");
  await user.open(BOARD);
  await user.click("Moves left");
  await expect(user.answer).toHaveText("From here a win takes 8 moves.");
});
