// A user who does anything at all is told nothing false, and loses no game.

import { expect } from "@playwright/test";
import { BOARD, best, type Driver, gridsolve, test } from "./driver";

const SEEDS = (process.env.SEEDS ?? "1 2").split(" ").map(Number);
const STEPS = 70;

/** Numbers from 0 up to 1. It also runs in the page, so it uses nothing from outside. */
function seeded(seed: number): () => number {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function actionsOf(user: Driver, pick: <Item>(items: Item[]) => Item): (() => Promise<unknown>)[] {
  const { page } = user;
  const press = (name: string) => async () => {
    if (await user.button(name).isVisible()) await user.button(name).click({ force: true });
  };
  const wander = () => user.type([1, 2, 3].map(() => pick([..."UDLR"])).join(""));
  const finish = async () => {
    await user.click("Play");
    const link = await user.link();
    await user.type(link.includes("roses") ? "U".repeat(12) : (best(link).moves ?? ""));
  };
  return [
    ...[wander, wander, wander, wander, finish],
    ...["uu", "u", "r", "h", "n", " "].map((keys) => () => user.type(keys)),
    ...["Review", "Moves left", "Restart", "Best from here", "The previous puzzle"].map(press),
    ...["Play", "Play", "Play", "Watch the best", "Edit", "Solve an input", "Train"].map(press),
    () => user.turnTo(pick(["Fleas", "Cube", "Tetrahedron", "Roses"])),
    async () => {
      const link = pick(["v1/cube/c4x4:08DA,0", `${BOARD}/UR`]);
      await user.paste(link);
      await expect.poll(() => user.link()).toBe(link);
    },
    () => user.reload(),
    () => page.evaluate("navigation.canGoBack && navigation.back().finished.then(() => 0)"),
  ];
}

/** Each claim of the coach or the status line must be the command's for what is on the board. */
async function expectTheTruth(user: Driver, link: string): Promise<void> {
  const [opening, made = ""] = link.split(/\/(?=[UDLR]+$)/) as [string, string?];
  const isPlaying = (await user.button("Play").getAttribute("aria-pressed")) === "true";
  const said = `${isPlaying ? await user.status.innerText() : ""}\n${await user.answer.innerText()}`;
  const listed = await user.page.locator(".moves button").count();
  const costs = [...said.matchAll(/costs (\d+) /g)].reduce(
    (sum, [, cost]) => sum + Number(cost),
    0,
  );
  const claims: [RegExp, () => number][] = [
    [/^(\d+) (?:move|step)s?,/, () => made.length],
    [/^Won in (\d+)/, () => made.length],
    [/(?:Optimal:|the best is) (\d+)/, () => best(opening).answer],
    [/(?:: |From here |on, )a win takes (\d+)/, () => best(link).answer],
    [/(?:You win in|Unfinished after) (\d+)/, () => listed],
    [/(\d+) more than the optimum/, () => costs],
  ];
  for (const [claim, truth] of claims) {
    const figure = claim.exec(said)?.[1];
    if (figure) expect(Number(figure), `${link}: ${said}`).toBe(truth());
  }
  const hint = /^(?:Play|Step) (\w)\w+:/m.exec(said)?.[1]?.toUpperCase();
  const advised = hint && gridsolve(["explain", link, "--hint"]).stdout;
  if (advised) expect(/takes \d+/.exec(advised)?.[0], link).toBe(/takes \d+/.exec(said)?.[0]);
}

/** The end of every line of every game, reached as a user would. */
async function reachable(user: Driver): Promise<string[]> {
  const [{ page }, links] = [user, [] as string[]];
  const [games, lines] = [page.locator("dialog li button"), page.locator(".lines button")];
  const openTheList = async (): Promise<void> => {
    await user.click("Recent games");
    while (await user.button("Show older games").isVisible()) await user.click("Show older games");
  };
  await openTheList();
  // Whatever is opened goes to the front of its list, so taking the last each time visits all.
  for (let left = await games.count(); left > 0; left--) {
    await games.last().click();
    const moves = page.locator(".moves button");
    if ((await moves.count()) > 0) await moves.last().click();
    links.push(await user.link());
    for (let others = await lines.count(); others > 0; others--) {
      await lines.last().click();
      links.push(await user.link());
    }
    await openTheList();
  }
  return links;
}

for (const seed of SEEDS) {
  test(`random actions, with the seed ${seed}`, async ({ user, page, context }) => {
    const random = seeded(seed);
    const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
    await page.emulateMedia({ reducedMotion: "reduce" });
    // Chromium may give empty storage to a file that asks before it has loaded, so this asks at the first use.
    await context.addInitScript(`Math.random = () => {
      const loads = (localStorage.loads = 1 + +(localStorage.loads ?? 0));
      return (Math.random = (${seeded})(${seed} + 100 * loads))();
    }`);
    await user.open();
    const [actions, played] = [actionsOf(user, pick), new Set<string>()];
    for (let step = 0; step < STEPS; step++) {
      await pick(actions)();
      await user.click("Puzzle");
      await page.locator("#stage").focus();
      const link = await user.link();
      await user.settle();
      await expectTheTruth(user, link);
      if (/\/[UDLR]+$/.test(link)) played.add(link);
    }
    expect(played.size).toBeGreaterThan(5);
    await page.close();
    const ends = await reachable(await user.newTab());
    expect([...played].filter((link) => !ends.some((end) => end.startsWith(link)))).toEqual([]);
  });
}
