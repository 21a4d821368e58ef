import assert from "node:assert/strict";
import { solved } from "../javascript/oracle.js";
import { judge, link, visit } from "./visit.js";

/**
 * A 3x3 puzzle in a margin. Tiles in `sky` are plain blue, and those `hidden` are covered. It may have a
 * `gap` between its tiles, be cropped some pixels `off`, and be a JPEG of some `quality`.
 */
async function drawing(
  user,
  board,
  { cell = 90, margin = 0, sky = [], hidden = [], ...flaws } = {},
) {
  const draw = (
    tiles,
    side,
    rim,
    plain,
    covered,
    { gap = 0, off = [0, 0], tall = 1, quality, pale = [] },
  ) => {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [3 * side + 2 * rim, 3 * side * tall + 2 * rim];
    const context = canvas.getContext("2d");
    const paint = (colour, ...box) => {
      context.fillStyle = colour;
      context.fillRect(...box);
    };
    paint("#444", 0, 0, canvas.width, canvas.height);
    for (const [i, tile] of tiles.entries()) {
      const [left, top] = [(i % 3) * side + off[0], Math.floor(i / 3) * side * tall + off[1]];
      context.setTransform(
        side - gap,
        0,
        0,
        side * tall - gap,
        rim + left + gap / 2,
        rim + top + gap / 2,
      );
      if (covered.includes(tile)) paint("#888", 0, 0, 1, 1);
      else if (pale.includes(tile)) paint("#9cf", 0, 0, 1, 1);
      else if (plain.includes(tile)) paint("#8cf", 0, 0, 1, 1);
      else if (tile) {
        paint(`hsl(${tile * 40} 60% 60%)`, 0, 0, 1, 1);
        paint("#fff", tile / 14, 0.2, 0.25, 0.4);
      }
    }
    return canvas.toDataURL(quality ? "image/jpeg" : "image/png", quality).split(",")[1];
  };
  const png = await user.page.evaluate(draw, board.flat(), cell, margin, sky, hidden, flaws);
  return ["drawing.png", Buffer.from(png, "base64")];
}

const pieces = (user) =>
  user.page.$$eval(".tile", (all) => all.map((it) => getComputedStyle(it).backgroundPosition));
async function enter(user, text) {
  await user.sees("Place the pieces");
  await user.fill("Or paste it as text", text);
  await user.press("Done");
}
const isPictured = (user) =>
  user.page.$eval(".tile", (it) => getComputedStyle(it).backgroundImage.includes("blob:"));

visit("a picture's pieces are tapped in, and stay through goals and reloads", async (user) => {
  await user.open();
  await user.give("picture", ["notes.png", "no picture"]);
  await user.sees("Cannot use notes.png: it is not a picture");
  await user.give("picture", await drawing(user, solved(3, 3)));
  await user.sees("Crop the picture");
  await user.choose("Rows", "3");
  await user.choose("Columns", "3");
  await user.press("Next");
  await user.sees("Place the pieces");
  await user.press("2", "3", "4", "1", "5", "Gap");
  await user.inspect("placing");
  await user.press("7", "6", "8", "Done");
  await user.sees("19 moves to go");

  const before = await pieces(user);
  assert.deepEqual([before[0], before[5]], ["0% 0%", "100% 50%"]);
  await user.choose("Goal", "Gap first");
  assert.deepEqual(await pieces(user), before);
  await user.press("Show numbers");
  await user.until(() => location.hash.includes("goal=first"));
  await user.reload();
  assert.ok(await isPictured(user));
  assert.deepEqual(await pieces(user), before);
  assert.equal(await user.page.$eval(".number", (it) => getComputedStyle(it).visibility), "hidden");
  await user.inspect("picture");
  await user.press("Remove the picture");
  await user.reload();
  assert.ok(!(await isPictured(user)));
});

visit("a cropped screenshot is matched, and its unsure pieces are corrected", async (user) => {
  await user.open(link(solved(3, 3)));
  await user.give("picture", await drawing(user, solved(3, 3), { cell: 80, margin: 30 }));
  await user.sees("Crop the picture");
  const [{ width }] = await user.boxes("#crop");
  await user.drag("#crop-start", width / 10, width / 10);
  await user.drag("#crop-end", -width / 10, -width / 10);
  await user.inspect("cropping");
  await user.press("Next");
  await user.sees("Place the pieces");

  await user.give("screenshot", await drawing(user, judge, { cell: 131, hidden: [3, 7] }));
  await user.sees("Crop the screenshot");
  await user.press("Next");
  await user.sees("The outlined pieces are unsure.");
  const unsure = await user.all("#cells .unsure", "ariaLabel");
  assert.ok(unsure.includes("Row 1, column 2") && unsure.includes("Row 3, column 1"));
  assert.deepEqual(await user.all("#cells :not(.unsure).piece", "value"), [..."241568"]);
  await user.inspect("matched");
  await user.press("Row 1, column 2", "7", "Row 1, column 2", "3", "Row 3, column 1", "7", "Done");
  assert.deepEqual(await user.board(), judge);
});

