// Takes the README's picture of the built page.

import { launch, serve } from "./browser.mts";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1060, height: 720 } });
await page.goto(`${await serve("build/dist/site")}#board=5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12`);
await page.getByRole("button", { name: "Solve" }).click();
for (let step = 0; step < 3; ++step)
  await page.getByRole("button", { name: "Step forward" }).click();
await page.mouse.move(0, 0);
await page.locator(".tile .outcome").first().waitFor();
await page.screenshot({ path: "docs/page.png", animations: "disabled" });
await browser.close();
