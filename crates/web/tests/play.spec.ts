import { expect } from "@playwright/test";
import { BOARD, gridsolve, test } from "./driver";

const FAMILIES = ["Fleas", "Cube", "Tetrahedron", "Octahedron", "Roses"];

test("it opens on a dealt puzzle and its rule, and spoils nothing", async ({ user }) => {
  await user.open();
  await expect(user.main).toContainText("Roll the die until all six faces carry a flea");
  await expect(user.status).toHaveText("0 moves, 0 of 6 fleas on");
  await expect(user.answer).toHaveText("");
});

for (const family of FAMILIES) {
  test(`a deal of ${family} is finished by the command's moves`, async ({ user }) => {
    await user.open();
    await user.turnTo(family);
    const { stdout } = gridsolve(["solve", "--json"], await user.downloadedText("Share", "Input"));
    const { moves, answer } = JSON.parse(stdout);
    await user.type(moves);
    await expect(user.status).toHaveText(
      new RegExp(`^(Won in|Out of the garden, with) ${answer} `),
    );
    await user.click("Review");
    await expect(user.answer).toContainText("which is optimal");
  });
}

test("a deal of Icosahedron is won by the command's moves, which need not be proven", async ({
  user,
}) => {
  await user.open();
  await user.turnTo("Icosahedron");
  const { stdout } = gridsolve(
    ["solve", "--json", "--memory-limit", "16"],
    await user.downloadedText("Share", "Input"),
  );
  const { moves } = JSON.parse(stdout);
  await user.type(moves);
  await expect(user.status).toHaveText(`Won in ${moves.length} moves.`);
});

test("any size may be typed, and a wrong one is refused with the reason", async ({
  user,
  page,
}) => {
  await user.open();
  await user.turnTo("Roses");
  await user.chooser.click();
  for (const [size, reason] of Object.entries({
    8: "odd",
    2003: "gridsolve solve",
    x: "one odd number",
  })) {
    await page.getByLabel("Any other").fill(size);
    await user.click("Deal");
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await page.getByLabel("Any other").fill("15");
  await page.keyboard.press("Enter");
  expect(await user.link()).toMatch(/^v1\/roses\/15:/);
});

test("the keypad's diagonals roll on triangles, and not on squares", async ({ user, page }) => {
  const pointingUp = "v1/cube/o2x2:F0F000,9";
  for (const [link, key, move] of [
    [pointingUp, "Numpad7", "/L"],
    [pointingUp, "Numpad9", "/R"],
    [pointingUp, "Numpad1", "/D"],
    [pointingUp, "Numpad8", ""],
    [BOARD, "Numpad9", ""],
    [BOARD, "Numpad8", "/U"],
  ] as const) {
    await user.open(link);
    await page.keyboard.press(key);
    expect(await user.link(), key).toBe(link + move);
  }
});

test("the solid is seen to roll, unless motion is reduced", async ({ user, page }) => {
  const shapesDuringARoll = async (): Promise<number> => {
    await user.open(BOARD);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await user.type("U");
    const shapes = new Set<string>();
    for (let frame = 0; frame < 20; frame++) {
      await page.clock.runFor(20);
      shapes.add(await page.locator(".solid").innerHTML());
    }
    await user.type("u");
    await page.clock.resume();
    return shapes.size;
  };
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await shapesDuringARoll()).toBe(1);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await shapesDuringARoll()).toBeGreaterThan(3);
});

test("a path is counted under each facing", async ({ user, page }) => {
  await user.open("v1/roses/3:QAA/U");
  const counts = ["Facing up 1 worst", "Facing right 0", "Facing down 0", "Facing left 0"];
  await expect(page.locator(".facings li")).toHaveText(counts);
});

test("a second step on a rose is in the rule and in the picture", async ({ user, page }) => {
  await user.open("v1/roses/9:8MAgppADTmNZZAA/UUDRRLUUUU");
  await expect(user.main).toContainText("even a second one");
  await expect(page.locator(".facings .worst strong")).toHaveText("5 worst");
  await expect(page.locator(".facings .worst .repeats")).toHaveText(["2"]);
});

test("a garden of 1001 is panned and zoomed", async ({ user, page }) => {
  await user.open();
  await user.paste(gridsolve(["gen", "roses", "--size", "1001", "--count", "1"]).stdout);
  await expect(user.button("Roses 1001")).toBeVisible();
  const window = async (): Promise<number[]> =>
    (await page.locator(".garden svg").first().getAttribute("viewBox"))?.split(" ").map(Number) ??
    [];
  await user.type("+++++");
  await expect(page.locator(".garden .petals")).toBeVisible();
  const [left = 0, , span = 0] = await window();
  await page
    .locator(".garden")
    .dragTo(page.locator(".garden"), { targetPosition: { x: 20, y: 200 } });
  await expect.poll(async () => (await window())[0]).toBeGreaterThan(left + span / 4);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await window())[2]).toBeCloseTo(2 * span);
  await expect(user.status).toContainText("0 steps");
  await user.type("n");
  await expect.poll(async () => (await window())[2]).toBeGreaterThan(1001);
});
