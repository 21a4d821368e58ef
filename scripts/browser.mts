// The built page in a browser, for its tests and its picture.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import puppeteer, { type Browser } from "puppeteer-core";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves a folder, as a plain host would, and from below its root. Returns its address. */
export async function serve(folder: string): Promise<string> {
  const place = "/some/folder/";
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const file = join(folder, path.slice(place.length) || "index.html");
    const body = path.startsWith(place) && (await readFile(file).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(file)] ?? "text/plain" });
    response.end(body || "");
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${place}`;
}

/** The browser in an environment variable, or else this program on the PATH. */
function pathOf(variable: string, program: string): string {
  return process.env[variable] ?? execFileSync("which", [program], { encoding: "utf8" }).trim();
}

/** The browsers to test in. */
export const browserNames = (process.env.SLIDETB_BROWSERS ?? "chromium firefox").split(" ");

export function launch(browser: string): Promise<Browser> {
  if (browser === "firefox") {
    return puppeteer.launch({
      browser,
      executablePath: pathOf("FIREFOX", "firefox-esr"),
      extraPrefsFirefox: { "dom.events.testing.asyncClipboard": true },
    });
  }
  return puppeteer.launch({
    executablePath: pathOf("CHROMIUM", "chromium"),
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  });
}
