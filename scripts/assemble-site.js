// `node scripts/assemble-site.js SIMULATOR SITE` puts the playground together around the compiled simulator.
// scripts/build-playground calls it.

import { build } from "esbuild";
import { Marked } from "marked";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_GZIPPED_BYTES = 5e6;
const [simulator, site] = process.argv.slice(2);

const read = (path) => readFileSync(path, "utf8");
const filesUnder = (folder, pattern) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name))
    .sort();
const escaped = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

function write(name, content) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}

/** The files at the top of the project join the others in docs/. */
const pageOf = (path) => (path.startsWith("docs/") ? path : `docs/${path}`).replace(/\.md(#|$)/, ".html$1");

/** Its links will work from the folder `from` of the site. */
function markdownFor(path, from, renderer = {}) {
  return new Marked({
    walkTokens(token) {
      if (!["link", "image"].includes(token.type) || /^(#|\w+:)/.test(token.href)) return;
      token.href = posix.relative(from, pageOf(posix.join(dirname(path), token.href)));
    },
    renderer: {
      heading({ depth, text, tokens }) {
        const id = text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-");
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      ...renderer,
    },
  });
}

/** Each command of a transcript becomes a block that can be run, with the files that were made before it. */
function runnable({ lang, text }) {
  if (lang !== "console") return false;
  const made = [...text.matchAll(/^\$ cat > (\S+) <<'END'\n(.*?)^END$/gms)].map(([, name, content]) => [name, content]);
  const files = made.map(
    ([name, content]) => `<pre class="command"><b>${escaped(name)}</b>\n${escaped(content)}</pre>`,
  );
  const commands = [...text.matchAll(/^\$ \.\/podsim (.*)$/gm)].map(([, line]) => {
    const command = escaped(line.replace(" --html page.html", ""));
    return `<pre class="command" data-command="${command}" data-files="${escaped(JSON.stringify(made))}">podsim ${command}</pre>`;
  });
  return [...files, ...commands].join("");
}

/** An answer is folded away, so that the reader can predict first. So is a command that would give a solution away. */
function labText(path) {
  return markdownFor(path, ".", { code: runnable })
    .parse(read(path))
    .replace(
      /<strong>Answer\.<\/strong>(.*?)(?=<strong>(Predict|Your turn)|<\/p>)/gs,
      "<details><summary>Answer</summary>$1</details>",
    )
    .replace(
      /(<pre [^>]*labs\/answers\/[^>]*>.*?<\/pre>)+/gs,
      "<details><summary>Try the solution</summary>$&</details>",
    );
}

function writeManual() {
  for (const path of ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", ...filesUnder("docs", /\.md$/)]) {
    const top = posix.relative(dirname(pageOf(path)), ".");
    write(
      pageOf(path),
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>podsim: ${escaped(/^# (.*)/m.exec(read(path))[1])}</title><link rel="stylesheet" href="${top}/site.css">
<body class="prose"><nav><a href="${top}/index.html">Playground</a><a href="${top}/docs/README.html">Manual</a></nav>
${markdownFor(path, dirname(pageOf(path))).parse(read(path))}`,
    );
  }
  for (const path of filesUnder("docs", /\.svg$/)) write(path, readFileSync(path));
}

/** Of the bundled packages, and of the libraries in the simulator. */
function writeLicences(bundled) {
  const packages = new Set([
    "d3",
    "@observablehq/plot",
    ...bundled.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
  ]);
  const libraries = ["absl", "boost", "cli11", "eigen3", "expat1", "fmt", "hwy", "spdlog", "tomlplusplus"].map(
    (name) => `lib${name}-dev`,
  );
  const texts = [
    ...[...packages].map((name) => [name, `node_modules/${name}/LICENSE`]),
    ...[...libraries, "nlohmann-json3-dev"].map((name) => [name, `/usr/share/doc/${name}/copyright`]),
  ].map(([name, path]) => `==== ${name}\n\n${existsSync(path) ? read(path) : "See the package of this name.\n"}`);
  write("licences.txt", texts.join("\n"));
}

rmSync(site, { recursive: true, force: true });
const pages = (pattern) => filesUnder("apps/report/pages", pattern).map(read);
const charts = ["d3/dist/d3.min.js", "@observablehq/plot/dist/plot.umd.min.js"].map((path) =>
  read(`node_modules/${path}`),
);
write("pages.js", [...charts, ...pages(/\.js$/)].join("\n"));
write("site.css", [...pages(/\.css$/), read("apps/web/site/site.css")].join(""));
const [templates] = /<template.*<\/template>/s.exec(read("apps/report/pages/page.html"));
write("index.html", read("apps/web/site/index.html").replace("<!-- TEMPLATES -->", templates));
write("worker.js", read("apps/web/worker/worker.js"));
for (const name of ["podsim.js", "podsim.wasm"]) copyFileSync(join(simulator, name), join(site, name));
const examples = filesUnder("examples", /\.(s|csv|txt|mlir|npy|log|toml|py)$/).map((path) => [
  path,
  readFileSync(path, "base64"),
]);
write(
  "content.json",
  JSON.stringify({ examples: Object.fromEntries(examples), labs: filesUnder("docs/labs", /^\d.*\.md$/).map(labText) }),
);
const { metafile } = await build({
  entryPoints: ["apps/web/site/main.js"],
  outfile: join(site, "playground.js"),
  bundle: true,
  minify: true,
  metafile: true,
});
writeManual();
writeLicences(Object.keys(metafile.inputs));

const size = filesUnder(site, /./).reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
console.error(`podsim: the playground is in ${site}, and has ${(size / 1e6).toFixed(1)} MB gzipped`);
if (size > MOST_GZIPPED_BYTES) throw new Error(`the playground must stay under ${MOST_GZIPPED_BYTES / 1e6} MB`);
