import { expect } from "@playwright/test";
import { BOARD, best, ENDLESS, gridsolve, test } from "./driver";

test("hints alone lead to an optimal win", async ({ user, page }) => {
  await user.open(BOARD);
  for (let left = 8; left > 0; left--) {
    await user.type("h");
    await expect(user.answer).toContainText(`a win takes ${left} more`);
    await expect(page.locator(".mark.advised")).toBeVisible();
    await user.type((await user.answer.innerText()).charAt("Play ".length).toUpperCase());
    await expect(user.answer).not.toContainText("Play");
  }
  await expect(user.status).toHaveText("Won in 8 moves.");
  await expect(user.answer).toHaveText("Perfect: the best is 8 moves.With 8 hints.");
});

test("the moves left follow the play", async ({ user }) => {
  await user.open(BOARD);
  await user.click("Moves left");
  await expect(user.answer).toHaveText("From here a win takes 8 moves.");
  await user.type("U");
  await expect(user.answer).toHaveText("From here a win takes 7 moves.");
});

test("a review marks each move that lost ground, and shows the better one", async ({
  user,
  page,
}) => {
  await user.open(`${BOARD}/DUDU`);
  await user.click("Review");
  await expect(page.locator(".slips li")).toHaveText([
    /^Move 1 \(down\) costs \d move/,
    /^Move 3 \(down\) costs \d move/,
  ]);
  await expect(page.locator(".moves .slip")).toHaveCount(2);
  await page.getByRole("button", { name: "Move 3 (down)" }).click();
  await expect(user.status).toContainText("2 moves");
  await expect(page.locator(".mark")).toHaveCount(2);
  await user.click("Watch the best from there");
  const rest = best(`${BOARD}/DU`).answer;
  await expect(user.answer).toHaveText(`From move 2 on, a win takes ${rest} moves.`);
  await expect(user.status).toHaveText(`Won in ${rest + 2} moves.`);
  await user.click("Back to the game", "Move 1: down, marked");
  await expect(page.locator(".mark")).toHaveCount(2);
  await user.type("U");
  await expect(user.answer).toHaveText("");
});

test("a review is of the whole line, wherever it is asked for", async ({ user }) => {
  await user.open("v1/fleas/c4x4:A489,6/UDRLRDDLLLUURULR");
  await user.type("u".repeat(13));
  await user.click("Review");
  await expect(user.answer).toContainText("At the end of this line: You win in 16 moves");
  await user.type("r".repeat(13));
  await expect(user.answer).toContainText(/^You win in 16 moves, 2 more/);
});

test("a review of a large garden says why it marks no move", async ({ user }) => {
  await user.open();
  await user.turnTo("Roses", "101");
  await user.type("URDLURDL");
  await user.click("Review");
  await expect(user.answer).toContainText("past a side of 31");
});

test("the answer to one puzzle is never shown with another", async ({ user, page }) => {
  await user.open(ENDLESS);
  await user.open(BOARD);
  await user.click("Watch the best");
  await expect(user.answer).toHaveText("Optimal: 8 moves.");
  const seen = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const note = (): number => seen.push(document.querySelector(".table")?.textContent ?? "");
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return seen;
  });
  await user.turnTo("Icosahedron");
  await user.click("Watch the best");
  await expect(user.answer).toContainText(/Searching|Unproven/);
  expect((await seen.jsonValue()).filter((it) => /faces blue.*Optimal/.test(it))).toEqual([]);
});

test("a seventh flea and a missing picture are explained", async ({ user, page }) => {
  await user.open(BOARD);
  await user.click("Edit");
  await page.locator("[data-cell='0']").click();
  await expect(user.main).toContainText("Six is the most");
  await page.locator("[data-cell='0']").click();
  await user.click("Share");
  await expect(page.getByRole("button", { name: "Picture" })).toContainText("six squares");
});

test("a garden shows why one rose fewer is impossible", async ({ user, page }) => {
  await user.open();
  await user.paste(".RRR.\nR.R.R\nR.P.R\nR.R.R\n.RRR.");
  await user.click("Why not fewer?");
  await expect(user.answer).toContainText("With at most 1 under every facing, no path reaches");
  await expect(page.locator(".out-of-reach")).toBeVisible();
});

test("the optimum is stepped, scrubbed and played", async ({ user, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await user.open(`${BOARD}/D`);
  await user.click("Watch the best");
  await expect(user.answer).toHaveText("Optimal: 8 moves.");
  await user.click("Step forward", "Step forward", "Step back");
  await expect(user.status).toContainText("1 move,");
  await page.getByRole("slider").fill("5");
  await expect(user.status).toContainText("5 moves,");
  await user.click("8×", "Play the moves");
  await expect(user.status).toHaveText("Won in 8 moves.");
  await user.click("Play");
  expect(await user.link()).toBe(`${BOARD}/D`);
});

test("the answer follows each edit, by pointer or by keys", async ({ user, page }) => {
  const expectTheCommandsAnswer = async (): Promise<void> => {
    const { answer } = JSON.parse(
      gridsolve(["solve", "--json"], await user.downloadedText("Share", "Input")).stdout,
    );
    await expect(user.answer).toContainText(`Optimal: ${answer} `);
  };
  await user.open(BOARD);
  await user.click("Edit");
  await page.locator("[data-cell='3']").click();
  await expect(user.answer).toHaveText("Impossible: there are fewer than six fleas.");
  await user.type("DDD Ls");
  expect(await user.link()).toBe("v1/fleas/c4x4:0F11,14");
  await expectTheCommandsAnswer();

  await user.open("v1/roses/3:AAA");
  await user.click("Edit");
  await expect(user.answer).toHaveText("Optimal: 0 roses trampled.");
  await user.type("U ");
  await expect(user.status).toHaveText("Row 1, column 2: a rose");
  await expect(user.answer).toHaveText("Optimal: 1 rose trampled.");
  await expectTheCommandsAnswer();
});

test("Stop keeps the best so far, and never calls it optimal", async ({ user, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await user.open(ENDLESS);
  await user.click("Watch the best");
  await user.button("Search longer").dblclick();
  await expect(user.answer).toContainText(/Proven at least\d+Best so far\d+/);
  await user.open(`${BOARD}/URRRUDDU`);
  await expect(user.answer).toContainText("Perfect");
  await expect(page.locator(".notices")).toContainText("The longer search goes on");
  await user.open(ENDLESS);
  await user.click("Watch the best", "Stop");
  await expect(user.answer).toContainText(
    /^Unproven: the optimum is at least \d+ moves; the best found is \d+/,
  );
  const found = /best found is (\d+)/.exec(await user.answer.innerText())?.[1] ?? "";
  await page.getByRole("slider").fill(found);
  await expect(user.status).toHaveText(`Won in ${found} moves.`);

  // It does not start again by itself, and the next step up is the one that was stopped.
  await user.click("Play", "Edit");
  await user.reload();
  await expect(user.answer).toContainText(
    new RegExp(`found is ${found}.*was stopped.*up to 1 min`),
  );
});
