// Both packages against C++, on one thread each. See scripts/benchmark-packages.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Tablebase } from "slidetb";
import { Tablebase as Small } from "slidetb/lookup";

const [program, kernels, python, script, file, goal] = process.argv.slice(2);
const boards = readFileSync(file, "utf8").trim().split("\n");

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const report = execFileSync(kernels, ["--benchmark_filter=library", "--benchmark_format=json"]);
const native = JSON.parse(report).benchmarks[0].real_time;
const row = (work, time) =>
  console.log(
    `| a million ${work} | ${time.toFixed(0)} ms | ${(time / native).toFixed(1)} × C++ |`,
  );
row("3x3 solutions in C++", native);
const seconds = execFileSync(python, [script], { encoding: "utf8" }).split("\n");
row("3x3 distances in Python", 1000 * seconds[0]);
row("3x3 solutions in Python", 1000 * seconds[1]);
row("3x4 distances in Python", 1000 * seconds[2]);
const small = await Small.open(readFileSync(new URL(import.meta.resolve("slidetb/8-puzzle.mdb"))));
const million = (await Tablebase.open()).random("3x3", { n: 1e6, seed: 1 });
row("3x3 from slidetb/lookup", await timed(() => million.map((one) => small.lookUp(one))));

const ratios = [];
for (let turn = 0; turn < 3; ++turn) {
  const ours = await timed(async () => (await Tablebase.open()).distances(boards, { goal }));
  const theirs = await timed(() =>
    execFileSync(program, ["-i", file, "--goal", goal, "--threads", "1"]),
  );
  ratios.push(ours / theirs);
}
const median = ratios.sort((a, b) => a - b)[1];
console.log(
  `| these boards in Node, with the built-in tables | ${median.toFixed(2)} × the program's time |`,
);
