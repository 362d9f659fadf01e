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
    await expect(user.main).toContainText(/AcceptedRight on all.*UTF-16/);
    await user.choose("marked.out", Buffer.from(`\ufeff${right}`));
    await expect(user.main).toContainText(/only in its format.*U\+FEFF.*byte order mark/);
    await user.paste(right.replaceAll("\n", " \n"));
    await expect(user.main).toContainText("only in its format");
    await expect(user.main).toContainText("expected the end of the line, but found a space");
    await page.reload();
    await expect(user.main).toContainText("only in its format");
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

test("an output whose lines do not fit the cases is called that, and no case is blamed", async ({
  user,
  page,
}) => {
  await user.open("check");
  const right = gridsolve(["roses"], await user.copied("Copy it")).stdout;
  const lines = right.split(/(?<=\n)/);
  const outputs = {
    "1 line is missing at the start": lines.slice(1).join(""),
    [`${lines.length - 300} lines are missing at the start`]: lines.slice(-300).join(""),
    "the form of an answer for fleas": "12\n13\n".repeat(200),
    "an answer for the closing 0": right + lines[0],
    "Output limit exceeded": right.repeat(2400),
    "but found the end of the output": right.trimEnd(),
  };
  for (const [cause, output] of Object.entries(outputs)) {
    await user.choose("roses.out", Buffer.from(output));
    await expect(page.locator(".remarks")).toContainText(cause);
    await expect(user.main).not.toContainText(
      /Look at case|Accepted|may miss a better way|no legal way/,
    );
  }
});

test("a paste into the box takes the place of the last one, which can be brought back", async ({
  user,
  page,
}) => {
  await user.open("check");
  const right = gridsolve(["roses"], await user.copied("Copy it")).stdout;
  for (const [output, verdict] of [
    [right.replace(/\d+/, "77"), "Wrong on 1 of"],
    [right, "Accepted"],
  ] as const) {
    await page.getByRole("textbox").click();
    await user.paste(output);
    await expect(user.main).toContainText(verdict);
  }
  await user.pick("Earlier texts", "At most 77");
  await expect(user.main).toContainText("Wrong on 1 of");
});

test("the manual's hints open one at a time", async ({ user, page }) => {
  await user.open("check");
  await expect(page.locator(".hints details")).toHaveCount(4);
  await page.getByText("Hint 2").click();
  await expect(page.locator(".hints")).toContainText(/Hint 1\s+Hint 2\s+Of two paths/, {
    useInnerText: true,
  });
  await user.click("Fleas, UVa 11329");
  await page.getByText("Hint 4").click();
  await expect(page.locator(".hints")).toContainText(/Hint 2\s+Hint 3\s+Hint 4\s+Rolling back/, {
    useInnerText: true,
  });
});
