import assert from "node:assert/strict";
import { openAsBlob, readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { BackgroundTablebase, Tablebase as Full } from "slidetb";
import { SlidetbError, Tablebase } from "slidetb/lookup";
import { distances, played, solved } from "./oracle.js";

const own = new URL(import.meta.resolve("slidetb/8-puzzle.mdb"));
const kept = (name) => readFileSync(`${process.env.SLIDETB_ROOT}/data/${name}.mdb`);
const judge = [2, 3, 4, 1, 5, 0, 7, 6, 8];

test("it is small", () => {
  assert.ok(
    gzipSync(readFileSync(new URL(import.meta.resolve("slidetb/lookup")))).length <= 90_000,
  );
});

test("every 2x4 board is looked up, in each metric", async () => {
  const tablebase = await Tablebase.open([kept("small"), kept("small-mtm")]);
  for (const [metric, longest] of [
    ["stm", 1],
    ["mtm", 3],
  ]) {
    for (const [text, distance] of distances(solved(2, 4), longest)) {
      const board = JSON.parse(text);
      const { moves, length } = tablebase.lookUp(board, { metric });
      assert.deepEqual([played(board, moves), length], [solved(2, 4), distance]);
    }
  }
  assert.equal(tablebase.lookUp([1, 2, 3, 4, 0, 5], { size: "2x3" }).moves, "r");
});

test("it draws the levels that the full package draws", async () => {
  const [small, full] = await Promise.all([Tablebase.open(kept("small")), Full.open()]);
  for (const draw of [{}, { distance: 20 }, { distance: [3, 9], goal: "spiral" }]) {
    for (const seed of [1, 2n ** 63n])
      assert.deepEqual(
        small.random("3x3", { ...draw, seed }),
        full.random("3x3", { ...draw, seed }),
      );
  }
  assert.throws(() => small.random("4x4"), { code: "missing" });
  assert.throws(() => small.random("3x3", { distance: 32 }), /0 to 31/);
  assert.throws(() => small.random("3x3", { n: 3 }), /no option n/);
});

test("null is a board's blank", async () => {
  const board = [1, 2, 3, 4, 5, 6, 7, null, 8];
  for (const kind of [Tablebase, Full])
    assert.equal((await kind.open(readFileSync(own))).lookUp(board).moves, "r");
});

test("answers go to their boards by id", async () => {
  const full = await Full.open();
  const ids = full.readBoards("id,board\na,123456078\nb,123456708\n").map(({ id }) => id);
  assert.deepEqual(full.readAnswers("id,moves\nb,r\n", ids), [
    { fault: "there is no answer" },
    { line: 2, moves: "r" },
  ]);
});

test("goals, and refusals", async () => {
  const tablebase = await Tablebase.open(readFileSync(own));
  assert.equal(tablebase.lookUp(judge, { goal: judge }).moves, "");
  assert.equal(tablebase.lookUp(judge, { goal: "spiral" }), null);
  for (const [board, options, code, message] of [
    [[1, 1, 2, 3, 4, 5, 6, 7, 0], {}, "invalid", /repeated/],
    [[1, 2, 3, 4, 5, 6, 7, 264, 0], {}, "invalid", /264/],
    [[1, 2, 3, 4, 0, 5], {}, "invalid", /size/],
    ["123456780", {}, "invalid", /rows or cells/],
    [judge, { goal: "rows" }, "invalid", /goal/],
    [solved(3, 3), { size: "2x2" }, "invalid", /not 2x2/],
    [judge, { maxLength: 3 }, "invalid", /no option maxLength/],
    [Array(400).fill(0), {}, "invalid", /16/],
    [solved(4, 4), {}, "missing", /4x4/],
  ]) {
    assert.throws(() => tablebase.lookUp(board, options), { code, message });
  }
  await assert.rejects(Tablebase.open([readFileSync(own).subarray(1)]), SlidetbError);
});

test("each kind of tablebase opens what users hold, or says what it wants", async () => {
  const bytes = new Uint8Array(readFileSync(own));
  for (const kind of [Tablebase, Full, BackgroundTablebase]) {
    const buffers = [
      new SharedArrayBuffer(bytes.length),
      runInNewContext(`new ArrayBuffer(${bytes.length})`),
    ];
    for (const buffer of buffers) new Uint8Array(buffer).set(bytes);
    for (const given of [
      await openAsBlob(own),
      bytes,
      bytes.buffer,
      new Set([bytes]),
      ...buffers,
    ]) {
      const tablebase = await kind.open(given);
      const found = await (tablebase.lookUp
        ? tablebase.lookUp(judge)
        : tablebase.solve(judge, { method: "table" }));
      assert.equal(found.length, 19);
    }
    for (const given of ["a.mdb", own, [{}], 5, null])
      await assert.rejects(kind.open(given), /a Blob or bytes/);
  }
});

test("large numbers are exact, and half a character is refused", async () => {
  const tablebase = await Full.open();
  const rank = 2n ** 60n + 1n;
  assert.equal(tablebase.rank(tablebase.unrank(rank, "4x5")), rank);
  assert.notDeepEqual(
    tablebase.random("4x4", { seed: rank }),
    tablebase.random("4x4", { seed: rank - 1n }),
  );
  assert.throws(() => tablebase.unrank(2 ** 60, "4x5"), /BigInt/);
  assert.throws(() => tablebase.random("4x4", { seed: 2 ** 53 }), /BigInt/);
  assert.throws(() => tablebase.solve("1 2 3 \ud83d"), /surrogate/);
  assert.throws(() => tablebase.readBoards("1 2/3 0\n\udc00"), /surrogate/);
});
