import assert from "node:assert/strict";
import { distances, played, solved } from "../javascript/oracle.js";
import { judge, link, visit } from "./visit.js";

const start = [
  [4, 1, 2],
  [5, 0, 3],
];
const known = distances(solved(2, 3));

visit("tiles slide, and each says what it leads to", async (user) => {
  await user.open(link(start));
  await user.sees("5 moves to go");
  await user.until(() => !document.querySelector(".estimate"));
  assert.deepEqual(
    (await user.all(".tile .outcome", "textContent")).map(Number),
    [..."url"].map((letter) => known.get(JSON.stringify(played(start, letter)))),
  );
  await user.inspect("wide-board");
  await user.pressTile(4);
  assert.deepEqual(await user.board(), start);
  await user.pressTile(5);
  await user.page.keyboard.press("ArrowDown");
  await user.pressTile(2);
  assert.deepEqual(await user.board(), played(start, "lurr"));
  await user.sees("4 moves played");
  await user.press("Undo");
  assert.deepEqual(await user.board(), played(start, "lu"));
  await user.page.keyboard.press("y");
  await (await user.page.$("#moves button")).click();
  await user.sees("The goal is met.");
});

visit("a swipe moves a tile only the way that it can go", async (user) => {
  await user.open(link(start));
  await user.drag(5, 0, -40);
  await user.drag(5, -40, 0);
  await user.drag(1, 40, 0);
  assert.deepEqual(await user.board(), start);
  await user.drag(5, 40, 5);
  assert.deepEqual(await user.board(), played(start, "l"));
});

visit("each level is harder than the last", async (user) => {
  for (const [rows, columns, levels] of [
    [2, 2, [2, 3, 4]],
    [2, 3, [3, 5, 8]],
    [4, 4, [6, 15, 40]],
  ]) {
    await user.open(link(solved(rows, columns)));
    for (const [i, level] of ["Easy", "Medium", "Hard"].entries()) {
      await user.press(level);
      await user.sees(`${levels[i]} moves to go`);
    }
  }
});

visit("a scramble has its exact distance, or a refusal that says why", async (user) => {
  await user.open(link(solved(2, 3)));
  await user.press("Go");
  await user.sees("20 moves to go");
  assert.equal(known.get(JSON.stringify(await user.board())), 20);
  await user.fill("Or exactly", "22");
  await user.press("Go");
  await user.sees(/distances run from 0 to 21/);
  await user.sees("20 moves to go");

  await user.open();
  await user.fill("Or exactly", "81");
  await user.press("Go");
  await user.sees(/none is more than 80 moves/);
  await user.inspect("refusal");
});

visit("the keyboard alone is enough, and a screen reader is told", async (user) => {
  const { keyboard } = user.page;
  const hasFocus = async (name) =>
    (await user.control(name)).evaluate((it) => it === document.activeElement);
  const tabTo = async (name) => {
    for (let presses = 0; !(await hasFocus(name)); ++presses) {
      assert.ok(presses < 60, `${name} is out of reach`);
      await keyboard.press("Tab");
    }
  };
  const hears = (text) =>
    user.until((it) => document.getElementById("spoken").textContent.includes(it), text);
  await user.open(link(judge));
  await tabTo("Enter a board");
  await keyboard.press("Enter");
  await tabTo("Row 1, column 1");
  await keyboard.type("1 2 3 4 5 6 x 7 8\n");
  await hears("2 moves to go");
  await tabTo("Solve");
  await keyboard.press("Enter");
  await user.until(() => document.activeElement.id === "play");
  await keyboard.press("ArrowLeft");
  await hears("Slide 8 left");
  await keyboard.press("ArrowLeft");
  assert.deepEqual(await user.board(), solved(3, 3));
});
