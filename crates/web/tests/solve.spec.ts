import { expect } from "@playwright/test";
import { BOARD, corpus, ENDLESS, gridsolve, test } from "./driver";

test("one pasted puzzle opens on the board, as does a pasted link", async ({ user }) => {
  await user.open();
  await user.paste("...X\nXXXX\nD..X\n....");
  await expect.poll(() => user.link()).toBe(BOARD);
  await user.paste(`https://example.org/gridsolve.html#${BOARD}/UR`);
  await expect(user.status).toContainText("2 moves");
});

test("many cases give a list to pick from, and the judge's output", async ({ user, page }) => {
  await user.open();
  await user.drop({ "sample.in": corpus("fleas/sample.in") });
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText(["Case 1 8", "Case 2 14"]);
  expect(await user.downloadedText("Output")).toBe(corpus("fleas/sample.out"));
  await page.getByRole("option", { name: "Case 2" }).click();
  await user.click("Watch the best");
  await expect(user.answer).toHaveText("Optimal: 14 moves.");
});

test("all 80,080 boards are answered and listed", async ({ user, page }) => {
  const boards = gridsolve(["gen", "fleas", "--all"]).stdout;
  const answers = gridsolve(["solve"], boards).stdout;
  await user.open("solve");
  await user.paste(boards);
  expect(await user.copied("Copy output")).toBe(answers);
  await page.getByLabel("Go to case").clear();
  await user.paste("40000");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("option", { selected: true, name: "Case 40000" })).toBeInViewport();
  await page.getByRole("listbox").press("End");
  const last = page.getByRole("option", { name: "Case 80080" });
  await expect(last).toBeInViewport();
  await expect(last).toHaveText(`Case 80080 ${answers.split("\n").at(-2)}`);
  expect(await page.getByRole("option").count()).toBeLessThan(100);
  await page.reload();
  await expect(user.main).toContainText("80,080 cases");
  await page.getByRole("textbox").focus();
  await user.paste(corpus("fleas/sample.in"));
  await expect(user.main).toContainText("2 cases");
});

test("bad input is marked, and the text stays", async ({ user, page }) => {
  const text = corpus("fleas/invalid/stray-character.in");
  await user.open();
  await user.paste(text);
  await expect(page.locator("mark")).toHaveText("o");
  await user.click("Show in the text");
  const box = page.getByRole("textbox");
  await expect(box).toHaveValue(text);
  await page.keyboard.press(".");
  await expect(box).toHaveValue(text.replace("o", "."));
  await expect(page.locator("mark")).toHaveCount(0);
});

test("typed text outlives a paste elsewhere, a drop and the tab", async ({ user, page }) => {
  await user.open("solve");
  await page.getByRole("textbox").pressSequentially("half a thought or so");
  for (const key of ["Control+Backspace", "Control+Backspace", "Backspace"])
    await page.keyboard.press(key);
  await user.click("Puzzle");
  await user.paste("c4x4:08DA,0");
  await expect(user.chooser).toHaveText("Cube 4 × 4");
  await user.click("Solve an input");
  await expect(page.getByRole("textbox")).toHaveValue("half a thought");
  await user.drop({ "sample.in": corpus("roses/sample.in") });
  await expect(user.main).toContainText("1 case");
  const later = await user.newTab("solve");
  await expect(later.page.getByRole("textbox")).toHaveValue(corpus("roses/sample.in"));
  await later.click("Earlier texts");
  await expect(later.page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /^half a thought/,
  ]);
});

test("links are read as people paste them", async ({ user, page }) => {
  const address = `https://example.org/gridsolve.html#${BOARD}`;
  const texts: [string, string[]][] = [
    ["c4x4:1F10,8", ["Case 1 8 URRRUDDU"]],
    [`${address}/UR\nRR`, ["Case 1 4"]],
    [`<${address}/U>\n"v1/roses/3:wIA"\n`, ["Case 1 7", "Case 2 At most 1 rose(s) trampled."]],
  ];
  await user.open("solve");
  for (const [text, rows] of texts) {
    await page.getByRole("textbox").click();
    await user.paste(text);
    await expect(page.getByRole("listbox").getByRole("option")).toHaveText(rows);
  }
});

test("the list and the text show what they are asked to", async ({ user, page }) => {
  await user.open("solve");
  await user.paste("c4x4:1F10,8\no4x4#1");
  await page.getByLabel("Go to case").fill("2");
  await page.keyboard.press("Enter");
  await page.getByLabel("Go to case").fill("9");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Go to case")).toHaveValue("2");
  await expect(page.locator(".results > samp")).toHaveText(/^\d+\s[UDLR]{28,}\s$/);
  await user.drop({ wide: `201\nR${".".repeat(199)}o\n${".".repeat(201)}\n` });
  await user.click("Show in the text");
  const scrolled = (): Promise<number> =>
    page.getByRole("textbox").evaluate((box) => box.scrollLeft);
  expect(await scrolled()).toBeGreaterThan(500);
  await user.drop({ wide: `201\nR${".".repeat(199)}?\n` });
  await expect.poll(scrolled).toBe(0);
});

test("a case's number that is being typed outlives the answers that come in", async ({
  user,
  page,
}) => {
  await user.open("solve");
  await user.paste("c4x4:1F10,8\ni5x5#1");
  await page.getByLabel("Go to case").fill("2");
  await expect(user.main).toContainText("The search stopped");
  expect(await page.getByLabel("Go to case").inputValue()).toBe("2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("option", { selected: true, name: /^Case/ })).toHaveText(/^Case 2/);
});

test("input past a limit is refused, and the command is named", async ({ user }) => {
  await user.open("solve");
  await user.choose("long.in", Buffer.alloc((16 << 20) + 1, "."));
  await expect(user.main).toContainText(/limit of 16 MiB.*gridsolve solve/);
  await user.choose("many.in", Buffer.from("1 P\n".repeat(250_001)));
  await expect(user.main).toContainText(/limit of 250000 cases.*gridsolve solve/);
});

test("a stopped input shows its bounds, and goes on when asked", async ({ user, page }) => {
  await user.open();
  await user.paste("c4x4:1F10,8\ni5x5#1\nc4x4:1F10,8\n");
  const rows = page.getByRole("listbox").getByRole("option");
  await expect(rows.last()).toHaveText(/^Case 3 8\s/);
  await user.click("Search longer", "Stop");
  await expect(rows).toHaveText([/^Case 1 8\s/, /^Case 2 unproven: at least \d+/, /^Case 3 8\s/]);
  await expect(user.main).toContainText("The search was stopped.");
});

test("a search that is stopped before its first news is said to be stopped", async ({
  user,
  page,
}) => {
  const stopUnheard = async (): Promise<void> => {
    await expect(user.main).toContainText("The search stopped");
    // The next job never reaches its worker, as on a machine that is too busy to start it.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.job) Worker.prototype.postMessage = post;
        else post.call(this, message);
      };
    });
    await user.click("Search longer", "Stop");
    await expect(user.main).toContainText("The search was stopped.");
  };
  await user.open(ENDLESS);
  await user.click("Watch the best");
  await stopUnheard();
  await user.paste("c4x4:1F10,8\ni5x5#1\n");
  await stopUnheard();
});

test("markup in a text, a file name or a link stays text", async ({ user, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await user.open(`v1/cube/${markup}`);
  await expect(user.main).toContainText("This link cannot be opened");
  await user.drop({ [`${markup}.in`]: `3\n.R.\n.P.\n${markup}\n` });
  await expect(page.locator(".file-name")).toHaveText(`${markup}.in`);
  await expect(page.locator(".excerpt")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});
