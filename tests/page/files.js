import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { judge, link, site, visit } from "./visit.js";

const eight = readFileSync("data/8-puzzle.mdb");

visit("databases are judged by their content, and all serve", async (user) => {
  await user.open("#board=1,2,3,4/5,0,6,8/9,10,7,11");
  assert.deepEqual(await user.all("#database-file", "accept"), [""]);
  await user.give("database", ["notes.mdb", "no database"], ["renamed.txt", eight]);
  await user.sees("Cannot use notes.mdb: it is not a slidetb database");
  await user.give("database", ["old.mdb", readFileSync("tests/golden/format-2.mdb")]);
  await user.sees(/Using renamed.txt: 3×3\.\s+Using old.mdb: .*3×4/);
  await user.sees("3 moves to go");
});

visit("a database that proves damaged is dropped, and the others go on", async (user) => {
  const damaged = Buffer.from(eight);
  damaged[15_000] ^= 1; // among the moves, which are checked only when they are read
  await user.open("#board=1,2/3,0");
  await user.give("database", ["bad.mdb", damaged], ["good.mdb", eight]);
  await user.sees(/Using bad.mdb.*\s+Using good.mdb/);
  await user.paste(judge.join("/"));
  await user.sees("Going on without bad.mdb: it is damaged.");
  await user.sees("19 moves to go");
  assert.deepEqual(await user.all("#databases :not(.fault)", "textContent"), [
    "Using good.mdb: 3×3.",
  ]);
});

visit("the page runs from the disk", async (user) => {
  await user.open(link(judge), pathToFileURL(`${site}/index.html`).href);
  await user.sees("19 moves to go");
});

test("the page is small", () => {
  const files = readdirSync(site, { recursive: true });
  assert.ok(files.reduce((sum, file) => sum + statSync(`${site}/${file}`).size, 0) < 2.5e6);
});
