// Users' apps, as Vite builds them, and the page, in each browser. Puppeteer drives them here, since
// Playwright needs a Firefox of its own.

import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { pathOf, serve } from "../../scripts/browser.mts";

const browsers = {
  chrome: {
    executablePath: pathOf("CHROMIUM", "chromium"),
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  },
  firefox: { executablePath: pathOf("FIREFOX", "firefox-esr") },
};

for (const [name, options] of Object.entries(browsers)) {
  test(`in ${name}`, async (t) => {
    const browser = await puppeteer.launch({ browser: name, ...options });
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
      await sees("Moves to go: 19");
      await page.click("#board :nth-child(5)");
      for (let left = 18; left > 0; --left) {
        await sees(`Moves to go: ${left}\n`);
        await page.click("#hint");
      }
      await sees("Solved");
    });

    await t.test("the page solves the board in its link", async () => {
      await page.goto(`${await serve("build/dist/site")}#board=2,3,4/1,5,0/7,6,8`);
      await sees("19 moves");
    });
  });
}
