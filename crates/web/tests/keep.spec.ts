// What can be taken away, and what survives Reload and Back.

import { expect } from "@playwright/test";
import { ADDRESS, BOARD, corpus, gridsolve, test } from "./driver";

test("the address holds the puzzle and the moves", async ({ user, page }) => {
  await user.open(BOARD);
  await user.type("UR");
  await expect(page).toHaveURL(`${ADDRESS}#${BOARD}/UR`);
});

test("a reload keeps the first deal, though no move has been made", async ({ user, page }) => {
  await user.open();
  await expect(page).toHaveURL(/#v1/);
  const dealt = await user.link();
  await page.reload();
  expect(await user.link()).toBe(dealt);
});

test("a reload keeps the moves, and those that were undone", async ({ user, page }) => {
  await user.open(BOARD);
  await user.type("URRu");
  await page.reload();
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

test("a board gives its picture, its save and a link to the game", async ({ user, page }) => {
  await user.open(`${BOARD}/U`);
  expect(await user.downloadedText("SVG")).toMatch(/<svg.*<\/svg>/s);
  expect(gridsolve(["solve", await user.downloaded("Cube save")]).stdout).toMatch(/^7\t/);
  await expect(page.getByRole("link")).toHaveAttribute("href", /\/cube\.html#c4x4:1F10,8$/);
});

test("the command verifies the page's proof", async ({ user }) => {
  await user.open("solve");
  await user.drop({ "gardens.in": corpus("roses/hard/gate-ties.in") });
  const run = gridsolve([
    "verify",
    "corpus/roses/hard/gate-ties.in",
    await user.downloaded("Proof"),
  ]);
  expect(run).toMatchObject({ stdout: corpus("roses/hard/gate-ties.out"), stderr: "" });
});

test("a proof dropped beside its input is verified, and a forged one is not", async ({ user }) => {
  const gardens = corpus("roses/two-paths-to-one-plot.in");
  const proof = gridsolve(["roses", "--proof", "-"], gardens).stdout;
  await user.open();
  await user.drop({ "a.proof": proof, "a.in": gardens });
  await expect(user.main).toContainText("Verifiedthe proof holds");
  await user.drop({ "b.proof": proof.replace(/"answer":(\d+)/, '"answer":1$1') });
  await expect(user.main).toContainText("Rejectedcase 1:");
  await user.drop({ a: corpus("proofs/version-1.jsonl"), b: corpus("proofs/version-1.txt") });
  await expect(user.main).toContainText("Not verifiedcase 4: there is no proof");
});

test("a garden's own proof is verified when it is dropped on it", async ({ user }) => {
  await user.open("v1/roses/3:4IA");
  await user.drop({ "roses.proof": await user.downloadedText("Proof") });
  await expect(user.main).toContainText("the proof holds for 1 garden");
});
