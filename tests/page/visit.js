import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch, serve } from "../../scripts/browser.mts";

const browser = await launch();
const address = await serve("build/dist/site");
after(() => browser.close());

const screens = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  phone: {
    viewport: { width: 360, height: 740 },
    colorScheme: "dark",
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  },
};

/** What a person can do with the page, and see of it. */
function visitor(page, screen) {
  const press = (target) => (screen === "phone" ? target.tap() : target.click());
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    open: async (hash = "") => {
      await page.goto("about:blank");
      await page.goto(address + hash);
      await page.locator(".tile").first().waitFor();
    },
    press: (name) => press(button(name)),
    pressTile: (tile) => press(page.locator(".tile").nth(tile - 1)),
    choose: (label, option) =>
      page.locator("main").getByLabel(label).selectOption({ label: option }),
    sees: (text) =>
      page
        .getByText(text)
        .filter({ visible: true })
        .and(page.locator(":not(#spoken)"))
        .first()
        .waitFor(),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    board: () =>
      page
        .locator("#board-table tr")
        .evaluateAll((rows) =>
          rows.map((row) => [...row.cells].map((cell) => Number(cell.textContent) || 0)),
        ),

    /** Takes a screenshot, and checks that the state fits the screen and is accessible. */
    async inspect(state) {
      const open = await page.locator("dialog[open], #notice:not(:empty)").count();
      await page.screenshot({
        path: `build/screenshots/${screen}-${state}.png`,
        fullPage: !open,
        animations: "disabled",
      });
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, screens[screen].viewport.width);
      const { violations } = await page.evaluate(`${axe.source}; axe.run({ preload: false })`);
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
        [],
      );
    },
  };
}

/** Runs a test on each screen. It fails on any error, and on any request to another place. */
export function visit(name, steps) {
  for (const [screen, options] of Object.entries(screens)) {
    test(`${name}, on a ${screen}`, async (t) => {
      const page = await browser.newPage({
        ...options,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      t.after(() => page.close());
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => {
        if (!request.url().startsWith(address) && !request.url().startsWith("blob:"))
          faults.push(request.url());
      });
      await steps(visitor(page, screen));
      assert.deepEqual(faults, []);
    });
  }
}

export { browser };
