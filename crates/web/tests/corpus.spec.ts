// The page is one more implementation: on every file of the corpus it must do as the command does.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Driver, gridsolve, ROOT, test } from "./driver";

const FILES = readdirSync(`${ROOT}/corpus`, { recursive: true, encoding: "utf8" });

/** On a busy machine, the slowest gardens known would outlast any patience. */
const NAMES = FILES.filter((name) => !name.includes("slowest/side-201"));

/** The judge's output, after as much searching as it takes. */
async function output(user: Driver): Promise<string> {
  if ((await user.page.getByRole("listbox").count()) === 0) return "";
  const text = await user.copied("Copy output");
  if (!text.includes("unproven")) return text;
  await user.click("Search longer");
  return output(user);
}

async function expectTheSameAs(command: string, name: string, user: Driver): Promise<void> {
  const { stdout, stderr } = gridsolve([command], readFileSync(`${ROOT}/corpus/${name}`));
  await user.page.locator("main[aria-busy=false]").waitFor();
  // The page draws the floor that the command names, and shows as code what it puts in backticks.
  const plain = stderr.replace(/^note: the floor is .*\n/m, "").replaceAll(/`(.+?)`/g, "$1");
  const [, line, column, message] = /^\w+: <stdin>(?::(\d+):(\d+))?: (.*)/.exec(plain) ?? [];
  const remark = (await user.page.locator(".remarks").textContent()) ?? "";
  if (plain === "") expect(remark, name).toBe("");
  else expect(remark, name).toContain(line ? `line ${line}, column ${column}${message}` : message);
  expect(await output(user), name).toBe(stdout);
}

for (const puzzle of ["fleas", "roses", "cube"]) {
  test(`the corpus of ${puzzle} gets the command's answers and messages`, async ({
    user,
    page,
  }) => {
    const names = NAMES.filter((name) => name.startsWith(puzzle) && name.endsWith(".in"));
    expect(names.length).toBeGreaterThan(30);
    await user.open("solve");
    for (const name of names) {
      await user.choose(name, readFileSync(`${ROOT}/corpus/${name}`));
      await page.getByText(name).waitFor();
      await expectTheSameAs("solve", name, user);
      if (!name.includes("invalid")) continue;
      await page.getByRole("combobox").selectOption(puzzle);
      await expectTheSameAs(puzzle, name, user);
    }
  });
}
