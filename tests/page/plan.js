import assert from "node:assert/strict";
import { distances, played, solved } from "../javascript/oracle.js";
import { judge, link, visit } from "./visit.js";

const circling = "#board=3,2,10,24,14/18,11,6,17,13/12,23,16,20,7/5,15,0,22,8/1,21,4,19,9";

const left = (user) =>
  user.page.$eval("#progress", (progress) => Number(progress.max) - progress.valueAsNumber);

async function solution(user) {
  await user.choose("Notation", "Where the gap goes: rr");
  await user.press("Copy");
  await user.sees("Solution copied.");
  return user.clipboard();
}

visit("a shortest solution is stepped through, played and copied", async (user) => {
  await user.open(link(judge));
  await user.sees("19 moves to go");
  await user.inspect("exact");
  await user.press("Solve");
  await user.sees(/19-move solution\s+Proved shortest/);
  const moves = await solution(user);
  assert.deepEqual(played(judge, moves), solved(3, 3));

  await user.press("Step forward", "Step forward", "Step forward", "Step back");
  assert.deepEqual(await user.board(), played(judge, moves.slice(0, 2)));
  await user.pressTile((await user.text("#instruction")).match(/Slide (\d+)/)[1]);
  await user.sees("4 of 19");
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

visit("on the largest board, no slip, Undo or longer look loses the plan", async (user) => {
  await user.open(link(solved(16, 16)));
  await user.press("Random");
  await user.sees(/At most [\d,]+ moves/);
  assert.deepEqual(await user.boxes(".outcome:not(.estimate), .outcome.closer"), []);
  await user.press("Solve");
  await user.sees(/The shortest has at least [\d,]+\. Searching/);
  const first = await user.text("#verdict");
  await user.until((old) => document.getElementById("verdict").textContent !== old, first);
  await user.press("Stop", "Step forward", "Step forward");

  const planned = await left(user);
  const [slip] = await user.all(".tile:not(.next):has(.outcome) .number", "textContent");
  await user.pressTile(slip);
  assert.ok((await left(user)) <= planned + 1);
  await user.press("Undo");
  assert.ok((await left(user)) <= planned);
  await user.press("Easy");
  await user.sees("30 moves to go");
  await user.press("Undo");
  const kept = await left(user);
  assert.ok(kept <= planned);

  const board = await user.board();
  await user.sees(/A look takes up to \d+ (s|min)/);
  await (await user.control("Keep looking")).click({ count: 2 });
  await user.sees(/Searching/);
  await user.press("Stop");
  assert.ok((await left(user)) <= kept);
  assert.deepEqual(played(board, await solution(user)), solved(16, 16));
  await user.fill("Steps made", String(kept >> 1));
  await user.pressTile(
    (await user.all(".tile:not(.next):has(.outcome) .number", "textContent"))[0],
  );
  await user.sees(/The shortest has at least [1-9][\d,]{2}/);
  await user.press("To the end");
  assert.deepEqual(await user.board(), solved(16, 16));
});

for (const metric of ["stm", "mtm"]) {
  visit(`the best marks lead all the way home, under ${metric}`, async (user) => {
    await user.open(`${circling}&metric=${metric}`);
    await user.sees(/At most/);
    const lengths = await user.page.evaluate(async () => {
      const seen = [];
      while (seen.length < 999) {
        const best = document.querySelector("#moves .best");
        if (!best) break;
        seen.push(Number(best.textContent.replace(/\D/g, "")));
        best.click();
        await new Promise((later) => setTimeout(later, seen.length % 20 ? 0 : 200));
      }
      return seen;
    });
    assert.ok(lengths.every((length, i) => i === 0 || length < lengths[i - 1]));
    assert.deepEqual(await user.board(), solved(5, 5));
  });
}

visit("counting by lines, each arrow key makes a whole step of the plan", async (user) => {
  await user.open("#board=0,2,3,4/1,6,7,8/5,10,11,12/9,13,14,15");
  await user.sees("6 moves to go");
  await user.choose("One move slides", "A line of tiles");
  await user.sees("2 moves to go");
  await user.press("Solve");
  await user.sees("Slide 9 up, pushing 2 tiles");
  await user.page.keyboard.press("ArrowUp");
  await user.sees("2 of 2");
  await user.sees("1 move played");
  await user.page.keyboard.press("ArrowLeft");
  assert.deepEqual(await user.board(), solved(4, 4));
});

visit("a goal may ask for less", async (user) => {
  const start = [
    [5, 3, 4],
    [2, 1, 0],
  ];
  const reached = [...distances(start)].map(([board, moves]) => [JSON.parse(board), moves]);
  const nearest = (meets) => reached.find(([board]) => meets(board))[1];
  await user.open(link(start));
  await user.choose("Goal", "First row");
  await user.sees(`${nearest(([top]) => String(top) === "1,2,3")} moves to go`);
  await user.choose("Goal", "Rows");
  const inRows = ([top, bottom]) => top.every((tile) => tile < 4) && bottom[2] === 0;
  await user.sees(`${nearest(inRows)} moves to go`);
  await user.inspect("rows");
  await user.press("Solve", "To the end");
  assert.ok(inRows(await user.board()));
});

visit("a review shows where most was lost, and leads back there", async (user) => {
  const start = [
    [4, 1, 2],
    [5, 0, 3],
  ];
  await user.open(link(start));
  // Of these, the first and the fourth and fifth lead away.
  for (const key of ["Left", "Right", "Right", "Left", "Left", "Right"]) {
    await user.page.keyboard.press(`Arrow${key}`);
  }
  await user.press("Review");
  await user.sees("Your 6 moves lost 6. The shortest solution has 5.");
  assert.deepEqual(await user.all("#losses button", "textContent"), [
    "Moves 4 to 5 lost 4. Better: slide 4 down.",
    "Move 1 lost 2. Better: slide 5 right.",
  ]);
  await user.inspect("review");
  await user.press("Moves 4 to 5 lost 4. Better: slide 4 down.");
  assert.deepEqual(await user.board(), played(start, "l"));
});
