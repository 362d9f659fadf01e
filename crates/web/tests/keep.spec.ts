// No game is lost: not to another move, deal or tab, nor to Reload or Back.

import { expect } from "@playwright/test";
import { ADDRESS, BOARD, test } from "./driver";

test("the address holds the puzzle and the moves", async ({ user, page }) => {
  await user.open(BOARD);
  await user.type("UR");
  await expect(page).toHaveURL(`${ADDRESS}#${BOARD}/UR`);
});

test("a reload keeps the first deal, though no move has been made", async ({ user, page }) => {
  await user.open();
  await expect(page).toHaveURL(/#v1/);
  const dealt = await user.link();
  await user.reload();
  expect(await user.link()).toBe(dealt);
});

test("a reload keeps the moves, and those that were undone", async ({ user }) => {
  await user.open(BOARD);
  await user.type("URRu");
  await user.reload();
  await expect(user.status).toContainText("2 moves");
  await user.type("r");
  expect(await user.link()).toBe(`${BOARD}/URR`);
});

test("Back and Forward go through deals and screens", async ({ user, page }) => {
  await user.open(BOARD);
  await user.type("URn");
  const dealt = await user.link();
  await user.click("Solve an input");
  await page.getByRole("textbox").fill("1 P");
  await page.goBack();
  expect(await user.link()).toBe(dealt);
  await page.goBack();
  expect(await user.link()).toBe(`${BOARD}/UR`);
  await page.goForward();
  await page.goForward();
  await expect(page.getByRole("textbox")).toHaveValue("1 P");
});

test("undo stays within a game, and each family keeps its own", async ({ user }) => {
  await user.open(`${BOARD}/U`);
  await user.turnTo("Roses");
  await user.type("URD");
  const walked = await user.link();
  await user.type("uuuuuu");
  await expect(user.status).toContainText("0 steps");
  await user.turnTo("Fleas");
  expect(await user.link()).toBe(`${BOARD}/U`);
  await user.turnTo("Roses");
  await user.type("rrr");
  expect(await user.link()).toBe(walked);
});

test("a restart, a new deal and an edit can each be taken back", async ({ user, page }) => {
  await user.open(`${BOARD}/UR`);
  await user.click("Restart", "Undo");
  expect(await user.link()).toBe(`${BOARD}/UR`);
  await user.click("New deal");
  const dealt = await user.link();
  await user.click("New deal");
  await page.keyboard.press("Space");
  await user.click("The previous puzzle");
  expect(await user.link()).toBe(dealt);
  await user.pick("Recent games", "2 moves");
  await user.click("Edit");
  await user.type(" R uuuu");
  expect(await user.link()).toBe(`${BOARD}/UR`);
});

test("another move keeps the line that it left", async ({ user }) => {
  await user.open(`${BOARD}/URRRUDDU`);
  await user.type("uuuuuuuU");
  await user.reload();
  await user.click("Move 2 right, and 8 in all");
  await expect(user.status).toHaveText("Won in 8 moves.");
  await user.click("Move 2 up, and 2 in all");
  expect(await user.link()).toBe(`${BOARD}/UU`);
});

test("two tabs add to one game, and it outlives them both", async ({ user, page }) => {
  await user.open(`${BOARD}/U`);
  const other = await user.newTab(`${BOARD}/U`);
  await user.type("RR");
  await expect(other.button("Move 2 right, and 3 in all")).toBeVisible();
  await other.type("U");
  await user.type("R");
  await expect(other.button("Move 2 right, and 4 in all")).toBeVisible();
  await Promise.all([page.close(), other.page.close()]);
  const later = await user.newTab();
  expect(await later.link()).toBe(`${BOARD}/URRR`);
  await later.click("Move 2 up, and 2 in all");
});

test("a line is stored again if a tab that has not heard of it writes", async ({ user, page }) => {
  await user.open(`${BOARD}/U`);
  const name = `gridsolve.1.game.${BOARD}`;
  const outdated = await page.evaluate((name) => localStorage[name], name);
  await user.type("RR");
  const { page: other } = await user.newTab("train");
  await other.evaluate(([name, value]) => localStorage.setItem(name, value), [name, outdated]);
  await expect.poll(() => other.evaluate((name) => localStorage[name], name)).toContain('"URR"');
});

test("punctuation after a link is ignored, and a broken link stays in the address", async ({
  user,
  page,
}) => {
  for (const [link, marks] of [
    [`${BOARD}/URR`, ")"],
    ["v1/roses/3:wIA", "."],
    [BOARD, '">,'],
  ] as const) {
    await user.open(link + marks);
    expect(await user.link()).toBe(link);
  }
  await user.open("v1/roses/5:_-f");
  await user.reload();
  await expect(user.main).toContainText("cut short or damaged");
  await expect(page).toHaveURL(`${ADDRESS}#v1/roses/5:_-f`);
});
