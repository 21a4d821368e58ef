// Takes the README's picture of the built page.

import { setTimeout as sleep } from "node:timers/promises";
import { launch, serve } from "./browser.mts";

const browser = await launch("chromium");
const page = await browser.newPage();
await page.setViewport({ width: 1060, height: 720 });
await page.goto(`${await serve("build/dist/site")}#board=5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12`);
await page.locator("#solve").click();
for (let step = 0; step < 3; ++step) await page.locator("#next").click();
await page.mouse.move(0, 0);
await sleep(1000); // for the tiles to arrive, and their marks to be proved
await page.screenshot({ path: "docs/page.png" });
await browser.close();
