// Par, drills, the daily puzzles and the record.

import { expect } from "@playwright/test";
import { BOARD, best, type Driver, test } from "./driver";

const figures = (user: Driver) => user.page.getByRole("definition");

const drillLink = (user: Driver) => user.copied("Copy link");

test("a finished game is compared with the best, and counts once if it was perfect and unaided", async ({
  user,
}) => {
  await user.open(BOARD);
  await user.type("URRRUDDU");
  await expect(user.answer).toHaveText("Perfect: the best is 8 moves.");
  await expect(user.status).toHaveClass(/perfect/);
  await user.click("Restart");
  await user.type("DUDU");
  await user.type(best(`${BOARD}/DUDU`).moves);
  await expect(user.answer).toHaveText(/^\d over par: the best is 8 moves.$/);
  await expect(user.status).toHaveClass(/poor/);
  await user.click("Move 1 up, and 8 in all");
  await expect(user.status).toHaveClass(/perfect/);
  await user.open("v1/roses/3:wIA");
  await user.click("Watch the best");
  await expect(user.answer).toContainText("Optimal");
  await user.click("Play");
  await user.type("UU");
  await expect(user.answer).toContainText("With a look at the best moves.");
  await user.click("Train");
  await expect(figures(user).first()).toHaveText("1");
});

test("drills rise with success and fall with a miss, and ask for what the command finds", async ({
  user,
  page,
}) => {
  await user.open();
  await user.click("Learn by drills");
  for (let level = 1; level <= 4; level++) {
    const { moves, answer } = best(await drillLink(user));
    expect(answer).toBe(level);
    await expect(page.getByRole("heading", { level: 2 })).toContainText(`Win in ${level} `);
    await user.type(moves);
    await expect(user.status).toHaveText("Solved");
    await user.click("Next drill");
  }
  const link = await drillLink(user);
  await user.type("h");
  await expect(page.locator(".mark.advised")).toBeVisible();
  await user.type(best(link).moves);
  await expect(user.main).toContainText("Your level is 4");

  // A drill from a link leaves the level alone.
  await user.open(`drill/${BOARD}/URRR`);
  await user.type("LL");
  await expect(user.main).toContainText(/not the best.*dropped it/);
  await user.reload();
  await user.click("Try again");
  await user.type("UDDU");
  await expect(user.main).toContainText(/Your level is 4Solved/);
});

test("a drill of roses is missed by walking straight out", async ({ user, page }) => {
  await user.open("train");
  await user.click("Drill roses");
  await user.type(best(await drillLink(user)).moves);
  await user.click("Next drill");
  const { answer } = best(await drillLink(user));
  await expect(page.getByRole("heading", { level: 2 })).toContainText(
    `Get out with ${answer} rose`,
  );
  await user.type("UUUU");
  await user.reload();
  await expect(user.main).toContainText(/Your level is 1That move is not the best/);
});

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("midnight brings new puzzles, and the record is there the next day", async ({
    user,
    page,
    context,
  }) => {
    await context.clock.setFixedTime("2027-03-01T23:59+09:00");
    await user.open("train");
    await user.click("Daily fleas");
    const first = await user.link();
    await user.click("Train");
    await context.clock.setFixedTime("2027-03-02T00:01+09:00");
    await expect(user.main).toContainText("The puzzles of 2027-03-02");
    await user.click("Puzzle");
    await user.type(best(first).moves);
    expect(await user.copied("Copy the day's result")).toBe(
      "gridsolve daily fleas, 2027-03-01: 12 moves. Perfect: the best is 12 moves. With no help.",
    );
    await page.close();

    const later = await user.newTab("train");
    await expect(figures(later)).toHaveText(["1", "1", "1", "1"]);
    await later.click("Daily fleas");
    const second = await later.link();
    expect(second).not.toBe(first);
    await later.open(`${second}/${best(second).moves}`);
    await expect(later.answer).toHaveText(/With moves from a link or a file.$/);
    await later.click("Train", "Daily roses", "Hint");
    await expect(later.answer).toContainText("Step");
    await later.click("Why not fewer?");
    await expect(later.answer).toContainText("no path reaches");
    await later.type("UUUUU");
    await expect(later.answer).toContainText("2 over par");
    await later.click("Train");
    await expect(figures(later)).toHaveText(["1", "2", "1", "1"]);
    expect(await later.copied("Copy result of roses")).toMatch(/2 over par.*With 1 hint.$/);

    await context.clock.setFixedTime("2027-03-04T00:01+09:00");
    await expect(figures(later)).toHaveText(["1", "0", "1", "1"]);
    await later.click("Clear the record", "Clear it");
    await later.click("Puzzle");
    await expect(later.answer).toContainText("over par");
    await later.click("Train");
    await later.reload();
    await expect(figures(later)).toHaveText(["0", "0", "1", "1"]);
  });
});
