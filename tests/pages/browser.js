// Makes pages with the built program, and opens them in headless Chromium.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "podsim-pages-"));
export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

export async function close() {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

export function podsim(args) {
  return spawnSync(join(root, "build/bin/podsim"), args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** `problems` gathers errors on the console, and requests for anything but the page itself. */
export async function open(command, options = {}) {
  const file = join(scratch, "page.html");
  const made = podsim([...(Array.isArray(command) ? command : command.split(" ")), "--html", file]);
  if (![0, 3, 4, 5].includes(made.status)) throw new Error(`${command}: ${made.stderr}`);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const url = pathToFileURL(file).href;
  const problems = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on(
    "request",
    (request) => request.url() !== url && !/^(data|blob):/.test(request.url()) && problems.push(request.url()),
  );
  await page.goto(url);
  await settle(page);
  return { page, file, problems };
}

export async function settle(page) {
  for (let frame = 0; frame < 3; ++frame) await page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function saved(page, figure) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    figure.getByRole("button", { name: "Save as SVG" }).click(),
  ]);
  return download.path();
}
