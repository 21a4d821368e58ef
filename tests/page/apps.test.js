// Users' apps, as Vite builds them, in each browser.

import { test } from "node:test";
import { browserNames, launch, serve } from "../../scripts/browser.mts";

for (const name of browserNames) {
  test(`in ${name}`, async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    const page = await browser.newPage();
    const sees = (text) =>
      page.waitForFunction(
        (text) => `${document.body.textContent}\n`.includes(text),
        { polling: 20 },
        text,
      );

    await t.test("an app solves boards here and in the background", async () => {
      await page.goto(await serve(`${process.env.SLIDETB_APP}/dist`));
      await sees("19 rr");
    });

    await t.test("the small game follows its hints home", async () => {
      await page.goto(await serve(`${process.env.SLIDETB_APP}/web-game/dist`));
      for (let left = 19; left > 0; --left) {
        await sees(`Moves to go: ${left}\n`);
        await page.click("#hint");
      }
      await sees("Solved");
    });
  });
}
