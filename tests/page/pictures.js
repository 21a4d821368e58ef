import assert from "node:assert/strict";
import { solved } from "../javascript/oracle.js";
import { judge, link, visit } from "./visit.js";

/** A 3x3 puzzle as a PNG, in a margin. Tiles in `sky` are plain blue; those `hidden` are covered. */
async function drawing(user, board, { cell = 90, margin = 0, sky = [], hidden = [] } = {}) {
  const draw = (tiles, side, rim, plain, covered) => {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = 3 * side + 2 * rim;
    const context = canvas.getContext("2d");
    const paint = (colour, ...box) => {
      context.fillStyle = colour;
      context.fillRect(...box);
    };
    paint("#444", 0, 0, canvas.width, canvas.height);
    for (const [i, tile] of tiles.entries()) {
      context.setTransform(side, 0, 0, side, rim + (i % 3) * side, rim + Math.floor(i / 3) * side);
      if (covered.includes(tile)) paint("#888", 0, 0, 1, 1);
      else if (plain.includes(tile)) paint("#8cf", 0, 0, 1, 1);
      else if (tile) {
        paint(`hsl(${tile * 40} 60% 60%)`, 0, 0, 1, 1);
        paint("#fff", tile / 14, 0.2, 0.25, 0.4);
      }
    }
    return canvas.toDataURL().split(",")[1];
  };
  const png = await user.page.evaluate(draw, board.flat(), cell, margin, sky, hidden);
  return ["drawing.png", Buffer.from(png, "base64")];
}

const pieces = (user) =>
  user.page.$$eval(".tile", (all) => all.map((it) => getComputedStyle(it).backgroundPosition));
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
  await user.sees("Place the pieces");
  await user.press("Cancel");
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
  await user.sees("Place the pieces");
  await user.press("Cancel");
  await user.sees("The goal is met.");
  assert.equal((await pieces(user))[2], "0% 50%");
});
