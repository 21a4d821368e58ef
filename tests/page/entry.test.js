import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, visit } from "./visit.js";

const marked = (user) =>
  user.page
    .locator("#cells [aria-invalid=true]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

async function paste(user, text) {
  await user.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await user.page.keyboard.press("ControlOrMeta+v");
}

visit("a board is tapped in", async (user) => {
  await user.open("#board=1,2,3/4,5,6/7,8,0");
  await user.press("Enter a board");
  await user.press("Clear");
  for (const name of ["2", "3", "4", "1", "5", "Gap"]) await user.press(name);
  await user.inspect("tapping");
  await user.press("Done");
  await user.sees("Only one cell can be the gap. Missing: 6, 7, 8.");
  await user.press("Gap");
  for (const name of ["7", "6", "8", "Done"]) await user.press(name);
  await user.sees("19 moves to go");
});

visit("a wrong entry is marked where it is", async (user) => {
  await user.open();
  await user.press("Enter a board");
  await user.page.getByLabel("Or paste it as text").fill("1 2 3\n4 2 6\n7 9 x");
  assert.deepEqual(await marked(user), ["Row 1, column 2", "Row 2, column 2", "Row 3, column 2"]);
  await user.inspect("wrong-entry");
  await user.page.getByLabel("Row 2, column 2").fill("5");
  await user.press("Done");
  await user.sees("“9” is not a tile from 1 to 8. Missing: 8.");
  await user.page.getByLabel("Row 3, column 2").fill("８");
  await user.press("Done");
  await user.sees("Every tile is home.");

  await user.choose("Rows", "16");
  await user.choose("Columns", "16");
  await user.press("Enter a board");
  await user.inspect("largest-entry");
});

visit("a pasted board that is unsolvable is explained and mended", async (user) => {
  await user.open();
  await paste(user, " 1  2  3  4\r\n 5  6  7  8\r\n 9 10 11 12\r\n13 15 14  _\r\n");
  await user.sees("This board cannot be solved");
  await user.inspect("unsolvable");
  await user.press("Aim for the gap first");
  await user.button("Solve").waitFor();
  await user.press("Undo");
  await user.press("Swap 14 and 15");
  await user.sees("Every tile is home.");
});

visit("a link holds the board, the goal and the metric", async (user) => {
  await user.open("#board=1,2,3/4,5,0&metric=mtm");
  await user.press("Enter a goal");
  await user.page.getByLabel("Or paste it as text").fill("[[0, 2, 3], [1, 4, 5]]");
  await user.press("Done");
  await user.sees("2 moves to go");
  await user.press("Copy link");
  const { hash } = new URL(await user.clipboard());
  assert.equal(hash, "#board=1,2,3/4,5,0&goal=0,2,3/1,4,5&metric=mtm");
  await user.open(hash);
  await user.sees("2 moves to go");
  await user.page.evaluate(() => {
    location.hash = "#board=0,1/2,3&goal=first";
  });
  await user.sees("Every tile is home.");
});

visit("text from a link or a paste stays text", async (user) => {
  await user.open(`#board=1,2/3,0&metric=${encodeURIComponent("<img id=made src=x>")}`);
  await user.sees(/This link has no position.*<img id=made src=x>/);
  await user.inspect("bad-link");
  await paste(user, "1 2\n<img> 0");
  await user.sees("“<img>” is not a tile");
  assert.equal(await user.page.locator("img").count(), 1);
});

visit("a picture and a database of one's own", async (user) => {
  const upload = async (name, file) => {
    const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.press(name)]);
    await chooser.setFiles(file);
  };
  await user.open("#board=1,2,3,4/5,0,6,8/9,10,7,11");
  await upload("Use a picture", "README.md");
  await user.sees("Cannot use README.md: it is not a picture");
  await upload("Use a picture", "docs/page.png");
  await user.button("Remove the picture").waitFor();
  await upload("Open a database", "README.md");
  await user.sees(/Cannot use README.md: .*not a slidetb database/);
  await upload("Open a database", "tests/golden/format-2.mdb");
  await user.sees(/Using format-2.mdb \(.*4×3/);
  await user.sees("3 moves to go");
  await user.press("Dark theme");
  await user.page.locator("#notice:empty").waitFor({ state: "attached" });
  await user.inspect("picture");
});

test("the page is small, and also runs from the disk", async () => {
  const files = readdirSync("build/dist/site", { recursive: true });
  assert.ok(files.reduce((sum, file) => sum + statSync(`build/dist/site/${file}`).size, 0) < 2.5e6);
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL("build/dist/site/index.html")}#board=234150768`);
  await page.locator("#verdict").getByText("19 moves to go").waitFor();
});
