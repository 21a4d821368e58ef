import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { played, solved } from "../javascript/oracle.js";
import { judge, link, site, visit } from "./visit.js";

const scrambled = "#board=3,2,10,24,14/18,11,6,17,13/12,23,16,20,7/5,15,0,22,8/1,21,4,19,9";

visit("the board and the buttons fit small screens", async (user) => {
  await user.open(link(judge));
  await user.press("Solve");
  await user.sees("Proved shortest.");
  for (const [width, height] of [
    [667, 375],
    [800, 360],
    [320, 700],
  ]) {
    await user.resize(width, height);
    await user.page.evaluate(() => scrollTo(0, 0));
    for (const box of await user.boxes("#board, .toolbar button, .transport button")) {
      assert.ok(box.width >= 30 && box.right <= width && box.bottom <= height, JSON.stringify(box));
    }
    await user.inspect(`${width}x${height}`);
  }
  await user.choose("Columns", "16");
  await user.choose("Rows", "16");
  await user.press("Enter a board");
  await user.inspect("largest-entry");
});

visit("buttons stay put through a solution", async (user) => {
  await user.resize(320, 700);
  await user.open(`${scrambled}&metric=mtm`);
  await user.press("Solve");
  await user.sees(/-move solution/);
  const places = await user.page.evaluate(async () => {
    const seen = new Set();
    for (const next = document.getElementById("next"); ; next.click()) {
      await new Promise(requestAnimationFrame);
      const buttons = document.querySelectorAll(".toolbar button, .transport button, #copy");
      const boxes = [...buttons].map((button) => button.getBoundingClientRect());
      seen.add(boxes.map(({ x, y }) => [x, Math.round(y + scrollY)]).join());
      if (next.ariaDisabled === "true") return [...seen];
    }
  });
  assert.equal(places.length, 1, places.join("\n"));
});

visit("marks leave the numbers free", async (user) => {
  for (const side of [4, 6, 16]) {
    await user.open(link(played(solved(side, side), "ul")));
    await user.sees("2 moves to go");
    const boxes = await user.boxes(".tile:has(.outcome) > *");
    assert.equal(boxes.length, 8);
    for (let i = 0; i < boxes.length; i += 2) assert.ok(boxes[i + 1].bottom <= boxes[i].top + 0.5);
  }
  await user.inspect("marks");
});

visit("the theme outlives a reload", async (user) => {
  const background = () => user.page.$eval("body", (it) => getComputedStyle(it).backgroundColor);
  await user.open(link(judge));
  const before = await background();
  await user.press("Dark theme");
  const after = await background();
  assert.notEqual(after, before);
  await user.reload();
  assert.equal(await background(), after);
  await user.sees("19 moves to go");
  await user.inspect("dark");
});

test("the styles need no light-dark(), which older browsers lack", () => {
  assert.doesNotMatch(readFileSync(`${site}/page.css`, "utf8"), /light-dark/);
});
