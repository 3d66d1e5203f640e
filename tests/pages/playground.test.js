import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { close, podsim, root, settle } from "./browser.js";
import { launchers, site, visit } from "./site.js";

after(close);

const example = (path) => readFileSync(join(root, "examples", path), "utf8");
const sees = (page, text, selector = "main") => page.locator(selector).filter({ hasText: text }).first().waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function run(page, command) {
  await page.getByLabel("Command", { exact: true }).fill(command);
  await page.keyboard.press("Enter");
  await page.locator(".results:not(.stale) code", { hasText: command }).waitFor();
}

async function type(page, text) {
  await page.getByLabel("Editor").focus();
  await page.keyboard.press("Control+a");
  await page.evaluate((own) => document.execCommand("insertText", false, own), text);
}

async function tabTo(page, name) {
  for (let tabs = 0; tabs < 200; ++tabs) {
    await page.keyboard.press("Tab");
    if ((await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)) === name)
      return;
  }
  assert.fail(`Tab never reaches ${name}`);
}

const COMMANDS = [
  "compare 4x4x8 4x4x8_twisted",
  "topology examples/wirings/best_128.csv",
  "rewire 4x4x8 --effort 0.01",
  "traffic tornado --topology 4x4x8_twisted --routing optimal --fault link:0-1",
  "traffic random-permutation --topology 4x4x4 --model sim --routing adaptive",
  "collective all-reduce --topology 4x4x8 --bytes 1KiB..1GiB",
  "mesh data=32,model=4 --topology 4x4x8_twisted",
  "run matmul m=512 n=512 k=512 --check values",
  "run all-reduce bytes=64KiB --topology 2x2x2",
  "run examples/pallas/matmul.mlir",
  "run examples/halts/bounds-check.s",
  "shard examples/sharding/mlp.mlir --topology 2x2x2",
  "step maxtext-22b --topology 4x4x8_twisted",
  "campaign failing-links --trials 3",
  "uptime --topology 4x4x8",
  "triage examples/logs/lost_chip.log",
];
const ANSWERS = ["four_mxus.s", "two_buffers.s", "bugs_0.s", "ring.s", "ends.csv", "layer.mlir", null, "switches.csv"];

