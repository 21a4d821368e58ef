// The last step of scripts/build-web: the npm package from the WebAssembly, and the page from that.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, buildSync } from "esbuild";

const staged = "build/npm";
const dist = "build/dist";
const site = `${dist}/site`;

function bundle(entry: string, outfile: string, options: BuildOptions = {}): void {
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".wasm": "binary", ".gz": "binary" },
    alias: {
      "built:wasm": "./build/wasm/native.wasm",
      "built:lookup": "./build/wasm/lookup.wasm.gz",
      "built:glue": "./build/wasm/native.cjs",
      "built:worker": "./build/wasm/worker.txt",
      slidetb: `./${staged}/slidetb.js`,
    },
    ...options,
  });
}

/** The libraries that go into each script, as docs/licences names them. */
const inLookup = ["zstd", "xxhash", "emscripten"];
const inPackage = [...inLookup, "rapidjson", "fast_float", "fmt", "utfcpp"];
const inPage = [...inPackage, "munkres"];

/** Their notices, in a comment that bundlers and minifiers keep. */
function withNotices(names: string[]): BuildOptions {
  const texts = names.map((name) => readFileSync(`docs/licences/${name}.txt`, "utf8"));
  const js = `/*! @license\n${texts.join("\n").replaceAll("*/", "* /")}*/`;
  return { legalComments: "none", footer: { js } };
}

function buildPackage(): void {
  bundle("query/bindings/javascript/worker.ts", "build/wasm/worker.txt", { format: "iife" });
  bundle("query/bindings/javascript/index.ts", `${staged}/slidetb.js`, {
    format: "esm",
    keepNames: true,
    ...withNotices(inPackage),
  });
  bundle("query/bindings/javascript/lookup/index.ts", `${staged}/lookup.js`, {
    format: "esm",
    keepNames: true,
    ...withNotices(inLookup),
  });
  cpSync("data/8-puzzle.mdb", `${staged}/8-puzzle.mdb`);
  execFileSync("npx", ["tsc", "-p", "query/bindings/javascript", "--outDir", `${staged}/types`], {
    stdio: "inherit",
  });
  const manifest = JSON.parse(readFileSync("query/bindings/javascript/package.json", "utf8"));
  const version = /^ +VERSION (\S+)/m.exec(readFileSync("CMakeLists.txt", "utf8"))?.[1];
  writeFileSync(`${staged}/package.json`, JSON.stringify({ ...manifest, version }, null, 2));
  cpSync("docs/javascript.md", `${staged}/README.md`);
  execFileSync("npm", ["pack", "--silent", "--pack-destination", dist, `./${staged}`]);
}

/** A classic script, since a module would not load from a file on the disk. */
function buildPage(): void {
  bundle("query/page/main.ts", `${site}/page.js`, { format: "iife", ...withNotices(inPage) });
  bundle("query/page/style/page.css", `${site}/page.css`);
  for (const name of ["index.html", "icon.svg"]) cpSync(`query/page/${name}`, `${site}/${name}`);
}

mkdirSync(dist, { recursive: true });
const tarballs = readdirSync(dist).filter((name) => name.endsWith(".tgz"));
for (const old of [staged, site, ...tarballs.map((name) => `${dist}/${name}`)]) {
  rmSync(old, { recursive: true, force: true });
}
buildPackage();
buildPage();
console.log(`Built the npm package and the page in ${dist}.`);
