// Links that reproduce a view. Files travel after the #, which browsers send to no server.

import { bytesOf, fileName, fromBase64, textOf } from "./files.js";
import { notify } from "./notices.js";

const MOST_SHARED_BYTES = 200_000;
const VIEW_CHANGE = "podsim-view";

/** @type {(content: Uint8Array<ArrayBuffer>, through: GenericTransformStream) => Promise<Uint8Array>} */
async function piped(content, through) {
  const parts = [];
  const reader = new Blob([content]).stream().pipeThrough(through).getReader();
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    if ((size += part.value.length) > 2 * MOST_SHARED_BYTES) throw new Error("too large");
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @type {(content: Uint8Array) => string} */
const toBase64 = (content) => btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join(""));

/** @type {(name: string, text: string) => boolean} */
const mentions = (name, text) => new RegExp(`(^|[\\s=:'"])${name.replace(/[^\w\s]/g, "\\$&")}($|[\\s'"])`).test(text);

/** A button that gives the page's address, with the reader's files that it names. @param {import("./files.js").Files} files */
export function shareButton(files) {
  const shown = html("input", { type: "text", readonly: "", hidden: "", "aria-label": "The link" });
  const state = html("span", { role: "status" });
  const share = async () => {
    const link = new URL(location.href);
    const named = [...files.own].filter(([name]) =>
      [...link.searchParams.values()].some((value) => mentions(name, value)),
    );
    const small = d3.sum(named, ([, content]) => content.length) <= MOST_SHARED_BYTES ? named : [];
    const packed = JSON.stringify(small.map(([name, content]) => [name, toBase64(content)]));
    if (small.length > 0)
      link.hash = `files=${toBase64(await piped(bytesOf(packed), new CompressionStream("deflate")))}`;
    Object.assign(shown, { value: link.href, hidden: false }).select();
    const lacks = small.length < named.length ? " Your files are too large for it, so send them too." : "";
    state.textContent = ` Copy this link.${lacks}`;
    // Only pages from https or this computer have a clipboard.
    navigator.clipboard?.writeText(link.href).then(
      () => (state.textContent = ` Copied.${lacks}`),
      () => {},
    );
  };
  const withdraw = () => {
    shown.hidden = true;
    state.textContent = "";
  };
  files.addEventListener("change", withdraw);
  addEventListener(VIEW_CHANGE, withdraw);
  return html("span", {}, [button("Link to this", share), " ", shown, state]);
}

/**
 * Takes in the files of a link. One whose name is in use gets another, there and in the query.
 * @param {import("./files.js").Files} files
 */
export async function unpackLink(files) {
  const link = new URL(location.href);
  if (!link.hash.startsWith("#files=")) return;
  try {
    const packed = await piped(
      fromBase64(decodeURIComponent(link.hash.slice("#files=".length))),
      new DecompressionStream("deflate"),
    );
    for (const [name, base64] of JSON.parse(textOf(packed))) {
      const content = fromBase64(base64);
      const free = files.freeName(fileName(name), content);
      files.write(free, content);
      link.search = String(
        new URLSearchParams([...link.searchParams].map(([key, value]) => [key, value.replaceAll(name, free)])),
      );
    }
  } catch {
    notify("The files in this link are damaged. Perhaps it was cut short on its way.");
  }
  link.hash = "";
  history.replaceState(null, "", link);
}

/** Keeps the address in step with the view, so that a reload shows the same. @param {string[][]} query */
export function remember(query) {
  history.replaceState(null, "", `?${new URLSearchParams(query)}`);
  dispatchEvent(new Event(VIEW_CHANGE));
}