for (const [name, launch] of Object.entries(launchers)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => name === "Firefox" && browser.close());

    const check = (title, address, body, options) =>
      test(title, async () => {
        const { page, problems, leave } = await visit(browser, address, options);
        try {
          await body(page).catch(async (error) => {
            error.message += `\nThe page said: ${(await page.locator("body").innerText()).slice(0, 2000)}`;
            throw error;
          });
          assert.deepEqual(problems, []);
        } finally {
          await leave();
        }
      });

    check("it opens on the answer, and a click kills a link", "index.html", async (page) => {
      await sees(page, "4x4x8_twisted is 1.63 times as fast");
      await settle(page);
      const canvas = page.locator("canvas");
      await canvas.scrollIntoViewIfNeeded();
      const { x, y } = await canvas.boundingBox();
      for (let right = 100; await page.locator(".tip").isHidden(); right += 3)
        await page.mouse.move(x + right, y + 300);
      const [link] = /^\S+(?=, to)/.exec(await page.locator(".tip").textContent());
      await page.mouse.down();
      await page.mouse.up();
      await sees(page, "the links that took the load");
      assert.equal(
        await page.locator(".command").textContent(),
        `podsim compare 4x4x8 4x4x8_twisted --fault link:${link}`,
      );
      await page.getByLabel("Traffic").selectOption("tornado");
      await sees(page, "The traffic tornado takes");
      await page.reload();
      await sees(page, `Mend link:${link}`);
      await sees(page, "The traffic tornado takes");
    });

    check("commands print the native JSON", "index.html?run=", async (page) => {
      for (const command of COMMANDS) {
        await run(page, `${command} --json`);
        assert.equal(
          await page.locator(".report pre").textContent(),
          podsim([...command.split(" "), "--json"]).stdout,
          command,
        );
      }
    });

    check("a link runs its command, with pictures", "index.html?run=compare+4x4x8+4x4x8_twisted", async (page) => {
      await sees(page, "64 links (they meet)", ".report");
      await page.locator("figure canvas").waitFor();
      await run(page, "compare 4x4x8 4x4x9");
      await sees(page, "did you mean", ".error");
    });

    check("a late error of an abandoned command does not stop the next", "index.html?run=", async (page) => {
      await page.getByLabel("Command", { exact: true }).waitFor();
      await page.evaluate(() => {
        const { terminate } = Worker.prototype;
        Worker.prototype.terminate = function () {
          terminate.call(this);
          setTimeout(() => this.dispatchEvent(new Event("error")));
        };
        const field = document.querySelector("[aria-label=Command]");
        for (field.value of ["compare 4x4x8 4x4x8_twisted", "topology 4x4x4"]) field.form.requestSubmit();
      });
      await sees(page, "Diameter", ".report");
    });

    check("files come in and go out, and outlast a reload", "index.html?run=", async (page) => {
      await page.getByLabel("Add files").setInputFiles(join(root, "examples/logs/lost_chip.log"));
      await sees(page, "lost_chip.log", ".files");
      await press(page, "Run");
      await sees(page, "The most likely root is hardware");
      await page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["src,dst\n0,1\n1,2\n2,0\n"], "<b>ring.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      });
      await sees(page, "<b>ring.csv", ".files");
      await page.reload();
      await run(page, "topology '<b>ring.csv'");
      await sees(page, "Chips");
      // Firefox reports no downloads to its driver, so the file is taken as it is handed over.
      await page.evaluate(() => {
        const addressOf = URL.createObjectURL;
        URL.createObjectURL = (file) => addressOf((window.saved = file));
      });
      await press(page, "Save CSV");
      assert.match(await page.evaluate(() => window.saved.text()), /<b>ring\.csv,custom/);
    });

    check(
      "the editor marks errors, steps, survives an endless loop, and is shared",
      "index.html?program=",
      async (page) => {
        await sees(page, "Step by step");
        await press(page, "Next event");
        await sees(page, "dma.wait done", ".cm-line.current");
        await type(page, "smov s1, 7\nsmoov s2, 1\n");
        await page.keyboard.press("Control+Enter");
        await sees(page, "smoov", ".cm-lintRange-error");
        await type(page, "again: sadd s1, s1, 1\njump again\n");
        await page.getByLabel("Command").fill("run scale.s --max-cycles 1e13");
        await press(page, "Run");
        await press(page, "Stop");
        await sees(page, "You stopped it", ".error");
        await type(page, 'print "mine"\n');
        await run(page, "run scale.s");
        await press(page, "Link to this");
        await page.getByLabel("The link").waitFor();
        const link = await page.getByLabel("The link").inputValue();
        await type(page, 'print "later"\n');
        await page.goto(`${site}docs/assembly.html`);
        await page.goto(link);
        await sees(page, "mine", ".results pre");
        await page.goto(`${site}index.html?program=scale.s`);
        await sees(page, "later", ".results pre");
      },
    );

    check("each lab is failed, and then solved", "index.html?lab=1", async (page) => {
      for (const [index, answer] of ANSWERS.entries()) {
        await page.getByLabel("Lab", { exact: false }).first().selectOption({ index });
        await press(page, "Check my answer");
        await sees(page, `Lab ${index + 1} is not solved yet`);
        await (answer ? type(page, example(`labs/answers/${answer}`)) : press(page, "Take mend c"));
        await press(page, "Check my answer");
        await sees(page, `Lab ${index + 1} is solved`);
      }
      await page.reload();
      await press(page, "Check my answer");
      await sees(page, "Lab 8 is solved");
      await type(page, "my only copy");
      await sees(page, "has changed since this result");
      await press(page, "Start again");
      await sees(page, "The earlier lab8.csv is now lab8-old.csv", "#notices");
    });

    const onPhone = { viewport: { width: 380, height: 740 }, colorScheme: "dark" };
    const byKeyboard = async (page) => {
      const fits = async () => assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await sees(page, "times as fast");
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 24, 31)");
      for (const [control, text] of [
        ["Kill an optical switch, or a link by its name", "Each switch serves"],
        ["Switch z:0,0", "% slower than healthy"],
      ]) {
        await tabTo(page, control);
        await page.keyboard.press("Enter");
        await sees(page, text);
      }
      await fits();
      for (const [part, control, text] of [
        ["Commands", "Run", "The report"],
        ["Assembly", "Run", "Step by step"],
        ["Labs", "Check my answer", "not solved yet"],
      ]) {
        await page.getByRole("link", { name: part }).press("Enter");
        await tabTo(page, control);
        await page.keyboard.press("Enter");
        await sees(page, text);
        await settle(page);
        await fits();
      }
    };
    check("it works by keyboard alone, on a dark phone", "index.html", byKeyboard, onPhone);
  });
}
