// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { browserNames, launch, serve } from "../../scripts/browser.mts";

// Only Chromium can be told that it has a touch screen.
const screens = {
  chromium: { width: 360, height: 740, hasTouch: true, isMobile: true },
  firefox: { width: 1280, height: 800 },
};
const browsers = {};
for (const name of browserNames) browsers[name] = await launch(name);
export const site = `${process.env.SLIDETB_APP}/site`;
const address = await serve(site);
const folder = mkdtempSync(join(tmpdir(), "slidetb-page-"));
mkdirSync("build/screenshots", { recursive: true });
after(async () => {
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
  rmSync(folder, { recursive: true });
});

/** In the page: the control with this name, among those that can be used now. */
function controlNamed(name) {
  const squeezed = (text) => text?.replace(/\s+/g, " ").trim();
  const place = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...place.querySelectorAll("button, select, input, textarea")].find(
    (control) =>
      control.checkVisibility() &&
      [
        control.ariaLabel,
        control.matches("button") ? control.textContent : undefined,
        ...[...(control.labels[0]?.childNodes ?? [])].map((node) => node.nodeValue),
      ].some((text) => squeezed(text) === name),
  );
}

/** What a person can do with the page, and see of it. */
function visitor(page, browser) {
  const touches = screens[browser].hasTouch;
  const until = (holds, ...values) =>
    page.waitForFunction(holds, { polling: 20, timeout: 60_000 }, ...values);
  const control = (name) =>
    until(controlNamed, name).catch(() => assert.fail(`there is no “${name}”`));
  const press = async (target) => {
    await target.evaluate((it) => it.scrollIntoView({ block: "center", behavior: "instant" }));
    await (touches ? target.tap() : target.click());
  };
  const tile = async (number) => {
    await until(() =>
      document.getAnimations().every((it) => it.playState !== "running" || !it.transitionProperty),
    );
    return page.$(`.tile[data-tile="${number}"]`);
  };
  const user = {
    page,
    touches,
    control,
    until,
    async open(hash = "", at = address) {
      await page.goto("about:blank");
      await page.goto(at + hash);
      await page.waitForSelector(".tile");
    },
    async reload() {
      await page.reload();
      await page.waitForSelector(".tile");
    },
    resize: (width, height) => page.setViewport({ ...screens[browser], width, height }),
    async press(...names) {
      for (const name of names) await press(await control(name));
    },
    pressTile: async (number) => press(await tile(number)),
    async drag(target, right, down) {
      const from = await (typeof target === "number" ? tile(target) : page.$(target));
      await from.evaluate((it) => it.scrollIntoView({ block: "center", behavior: "instant" }));
      const { x, y } = await from.clickablePoint();
      if (touches) {
        await page.touchscreen.touchStart(x, y);
        await page.touchscreen.touchMove(x + right, y + down);
        await sleep(150); // or the next tap only stops a fling
        await page.touchscreen.touchEnd();
      } else {
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + right, y + down);
        await page.mouse.up();
      }
    },
    async choose(name, label) {
      const select = await control(name);
      const value = (it, text) => [...it.options].find((option) => option.text === text).value;
      await select.select(await select.evaluate(value, label));
    },
    async fill(name, text) {
      await (await control(name)).evaluate((field, value) => {
        field.focus();
        field.value = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }, text);
    },
    /** `id` is that of the button which asks for files. Each is a name and its bytes. */
    async give(id, ...files) {
      for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
      const input = await page.$(`#${id}-file`);
      await input.uploadFile(...files.map(([name]) => join(folder, name)));
    },
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.down("Control");
      await page.keyboard.press("v", touches ? { commands: ["Paste"] } : {});
      await page.keyboard.up("Control");
    },
    /** Waits for a text or a pattern, and returns the match. */
    async sees(wanted) {
      const source = wanted.source ?? wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      const found = await until((pattern) => {
        const parts = document.querySelectorAll("main, dialog[open], #notice");
        return RegExp(pattern).exec([...parts].map((part) => part.innerText).join("\n"));
      }, source).catch(async () => assert.fail(`no “${wanted}” in ${await user.text("body")}`));
      return found.jsonValue();
    },
    text: (selector) => page.$eval(selector, (it) => it.innerText),
    all: (selector, read) => page.$$eval(selector, (all, key) => all.map((it) => it[key]), read),
    boxes: (selector) =>
      page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON())),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    board: () =>
      page.$$eval("#board-table tr", (rows) =>
        rows.map((row) => [...row.cells].map((cell) => Number(cell.textContent) || 0)),
      ),

    /** Takes a screenshot, and checks that the state fits the screen and is accessible. */
    async inspect(state) {
      await tile(1);
      await page.screenshot({ path: `build/screenshots/${browser}-${state}.png` });
      const overflowing = await page.$$eval("html, dialog[open]", (all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName),
      );
      assert.deepEqual(overflowing, []);
      const faults = await page.evaluate(`${axe.source}; axe.run({ preload: false }).then(
        ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((it) => id + it.target)))`);
      assert.deepEqual(faults, []);
    },
  };
  return user;
}

/** Runs a test in each browser. It fails on any error, and on any request to another place. */
export function visit(name, steps) {
  for (const browser of browserNames) {
    test(`${name}, in ${browser}`, async (t) => {
      const context = await browsers[browser].createBrowserContext();
      t.after(() => context.close());
      if (browser === "chromium") {
        const clipboard = ["clipboard-read", "clipboard-sanitized-write"];
        await context.overridePermissions(new URL(address).origin, clipboard);
      }
      const page = await context.newPage();
      await page.setViewport(screens[browser]);
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => {
        const isOwn =
          request.url().startsWith(address) || /^(blob|file|about):/.test(request.url());
        if (!isOwn || request.method() !== "GET") faults.push(request.url());
      });
      await steps(visitor(page, browser));
      assert.deepEqual(faults, []);
    });
  }
}

export const link = (board) => `#board=${board.join("/")}`;

export const judge = [
  [2, 3, 4],
  [1, 5, 0],
  [7, 6, 8],
];
