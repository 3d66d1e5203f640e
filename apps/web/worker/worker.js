// Runs commands, away from the page. Each gets a fresh simulator and fresh files, so that none can harm the next.

importScripts("podsim.js");

/** @typedef {{ program: WebAssembly.Module, words: string[], files: Map<string, Uint8Array> }} Order */

/** @type {(system: any, folder: string) => string[]} */
const filesUnder = (system, folder) =>
  system
    .readdir(folder)
    .filter((/** @type {string} */ name) => name !== "." && name !== "..")
    .map((/** @type {string} */ name) => `${folder}/${name}`)
    .flatMap((/** @type {string} */ path) =>
      system.isDir(system.stat(path).mode) ? filesUnder(system, path) : [path],
    );

/** @param {Order} order */
async function carryOut({ program, words, files }) {
  const { FS: system, ccall } = await /** @type {any} */ (self).loadPodsim({
    instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) =>
      WebAssembly.instantiate(program, imports).then((instance) => done(instance, program)),
    print: (/** @type {string} */ line) => postMessage({ progress: line.split(" ").map(Number) }),
    printErr: () => {},
  });
  for (const folder of ["/files", "/exchange"]) system.mkdir(folder);
  for (const [name, content] of files) {
    system.mkdirTree(`/files/${name}`.replace(/\/[^/]*$/, ""));
    system.writeFile(`/files/${name}`, content, { canOwn: true });
    system.utime(`/files/${name}`, 0, 0);
  }
  system.writeFile("/exchange/words.json", JSON.stringify(words));
  system.chdir("/files");
  const exitCode = ccall("podsim_run", "number");
  const read = (/** @type {string} */ folder) =>
    new Map(
      filesUnder(system, folder)
        .filter((path) => system.stat(path).mtime > 0)
        .map((path) => [path.slice(folder.length + 1), system.readFile(path)]),
    );
  return { exitCode, exchanged: read("/exchange"), written: read("/files") };
}

addEventListener("message", ({ data }) =>
  carryOut(data).then(postMessage, (error) => postMessage({ failure: String(error) })),
);
