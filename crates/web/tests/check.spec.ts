import { expect } from "@playwright/test";
import { gridsolve, test } from "./driver";

for (const [puzzle, button] of Object.entries({
  roses: "Roses, UVa 10798",
  fleas: "Fleas, UVa 11329",
})) {
  test(`a right output for ${puzzle} is accepted, and one of another format is called that`, async ({
    user,
    page,
  }) => {
    await user.open("check");
    await user.click(button);
    const right = gridsolve([puzzle], await user.downloadedText(`Download ${puzzle}.in`)).stdout;
    await user.choose(
      "from-powershell.out",
      Buffer.from(`\ufeff${right.replaceAll("\n", "\r\n")}`, "utf16le"),
    );
    await expect(user.main).toContainText("AcceptedRight on all");
    await user.paste(right.replaceAll("\n", " \n"));
    await expect(user.main).toContainText("Only the format differs");
    await expect(user.main).toContainText("expected the end of the line, but found a space");
    await page.reload();
    await expect(user.main).toContainText("Only the format differs");
  });
}

test("a program that ignores the other facings is shown its smallest garden and its mistake", async ({
  user,
  page,
}) => {
  const facingUpAlone = (rows: string[]): number => {
    const side = rows.length;
    const costs = new Map([[(side * side - 1) / 2, 0]]);
    const queue = [...costs.keys()];
    let best = Infinity;
    for (const plot of queue) {
      const [row, column, cost] = [Math.floor(plot / side), plot % side, costs.get(plot) ?? 0];
      for (const [y, x] of [
        [row - 1, column],
        [row + 1, column],
        [row, column - 1],
        [row, column + 1],
      ] as const) {
        const total = cost + Number(rows[y]?.[x] === "R");
        if (!rows[y]?.[x]) best = Math.min(best, cost);
        else if (total < (costs.get(y * side + x) ?? Infinity)) {
          costs.set(y * side + x, total);
          queue.push(y * side + x);
        }
      }
    }
    return best;
  };
  await user.open("check");
  const gardens = (await user.copied("Copy it")).split(/\d+\n/).filter(Boolean);
  const answers = gardens.map((garden) => facingUpAlone(garden.trim().split("\n")));
  await user.paste(answers.map((answer) => `At most ${answer} rose(s) trampled.\n`).join(""));
  await expect(user.main).toContainText(/Wrong answer.*Likely cause:.*facing/);
  await expect(page.getByRole("region", { name: "size 3" })).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText([/At most 1 /, /At most 0 /]);
  await user.click("Watch the best");
  await expect(user.answer).toHaveText("Optimal: 1 rose trampled.");
});
