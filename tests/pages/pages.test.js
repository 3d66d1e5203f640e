import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { close, open, podsim, root, saved, scratch, settle } from "./browser.js";

after(close);

const figureOf = (page, title) => page.locator("figure", { has: page.getByRole("heading", { name: title }) });

async function useEveryControl(page) {
  for (const control of await page.locator("main button, main select, main input").all()) {
    const [tag, type, text] = await control.evaluate((own) => [own.tagName, own.type, own.textContent]);
    if (text === "Save as SVG") continue;
    await control.focus();
    await page.keyboard.press(
      tag === "BUTTON" || type === "checkbox" ? "Space" : type === "text" ? "1" : tag === "SELECT" ? "End" : "ArrowUp",
    );
  }
  await settle(page);
}

for (const [command, figures] of [
  ["compare 4x4x8 4x4x8_twisted examples/wirings/4x4x8_checkered.csv --fault ocs:z:0,0 --workload dlrm", 4],
  ["topology 2x2x1", 1],
  ["traffic tornado --topology 16x16x16 --routing spread --fault chip:3 --fault link:0-1=0.5", 1],
  ["traffic uniform --topology 2x2x4 --model sim --load 0.2,0.6,3", 3],
  ["collective all-reduce --topology 4x4x8 --bytes 1KiB..1GiB", 2],
  ["collective all-reduce --topology 4x4x8 --bytes 1MiB", 2],
  ["collective all-reduce --topology 4x4x4 --model sim --fault link:0-1@5us", 0],
  ["traffic all-to-all --topology 2x2x4 --model sim --fault chip:3@1us", 1],
  ["run matmul m=4096 n=4096 k=4096", 3],
  ["run examples/programs/scale.s", 3],
  ["run all-reduce bytes=1MiB --topology 4x4x4 --fault chip:5@3us", 3],
  ["run examples/halts/hang.s", 2],
  ["run examples/pallas/matmul.mlir", 3],
  ["run examples/labs/pages.mlir --fill arg0=examples/labs/length.txt --fill arg1=examples/labs/table.txt", 2],
  ["run examples/halts/race.s --topology 2x2x1 --check races", 2],
  ["campaign failing-links --trials 8", 1],
  ["campaign matmul-bit-flips --trials 4", 1],
  ["goodput", 1],
  ["uptime --topology 4x4x8", 1],
  ["validate", 6],
  ["validate --machine v5e", 3],
  ["shard tests/data/sharding/reshape_split_sub_axes/input.mlir", 1],
  ["shard tests/data/sharding/moe_all_to_all/partitioned.hlo", 1],
  ["step moe --topology 4x4x8", 3],
  ["plan maxtext-22b --chips 64", 1],
  ["plan palm-540b --chips 4", 1],
  ["traffic random-permutation --sweep topology=4x4x4,4x4x8 --sweep link.rate=20GB/s..80GB/s --repeat 3", 1],
  ["collective all-reduce --bytes 1KiB,1GiB --sweep topology=4x4x4,4x4x8", 1],
  ["rewire 4x4x12 --effort 0.01", 3],
  ["list models", 0],
]) {
  test(`${command}: every control works by keyboard, in a narrow dark window, and every figure saves`, async () => {
    const { page, file, problems } = await open(command, {
      viewport: { width: 400, height: 800 },
      colorScheme: "dark",
    });
    assert.ok(statSync(file).size < 5e6);
    assert.ok((await page.locator("#command").textContent()).startsWith(`podsim ${command.split(" ")[0]}`));
    assert.ok((await page.locator("figure").count()) >= figures);
    await useEveryControl(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    for (const figure of await page.locator("figure").all()) {
      const svg = readFileSync(await saved(page, figure), "utf8");
      assert.match(svg, /^<svg xmlns=.*<text/s);
      assert.doesNotMatch(svg, /NaN|undefined|Infinity/);
    }
    assert.deepEqual(problems, []);
    await page.close();
  });
}

test("a route is that of the routing's table, and the slice turns", async () => {
  const command = "traffic all-to-all --topology 4x4x8_twisted --fault link:0-1";
  const table = podsim([...command.split(" "), "--emit", "routes"]).stdout;
  const { page } = await open(command);
  for (const to of [1, 67, 90]) {
    await page.getByLabel("Route from").fill("0,0,0");
    await page.getByLabel("to", { exact: true }).fill(String(to));
    await settle(page);
    const chips = new RegExp(`^0,${to},([^,]*),`, "m")
      .exec(table)[1]
      .split(" ")
      .map((id) => [id % 4, (id >> 2) % 4, id >> 4].join(","));
    assert.ok((await page.locator("figure .remark").textContent()).includes(chips.join(" → ")));
  }
  const pixels = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await page.locator("canvas").press("ArrowLeft");
  await settle(page);
  assert.notEqual(await pixels(), before);
});

test("the hottest colour is on the plain slice alone", async () => {
  const { page } = await open("compare 4x4x8 4x4x8_twisted");
  const hot = await page.locator("canvas").evaluate((canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height - 70);
    const counts = [0, 0];
    for (let at = 0; at < data.length; at += 4)
      counts[Number((at / 4) % width > width / 2)] += Number(
        data[at] > 220 && data[at + 1] < 100 && data[at + 3] > 200,
      );
    return counts;
  });
  assert.ok(hot[0] > 1000 && hot[1] === 0, String(hot));
});

