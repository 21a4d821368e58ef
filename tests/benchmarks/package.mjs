// The npm package against the program, on one thread each. See scripts/benchmark-packages.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Tablebase } from "slidetb";

const [program, file, goal] = process.argv.slice(2);
const boards = readFileSync(file, "utf8").trim().split("\n");

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const ratios = [];
for (let turn = 0; turn < 3; ++turn) {
  const ours = await timed(async () => (await Tablebase.open()).distances(boards, { goal }));
  const native = await timed(() =>
    execFileSync(program, ["-i", file, "--goal", goal, "--threads", "1"]),
  );
  ratios.push(ours / native);
}
const median = ratios.sort((a, b) => a - b)[1];
console.log(
  `| these boards in Node, with the built-in tables | ${median.toFixed(2)} × the program's time |`,
);