visit("pieces that look alike may take each other's places", async (user) => {
  await user.open("#board=2,1,3/4,5,6/7,0,8");
  await user.sees("This board cannot be solved");
  await user.give("picture", await drawing(user, solved(3, 3), { sky: [1, 2, 3] }));
  await user.press("Next");
  await enter(user, "2 1 3/4 5 6/7 0 8");
  await user.sees("Alike: 1 = 2 = 3.");
  await user.sees("1 move to go");
  await user.press("Go");
  await user.sees("20 moves to go");
  assert.deepEqual((await user.board()).flat().sort(), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  await user.press("Undo", "Alike pieces may swap");
  await user.sees("This board cannot be solved");
});

visit("the gap of a picture can be any cell", async (user) => {
  await user.open("#board=1,2,0/3,4,5/6,7,8");
  await user.give("picture", await drawing(user, await user.board()));
  await user.press("Row 1, column 3", "Next");
  await enter(user, "1 2 0/3 4 5/6 7 8");
  await user.sees("The goal is met.");
  assert.equal((await pieces(user))[2], "0% 50%");
});

visit(
  "a picture, its size, its goal and its alike pieces are kept and undone together",
  async (user) => {
    await user.open(link(solved(4, 4)));
    const photo = await drawing(
      user,
      [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
      ],
      { sky: [1, 2], tall: 0.5 },
    );
    for (const ending of ["Cancel", "Just play: shuffle it for me"]) {
      assert.deepEqual([await user.board(), await isPictured(user)], [solved(4, 4), false]);
      await user.sees("The goal is met.");
      await user.give("picture", photo);
      await user.sees("Crop the picture");
      await user.choose("Rows", "3");
      await user.choose("Columns", "3");
      await user.press("Row 1, column 1", "Next", ending);
    }
    await user.sees(/moves to go/);
    const board = await user.board();
    const [{ width, height }] = await user.boxes(".tile");
    assert.ok(Math.abs(height / width - 0.5) < 0.05);
    await user.inspect("wide-picture");
    await user.press("Undo");
    assert.deepEqual([await user.board(), await isPictured(user)], [solved(4, 4), false]);
    await user.press("Redo");

    await user.open();
    await user.sees("Alike: 1 = 2.");
    assert.deepEqual([await user.board(), await isPictured(user)], [board, true]);
    await user.press("Solve", "To the end");
    assert.deepEqual(
      (await user.board()).flat().map((tile) => (tile === 2 ? 1 : tile)),
      [0, 1, 1, 3, 4, 5, 6, 7, 8],
    );
    await user.open(link(judge));
    assert.ok(!(await isPictured(user)));
  },
);

visit("alike pieces are found through gaps, noise and a bad crop", async (user) => {
  const swapped = [
    [2, 1, 3],
    [4, 5, 6],
    [7, 0, 8],
  ];
  for (const flaws of [
    { gap: 6, off: [2, -1] },
    { gap: 10, off: [-2, 2], quality: 0.6 },
    { gap: 4, off: [1, 2], quality: 0.8, cell: 60 },
    { off: [2, 2], quality: 0.5 },
  ]) {
    await user.open(link(judge));
    await user.give("picture", await drawing(user, solved(3, 3), { sky: [1, 2], ...flaws }));
    await user.press("Next");
    await user.sees("Place the pieces");
    await user.give(
      "screenshot",
      await drawing(user, swapped, { sky: [1, 2], ...flaws, off: [-1, 1] }),
    );
    await user.sees("Crop the screenshot");
    await user.press("Next");
    await user.until(() => document.querySelector("#cells .piece"));
    await user.press("Done");
    await user.sees("Alike: 1 = 2.");
    await user.sees("1 move to go");
  }
});

visit("the pair in doubt is offered first, and any two can be marked as alike", async (user) => {
  await user.open(link(judge));
  await user.give("picture", await drawing(user, solved(3, 3), { sky: [1], pale: [3] }));
  await user.press("Next");
  await enter(user, "1 2 3/4 5 6/8 7 0");
  assert.equal(await user.text("#mends button"), "1 and 3 look alike: let them swap");
  await user.choose("One piece", "7");
  await user.choose("The other piece", "8");
  await user.press("Mark as alike");
  await user.sees("The goal is met.");
  await user.inspect("marked-alike");
});
