// Links, files and proofs, each held to the command.

import { expect } from "@playwright/test";
import { BOARD, best, corpus, gridsolve, test } from "./driver";

test("a board gives its picture, its save and a link to the game", async ({ user, page }) => {
  await user.open(`${BOARD}/U`);
  expect(await user.downloadedText("Share", "Picture")).toMatch(/<svg.*<\/svg>/s);
  expect(gridsolve(["solve", await user.downloaded("Share", "Cube save")]).stdout).toMatch(/^7\t/);
  await user.click("Share");
  await expect(page.getByRole("link")).toHaveAttribute("href", /\/cube\.html#c4x4:1F10,8$/);
});

test("the command verifies the page's proof", async ({ user }) => {
  await user.open("solve");
  await user.drop({ "gardens.in": corpus("roses/hard/gate-ties.in") });
  const run = gridsolve([
    "verify",
    "corpus/roses/hard/gate-ties.in",
    await user.downloaded("Proof with the solutions"),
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
  await user.drop({ "roses.proof": await user.downloadedText("Share", "Proof with the solution") });
  await expect(user.main).toContainText("the proof holds for 1 garden");
});

test("only what is labelled so holds the solution, and its save is the command's", async ({
  user,
}) => {
  await user.open(`${BOARD}/UDU`);
  for (const mode of ["Edit", "Watch the best"]) {
    await user.click(mode);
    expect(await user.link()).toBe(`${BOARD}/UDU`);
  }
  const solved = await user.copied("Share", "Copy link with the solution");
  expect(solved).toContain(`#${BOARD}/${best(BOARD).moves}`);
  for (const [start, after] of Object.entries({ "From the start": "", "From move 3": "UDU" })) {
    await user.click(start);
    expect(await user.downloadedText("Share", "Cube save with the solution")).toBe(
      gridsolve(["cube", "c4x4:1F10,8", "--after", after, "--save", "-"]).stdout,
    );
  }
});

test("a proof is checked against the whole input, and stays when that is replaced", async ({
  user,
}) => {
  const gardens = corpus("roses/hard/gate-ties.in");
  const proof = gridsolve(["roses", "--proof", "-"], gardens).stdout;
  const card = user.page.locator(".proof");
  await user.open("solve");
  await user.drop({ "a.in": gardens });
  await user.click("Watch the best");
  await user.drop({ "a.proof": proof });
  await expect(card).toContainText("Verified");
  await user.drop({ "short.in": gardens.replace(/0\n$/, "3\n...\n.P\n...\n0\n") });
  await expect(card).toContainText("Cannot be checked");
  await user.paste(corpus("roses/sample.in"));
  await expect(card).toContainText("Not a proof of this input");
  await user.paste("c4x4:1F10,8");
  await expect(card).toContainText("Paste or drop the gardens");
  await user.drop({ "a.in": gardens });
  await expect(card).toContainText("Verified");
  await user.click("Remove the proof");
  await user.pick("Earlier proofs", "a.proof");
  await expect(card).toContainText("Verified");
});

test("a second file does not end the making of the first", async ({ user, page }) => {
  await user.open();
  await user.paste(
    gridsolve("gen roses --family wedges --size 1001 --count 1 --seed 1".split(" ")).stdout,
  );
  await user.button("Roses 1001").waitFor();
  const names: string[] = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await user.click("Share", "Proof with the solution", "Share", "Input");
  await expect.poll(() => names.toSorted()).toEqual(["roses-1001.in", "roses.proof"]);
});
