// Saves the README's picture, docs/compare.svg, from the page of the comparison. scripts/check-pages installs what it needs.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { close, open, root, saved } from "../tests/pages/browser.js";

const { page } = await open("compare 4x4x8 4x4x8_twisted", { viewport: { width: 1060, height: 800 } });
copyFileSync(await saved(page, page.locator("figure").first()), join(root, "docs/compare.svg"));
await close();