const stepperOf = (page) => page.locator("section", { has: page.getByRole("heading", { name: "Step by step" }) });

async function allSteps(page) {
  const steps = [];
  for (;;) {
    const shown = await stepperOf(page).locator(".boxes").innerText();
    if (shown === steps.at(-1)) return steps;
    steps.push(shown);
    await page.getByRole("button", { name: "Next event" }).click();
  }
}

test("stepping follows the program, stops at waits, and shows every semaphore's count", async () => {
  const { page } = await open("run examples/programs/scale.s");
  const steps = await allSteps(page);
  assert.match(steps[1], /waiting for a DMA.*of line 9, until/s);
  assert.equal(steps.filter((step) => step.includes("done = 64")).length, 2);
  const loads = steps.filter((step) => /Line \d+: vld/.test(step)).map((step) => Number(/s0 = (\d+)/.exec(step)[1]));
  assert.deepEqual(
    loads,
    [0, 1, 2, 3, 4, 5, 6, 7].map((round) => 4096 * round),
  );
  assert.match(steps.at(-1), /Line 19:/);
});

test("a halt on a later chip shows that chip, with all its registers", async () => {
  const program = join(scratch, "late.s");
  const settings = Array.from({ length: 31 }, (_, index) => `smov s${index}, ${index}\n`).join("");
  writeFileSync(program, `${settings}smov s31, chip\nscheckne s31, 7\n`);
  const { page } = await open(["run", program, "--topology", "2x2x2"]);
  assert.match(await stepperOf(page).innerText(), /Chip 7, TensorCore 0.*Halts at line 33.*s31 = 7/s);
});

test("a wait that never ends is on the timeline", async () => {
  const { page } = await open("run examples/halts/hang.s");
  assert.match(await figureOf(page, "Timeline").locator("svg").textContent(), /waiting to the end/);
  assert.match(await stepperOf(page).innerText(), /Waits to the end at line 6/);
});

test("a link's load can be read, and a fault opens the flat view where it is", async () => {
  const command = "traffic all-to-all --topology 4x4x8 --fault link:1,2,3:+z";
  const rows = podsim([...command.split(" "), "--message-bytes", "1", "--emit", "links"]).stdout;
  const { page } = await open(command);
  assert.equal(await page.getByLabel("Layer").inputValue(), "2");
  await page.getByLabel("Read link").fill("(0, 0, 3):+z");
  const load = /^48,64,(\d+)/m.exec(rows)[1];
  assert.match(
    await page.locator("figure .remark").textContent(),
    new RegExp(`carries ${load} messages there.*healthy, 128`),
  );
  assert.match(await page.locator(".lists").innerText(), /took the load.*\+\d/s);
});

