// What the page stores opens in every later release, and the page works without it.

import { expect, type Page } from "@playwright/test";
import { BOARD, corpus, gridsolve, test } from "./driver";

/** What a browser held, as the names in `localStorage` and the records of each database. */
interface Contents {
  small: Record<string, unknown>;
  bulk: Record<string, Record<string, unknown>>;
}

function store(page: Page, contents: Contents): Promise<void> {
  return page.evaluate(async ({ small, bulk }) => {
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, value] of Object.entries(small))
      localStorage.setItem(key, JSON.stringify(value));
    for (const [name, records] of Object.entries(bulk)) {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const writing = opening.result.transaction(opening.result.objectStoreNames, "readwrite");
      const shelf = writing.objectStore(writing.objectStoreNames[0] ?? "");
      for (const [key, value] of Object.entries(records)) shelf.put(value, key);
      await new Promise((resolve) => writing.addEventListener("complete", resolve));
    }
  }, contents);
}

const VERSION_1: Contents = JSON.parse(corpus("page/storage-version-1.json"));

test("version 1 opens whole", async ({ user, page }) => {
  await page.context().clock.setFixedTime("2027-01-02T12:00");
  await user.open("train");
  await store(page, VERSION_1);
  const later = await user.newTab();
  expect(await later.link()).toBe(`${BOARD}/UU`);
  await later.click("Move 2 right, and 8 in all");
  await expect(later.answer).toHaveText("Perfect: the best is 8 moves.With 1 hint.");
  await later.open("v1/cube/i3x3:A03785A454041C,20");
  await later.click("Watch the best");
  await expect(later.answer).toHaveText("Optimal: 57 moves.");
  await later.click("Train");
  await expect(later.page.getByRole("definition")).toHaveText(["3", "1", "4", "2"]);
  await later.click("Drill fleas");
  await expect(later.status).toHaveText("Move 2");
  await later.click("Solve an input");
  await expect(later.page.getByRole("listbox")).toContainText("At most 1 rose");
  await expect(later.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(later.page.locator(".notices")).toBeEmpty();
});

const DAMAGES: Record<string, (stored: unknown) => unknown> = {
  "another type": () => ({ lines: 7 }),
  "illegal moves": (stored) =>
    JSON.parse(JSON.stringify(stored).replaceAll('"moves":"', '"moves":"LLLLLLLL')),
};

for (const [name, damage] of Object.entries(DAMAGES)) {
  test(`storage that holds ${name} is reported, and left out`, async ({ user, page }) => {
    const damaged = (records: object): Record<string, unknown> =>
      Object.fromEntries(Object.entries(records).map(([key, value]) => [key, damage(value)]));
    await user.open("train");
    const bulk = Object.entries(VERSION_1.bulk).map(([kind, records]) => [kind, damaged(records)]);
    await store(page, { small: damaged(VERSION_1.small), bulk: Object.fromEntries(bulk) });
    const later = await user.newTab(BOARD);
    await expect(later.page.locator(".notices")).toContainText("was damaged");
    await later.type("Uh");
    await expect(later.answer).toContainText("a win takes 7 more");
    await later.open("v1/cube/i3x3:A03785A454041C,20");
    await later.click("Watch the best");
    await expect(later.answer).toContainText(/Searching|Unproven/);
  });
}

const TROUBLES: Record<string, () => void> = {
  "no storage": () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  "storage is full": () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [words, cause] of Object.entries(TROUBLES)) {
  test(`the page says "${words}", and works`, async ({ user, page }) => {
    await page.addInitScript(cause);
    await user.open(BOARD);
    await expect(page.locator(".notices")).toContainText(words);
    await user.type("URn");
    await user.pick("Recent games", "2 moves");
    await user.type("h");
    await expect(user.answer).toContainText("a win takes 6 more");
    await user.paste(corpus("fleas/sample.in"));
    await expect(user.main).toContainText("2 cases");
  });
}

test("what one screen has proven, the others show after a reload with no search", async ({
  user,
  page,
}) => {
  const game = "o5x5#1";
  await user.open("solve");
  await user.paste(game);
  const row = page.getByRole("option", { name: "Case 1" });
  await expect(row).toHaveText(/^Case 1 \d+\s/);
  const line = await row.innerText();
  // With no time and no memory, the workers can only give what is stored.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      const values = order.values?.map((it: { mebibytes?: number }) =>
        it?.mebibytes ? { seconds: 0, mebibytes: 1 } : it,
      );
      postMessage.call(this, values ? { ...order, values } : order);
    };
  });
  await user.reload();
  await expect(row).toHaveText(line, { useInnerText: true });
  await user.click("Watch the best");
  await expect(user.answer).toHaveText(
    `Optimal: ${gridsolve(["solve", game]).stdout.split("\t")[0]} moves.`,
  );
});

test("a long proof and a file's own bytes outlive a reload", async ({ user, page }) => {
  const gardens = corpus("roses/sample.in");
  const proof = gridsolve(["roses", "--proof", "-"], gardens).stdout + "\n".repeat(4 << 20);
  await user.open("solve");
  await user.choose("сад.in", Buffer.from(`\ufeff${gardens}`, "utf16le"));
  await user.drop({ "сад.proof": proof });
  await expect(user.main).toContainText("Verified");
  await page.reload();
  await expect(user.main).toContainText("Verified");
});
