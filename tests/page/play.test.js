import assert from "node:assert/strict";
import { distances, played, solved } from "../javascript/oracle.js";
import { visit } from "./visit.js";

const judge = [
  [2, 3, 4],
  [1, 5, 0],
  [7, 6, 8],
];
const link = (board) => `#board=${board.join("/")}`;

visit("tiles slide, and each says what it leads to", async (user) => {
  const known = distances(solved(2, 3));
  const start = [
    [4, 1, 2],
    [5, 0, 3],
  ];
  await user.open(link(start));
  await user.sees("5 moves to go");
  for (const [tile, letter] of [
    [1, "u"],
    [5, "l"],
    [3, "r"],
  ]) {
    const shown = await user.page
      .locator(".tile")
      .nth(tile - 1)
      .locator(".outcome")
      .textContent();
    assert.equal(Number(shown), known.get(JSON.stringify(played(start, letter))));
  }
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
  await user.press("Slide 3 up leaves 0 moves");
  await user.sees("Every tile is home.");
  await user.inspect("solved");
});

visit("a shortest solution is stepped through, played and copied", async (user) => {
  await user.open(link(judge));
  await user.sees("19 moves to go");
  await user.inspect("exact");
  assert.equal(await user.button("Play").isVisible(), false);
  await user.press("Solve");
  await user.sees("19-move solution");
  await user.sees("Proved shortest.");
  await user.choose("Notation", "Where the gap goes: rr");
  await user.press("Copy");
  const moves = await user.clipboard();
  assert.deepEqual(played(judge, moves), solved(3, 3));

  for (const name of ["Step forward", "Step forward", "Step forward", "Step back"])
    await user.press(name);
  assert.deepEqual(await user.board(), played(judge, moves.slice(0, 2)));
  await user.pressTile(
    Number((await user.page.locator("#instruction").textContent()).match(/Slide (\d+)/)[1]),
  );
  await user.sees("4 of 19");
  await user.page.locator("#notice:empty").waitFor({ state: "attached" });
  await user.inspect("solution");
  await user.choose("Speed", "Blur");
  await user.press("Play");
  await user.sees("That was the last step.");
  await user.sees("19 moves played");
  await user.press("To the start");
  assert.deepEqual(await user.board(), judge);
  await user.press("Undo");
  await user.sees("Solved");
});

visit("the largest board gets an answer that improves until it is stopped", async (user) => {
  await user.open();
  await user.choose("Rows", "16");
  await user.choose("Columns", "16");
  await user.press("Random");
  await user.sees(/At most [\d,]+ moves/);
  assert.equal(await user.page.locator(".outcome:not(.estimate)").count(), 0);
  await user.inspect("estimate");
  const board = await user.board();
  await user.press("Solve");
  await user.sees(/The shortest has at least [\d,]+\. Searching/);
  const first = await user.page.locator("#verdict").textContent();
  await user.page.locator("#verdict").filter({ hasNotText: first }).waitFor();
  await user.inspect("solving");
  await user.press("Stop");
  await user.button("Keep looking").waitFor();
  await user.choose("Notation", "Where the gap goes: rr");
  await user.press("Copy");
  assert.deepEqual(played(board, await user.clipboard()), solved(16, 16));
  await user.press("To the end");
  assert.deepEqual(await user.board(), solved(16, 16));
});

visit("a line of tiles counts as one move", async (user) => {
  await user.open("#board=0,2,3,4/1,6,7,8/5,10,11,12/9,13,14,15");
  await user.sees("6 moves to go");
  await user.choose("One move slides", "A line of tiles");
  await user.sees("2 moves to go");
  await user.inspect("lines");
  await user.press("Solve");
  await user.sees("Slide 9 up, pushing 2 tiles");
  await user.pressTile(9);
  await user.sees("1 move played");
  await user.sees("2 of 2");
  await user.inspect("lines-solution");
});

visit("scrambles", async (user) => {
  await user.open(link(solved(2, 3)));
  const known = distances(solved(2, 3));
  const distance = async () => known.get(JSON.stringify(await user.board()));
  await user.press("Easy");
  await user.sees(/to go/);
  assert.equal(await distance(), 5);
  await user.press("Go");
  await user.sees("20 moves to go");
  assert.equal(await distance(), 20);
  await user.page.getByLabel("Or exactly").fill("22");
  await user.press("Go");
  await user.sees(/distances run from 0 to 21/);
  await user.inspect("refusal");
  await user.sees("20 moves to go");
});

visit("the keyboard alone is enough, and a screen reader is told", async (user) => {
  const { keyboard } = user.page;
  const tabTo = async (name) => {
    const focused = user
      .button(name)
      .or(user.page.getByLabel(name))
      .and(user.page.locator(":focus"));
    for (let presses = 0; !(await focused.count()); ++presses) {
      assert.ok(presses < 60, `${name} is out of reach`);
      await keyboard.press("Tab");
    }
  };
  await user.open(link(judge));
  await tabTo("Enter a board");
  await keyboard.press("Enter");
  await tabTo("Row 1, column 1");
  await keyboard.type("1 2 3 4 5 6 x 7 8\n");
  await user.page.locator("#spoken").getByText("2 moves to go").waitFor();
  await tabTo("Solve");
  await keyboard.press("Enter");
  await user.button("Play").and(user.page.locator(":focus")).waitFor();
  await keyboard.press("ArrowLeft");
  await user.page.locator("#spoken").getByText("Slide 8 left").waitFor();
  await keyboard.press("ArrowLeft");
  assert.deepEqual(await user.board(), solved(3, 3));
});
