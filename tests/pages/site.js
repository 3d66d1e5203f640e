// Serves the built playground from a subfolder, as a course page might, and opens it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { firefox } from "playwright-core";
import { browser, root } from "./browser.js";

// A plain server knows no type for WebAssembly.
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const server = createServer((request, response) => {
  const path = new URL(request.url, "http://localhost").pathname.replace(/^\/course\//, "");
  readFile(join(root, "build/playground", path)).then(
    (content) =>
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content),
    () => response.writeHead(404).end(),
  );
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
server.unref();

export const site = `http://127.0.0.1:${server.address().port}/course/`;

export const launchers = {
  Chromium: async () => browser,
  // Firefox cannot change its theme for one page, so it is always dark.
  Firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      firefoxUserPrefs: { "ui.systemUsesDarkTheme": 1 },
      executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    }),
};

/** As a new reader. `problems` gathers errors, and requests that leave the site. */
export async function visit(own, address, options = {}) {
  const context = await own.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on(
    "request",
    (request) =>
      !request.url().startsWith(site) && !/^(data|blob):/.test(request.url()) && problems.push(request.url()),
  );
  await page.goto(new URL(address, site).href);
  return { page, problems, leave: () => context.close() };
}
