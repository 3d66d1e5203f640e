// Loads the simulator, and shows the part of the playground that the address asks for.

import { AssemblyPart } from "./assembly.js";
import { CommandPart } from "./commands.js";
import { Files } from "./files.js";
import { LabPart } from "./labs.js";
import { NetworkPart } from "./network.js";
import { notify } from "./notices.js";
import { unpackLink } from "./sharing.js";
import { Simulator } from "./simulator.js";

/** @typedef {{ simulator: Simulator, files: Files, labs: string[] }} Playground */
/** @typedef {{ element: HTMLElement, open: (query: URLSearchParams) => Promise<void> }} Part */

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.statusText}`);
  return response;
}

async function start() {
  const [program, { examples, labs }] = await Promise.all([
    fetched("podsim.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    fetched("content.json").then((response) => response.json()),
  ]);
  const files = new Files();
  await files.open(examples);
  await unpackLink(files);
  const playground = { simulator: new Simulator(program, files), files, labs };
  const commands = new CommandPart(playground);
  /** The key is that of the query which opens the part. @type {[string, string, Part][]} */
  const parts = [
    ["Networks", "networks", new NetworkPart(playground)],
    ["Commands", "run", commands],
    ["Assembly", "program", new AssemblyPart(playground)],
    ["Labs", "lab", new LabPart(playground)],
  ];
  const links = parts.map(([name, key]) => html("a", { href: `?${key}=` }, [name]));
  const show = () => {
    const query = new URLSearchParams(location.search);
    const chosen = Math.max(
      0,
      parts.findIndex(([, key]) => query.has(key)),
    );
    links.forEach((link, index) =>
      index === chosen ? link.setAttribute("aria-current", "page") : link.removeAttribute("aria-current"),
    );
    find(document, "main").replaceChildren(parts[chosen][2].element);
    return parts[chosen][2].open(query);
  };
  const go = (/** @type {HTMLAnchorElement} */ link) => {
    history.pushState(null, "", link.href);
    show();
  };
  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (isForBrowser(event)) return;
      event.preventDefault();
      go(link);
    });
  }
  addEventListener("popstate", () => unpackLink(files).then(show));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    go(links[1]);
    commands.takeFiles([...event.dataTransfer.files]);
  });
  find(document, "nav").append(...links, html("a", { href: "docs/README.html" }, ["Manual"]));
  document.body.append(playground.simulator.element);
  await show();
}

start().catch((error) =>
  notify(
    location.protocol === "file:"
      ? "Browsers run the playground only from a web server. In its folder, `python3 -m http.server` starts one."
      : `The playground could not start (${error.message}). It needs a browser of 2024 or later.`,
  ),
);
