import assert from "node:assert/strict";
import { distances, solved } from "../javascript/oracle.js";
import { judge, link, visit } from "./visit.js";

visit("Undo after a slip brings back the plan, with the steps already made", async (user) => {
  await user.open("#board=1,2,3/4,5,6/0,7,8");
  await user.press("Solve", "Step forward");
  await user.pressTile(5);
  await user.press("Undo");
  await user.sees("2 of 2");
  await user.press("Step forward", "Review");
  await user.sees("2 moves played");
  await user.sees("Your 2 moves lost 0.");
  await user.pressTile(8);
  assert.equal(await user.text("#review-summary"), "");
});

visit("the moves outlive a change of goal", async (user) => {
  await user.open(`${link(judge)}&goal=first-row`);
  await user.press("Solve", "To the end");
  const count = await user.text("#played");
  await user.choose("Goal", "Gap last");
  assert.equal(await user.text("#played"), count);
  await user.press("Review");
  await user.sees("The shortest solution has 19.");
});

visit("after any actions, the count, the marks and the review are right", async (user) => {
  const known = distances(solved(2, 3));
  const distanceOf = (board) => known.get(JSON.stringify(board));
  const start = [
    [4, 5, 0],
    [1, 2, 3],
  ];
  let seed = 36;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  // Every board so far, as the page should have them: each moment is a list of boards.
  const [past, future] = [[[start]], []];
  const click = (id) => user.page.$eval(id, (it) => it.checkVisibility() && it.click());
  await user.open(link(start));
  for (let turn = 0; turn < 80; ++turn) {
    const trail = past.at(-1);
    const action = ["key", "key", "key", "#undo", "#redo", "#solve", "#next", "#next", "#back"][
      below(9)
    ];
    if (action === "key")
      await user.page.keyboard.press(`Arrow${["Up", "Down", "Left", "Right"][below(4)]}`);
    else await click(action);
    const board = await user.board();
    if (action === "#undo" && past.length > 1) future.push(past.pop());
    else if (action === "#redo" && future.length > 0) past.push(future.pop());
    else if (String(board) !== String(trail.at(-1))) {
      past.push(action === "#back" ? trail.slice(0, -1) : [...trail, board]);
      future.length = 0;
    }

    const moves = past.at(-1).length - 1;
    assert.deepEqual(board, past.at(-1).at(-1));
    assert.equal(Number.parseInt(await user.text("#played"), 10) || 0, moves);
    if (distanceOf(board) > 0) {
      const marks = await user.until(() => {
        const tiles = [...document.querySelectorAll(".tile:has(.outcome)")];
        const isKnown = tiles.length > 0 && !document.querySelector(".tile .estimate");
        return (
          isKnown &&
          tiles.map((tile) => [tile.dataset.tile, tile.querySelector(".outcome").textContent])
        );
      });
      for (const [tile, left] of await marks.jsonValue()) {
        const after = board.map((row) =>
          row.map((it) => (it === 0 ? Number(tile) : it === Number(tile) ? 0 : it)),
        );
        assert.equal(Number(left), distanceOf(after));
      }
    }
    if (moves === 0) continue;
    await click("#review");
    await user.sees(
      RegExp(`Your ${moves} moves? lost ${moves + distanceOf(board) - distanceOf(start)}\\.`),
    );
  }
});

visit("every level has a scramble on large and on narrow boards", async (user) => {
  for (const [rows, columns] of [
    [8, 8],
    [2, 16],
    [16, 16],
  ]) {
    await user.open(link(solved(rows, columns)));
    for (const level of ["Easy", "Medium", "Hard"]) {
      const [before] = await user.all("#board-table", "textContent");
      await user.press(level);
      await user.until((old) => document.getElementById("board-table").textContent !== old, before);
    }
  }
});

visit("on a small screen on its side, the toolbar covers nothing", async (user) => {
  await user.open(link(judge));
  await user.press("Solve", "Step forward");
  for (const [width, height] of [
    [568, 320],
    [640, 360],
    [390, 720],
  ]) {
    await user.resize(width, height);
    const [play, count, edit] = await user.boxes(".play, #played, #edit");
    assert.ok(count.width > 40 && count.right <= edit.left && edit.right <= play.right + 1);
    await user.inspect(`${width}x${height}`);
  }
});