test("a saved figure keeps its links, title and key outside a browser", async () => {
  const { page } = await open("compare 4x4x8 4x4x8_twisted");
  await page.getByLabel("The cut").check();
  const file = await saved(page, page.locator("figure").first());
  assert.match(readFileSync(file, "utf8"), /Link loads under all-to-all.*0,0,4.*link of the narrowest cut/s);
  for (const [svg, [red, green, blue]] of [
    [join(root, "docs/compare.svg"), [236, 88, 12]],
    [file, [204, 121, 167]],
    [await saved(page, page.locator("figure").last()), [0, 119, 187]],
  ]) {
    const png = execFileSync("cairosvg", ["-f", "png", svg]).toString("base64");
    const count = async ([data, colour]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer).filter(
        (pixel) => pixel % 2 ** 24 === colour,
      ).length;
    };
    assert.ok((await page.evaluate(count, [png, red + 256 * green + 65536 * blue])) > 500, svg);
  }
});

test("a curve runs from left to right, and the keyboard reads its points", async () => {
  const { page } = await open("goodput --slice-chips 2048,256,1024,64");
  const line = await page.locator("[aria-label=line] path").first().getAttribute("d");
  const xs = [...line.matchAll(/[ML]([\d.]+)/g)].map(([, x]) => Number(x));
  assert.equal(xs.length, 4);
  assert.deepEqual(
    xs,
    xs.toSorted((a, b) => a - b),
  );
  await page.locator(".drawing").press("ArrowRight");
  assert.match(
    await page.locator(".readout").textContent(),
    /optical switches: Chips of a slice 64; Share of the pod in use [\d.]+%/,
  );
});

test("the slice moves and resets, and leaves the browser its keys", async () => {
  const { page } = await open("topology 4x4x4");
  const after = async (key) => {
    await page.locator("canvas").press(key);
    await settle(page);
    return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const home = await after("0");
  assert.equal(await after("Alt+-"), home);
  assert.notEqual(await after("Shift+ArrowLeft"), home);
  assert.equal(await after("0"), home);
});

test("a halt points at its line", async () => {
  const { page } = await open("run examples/halts/bounds-check.s");
  assert.match(await page.locator(".blamed.current").textContent(), /dma tile, x\[s0 \+ TILE\]/);
});

test("a halted network job says so", async () => {
  const { page } = await open("collective all-reduce --topology 4x4x4 --model sim --fault link:0-1@5us");
  assert.match(await page.locator(".alarm").textContent(), /Halted: network.*5 µs: link:0-1@5us kills 1 link/);
});

test("a timeline's spans hold the work that the report counts", () => {
  const result = JSON.parse(podsim("run matmul cores=1 --json --detail".split(" ")).stdout);
  const { spans } = result.timeline.tracks.find((track) => track.name === "VMEM stores");
  const stores = result.listing.filter((row) => /^\s*vst /.test(row.source)).reduce((sum, row) => sum + row.count, 0);
  assert.equal(
    spans.reduce((sum, [start, end, , , idle]) => sum + end - start - idle, 0),
    stores,
  );
});

test("a block is held by the devices that its sharding names", async () => {
  const { page } = await open("shard examples/sharding/mlp.mlir");
  await page.getByLabel("Tensor").selectOption({ index: 2 });
  const blocks = await figureOf(page, "Which device").locator("rect title").allTextContents();
  assert.deepEqual(blocks, ["devices 0, 4", "devices 1, 5", "devices 2, 6", "devices 3, 7"]);
});

test("names and comments stay text", async () => {
  const markup = "<img src=x onerror=alert(1)><!--";
  const program = join(scratch, `${markup}.s`);
  writeFileSync(program, `# </script>${markup} "DATA" /* SCRIPTS */\nprint "${markup}"\n`);
  const wiring = join(scratch, `${markup}.csv`);
  writeFileSync(wiring, "src,dst\n0,1\n1,2\n2,3\n3,0\n");
  for (const command of [
    ["run", program],
    ["compare", "2x2x1", wiring],
  ]) {
    const { page, problems } = await open(command);
    await useEveryControl(page);
    assert.equal(await page.locator("img").count(), 0);
    assert.ok((await page.locator("#command").textContent()).includes(markup));
    assert.deepEqual(problems, []);
  }
});

test("a result that is too large is cut, and the page says so", async () => {
  const program = join(scratch, "long.s");
  writeFileSync(program, "sadd s0, s0, 1  # one of very many lines\n".repeat(60_000));
  const { page, file, problems } = await open(["run", program]);
  assert.ok(statSync(file).size < 5e6);
  assert.match(await page.locator("main").textContent(), /leaves out part of: listing/);
  assert.deepEqual(problems, []);
});
