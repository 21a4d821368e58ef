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
    loader: { ".wasm": "binary" },
    alias: {
      "built:wasm": "./build/wasm/native.wasm",
      "built:lookup": "./build/wasm/lookup.wasm",
      "built:glue": "./build/wasm/native.cjs",
      "built:worker": "./build/wasm/worker.txt",
      slidetb: `./${staged}/slidetb.js`,
    },
    ...options,
  });
}

function copyLicences(folder: string): void {
  for (const name of [
    "zstd",
    "xxhash",
    "rapidjson",
    "fast_float",
    "fmt",
    "utfcpp",
  ]) {
    cpSync(`docs/licences/${name}.txt`, `${folder}/licences/${name}.txt`);
  }
  cpSync("docs/licences/emscripten.txt", `${folder}/licences/emscripten.txt`);
}

function buildPackage(): void {
  bundle("query/bindings/javascript/worker.ts", "build/wasm/worker.txt", { format: "iife" });
  bundle("query/bindings/javascript/index.ts", `${staged}/slidetb.js`, {
    format: "esm",
    keepNames: true,
  });
  bundle("query/bindings/javascript/lookup/index.ts", `${staged}/lookup.js`, {
    format: "esm",
    keepNames: true,
  });
  cpSync("data/8-puzzle.mdb", `${staged}/8-puzzle.mdb`);
  execFileSync("npx", ["tsc", "-p", "query/bindings/javascript", "--outDir", `${staged}/types`], {
    stdio: "inherit",
  });
  const manifest = JSON.parse(readFileSync("query/bindings/javascript/package.json", "utf8"));
  const version = /^ +VERSION (\S+)/m.exec(readFileSync("CMakeLists.txt", "utf8"))?.[1];
  writeFileSync(`${staged}/package.json`, JSON.stringify({ ...manifest, version }, null, 2));
  cpSync("docs/javascript.md", `${staged}/README.md`);
  copyLicences(staged);
  execFileSync("npm", ["pack", "--silent", "--pack-destination", dist, `./${staged}`]);
}

/** A classic script, since a module would not load from a file on the disk. */
function buildPage(): void {
  bundle("query/bindings/page/main.ts", `${site}/page.js`, { format: "iife" });
  bundle("query/bindings/page/style/page.css", `${site}/page.css`);
  for (const name of ["index.html", "icon.svg"])
    cpSync(`query/bindings/page/${name}`, `${site}/${name}`);
  copyLicences(site);
  cpSync("docs/licences/munkres.txt", `${site}/licences/munkres.txt`);
}

mkdirSync(dist, { recursive: true });
const tarballs = readdirSync(dist).filter((name) => name.endsWith(".tgz"));
for (const old of [staged, site, ...tarballs.map((name) => `${dist}/${name}`)]) {
  rmSync(old, { recursive: true, force: true });
}
buildPackage();
buildPage();
console.log(`Built the npm package and the page in ${dist}.`);
