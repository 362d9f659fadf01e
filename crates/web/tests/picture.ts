// Takes the README's screenshot.

import { ROOT, test } from "./driver";

test.use({
  viewport: { width: 1180, height: 790 },
  deviceScaleFactor: 1.25,
  reducedMotion: "reduce",
});

test("picture", async ({ user, page }) => {
  await user.open("v1/fleas/c4x4:08DA,0/DRDR");
  await user.click("Got it", "Hint");
  await user.answer.getByText("Play").waitFor();
  await page.screenshot({ path: `${ROOT}/docs/images/web.png` });
});
