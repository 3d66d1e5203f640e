// The examples, and the reader's own files, which the browser keeps from one visit to the next.

import { notify } from "./notices.js";

/** @type {(content: Uint8Array | undefined) => string} */
export const textOf = (content) => new TextDecoder().decode(content);
/** @type {(text: string) => Uint8Array<ArrayBuffer>} */
export const bytesOf = (text) => new TextEncoder().encode(text);
/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
export const fromBase64 = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** A name that lies in no folder, and hides none. @type {(name: string) => string} */
export const fileName = (name) =>
  name
    .replace(/^\.\//, "")
    .replaceAll("/", "_")
    .replace(/^(examples|\.{0,2})$/, "$1_");

const warnOfLoss = () => notify("This browser cannot keep your files. Save them under Commands before you leave.");

export class Files extends EventTarget {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  examples = new Map();
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  own = new Map();
  /** @type {IDBDatabase | null} */
  #database = null;
  // Other tabs hear of each change, so that none of them writes an old text over a new one.
  #tabs = new BroadcastChannel("podsim");

  /** @param {Record<string, string>} examples in base64 */
  async open(examples) {
    this.examples = new Map(Object.entries(examples).map(([name, content]) => [name, fromBase64(content)]));
    this.#tabs.onmessage = ({ data: [name, content] }) => this.#take(name, content);
    try {
      const opening = indexedDB.open("podsim");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      this.#database = await outcomeOf(opening);
      const store = this.#database.transaction("files").objectStore("files");
      const [names, contents] = await Promise.all([outcomeOf(store.getAllKeys()), outcomeOf(store.getAll())]);
      this.own = new Map(names.map((name, index) => [String(name), contents[index]]));
    } catch {
      warnOfLoss();
    }
  }

  /** @param {string} name */
  read(name) {
    return this.own.get(name) ?? this.examples.get(name);
  }

  /** Without content, it removes the file. @type {(name: string, content?: Uint8Array<ArrayBuffer>) => void} */
  write(name, content) {
    this.#take(name, content);
    this.#tabs.postMessage([name, content]);
    if (!this.#database) return;
    const change = this.#database.transaction("files", "readwrite");
    change.onabort = warnOfLoss;
    if (content) change.objectStore("files").put(content, name);
    else change.objectStore("files").delete(name);
    change.commit();
  }

  /** The name itself, unless a different file has it. @type {(name: string, content: Uint8Array) => string} */
  freeName(name, content) {
    for (let copy = 1; ; ++copy) {
      const tried = copy === 1 ? name : name.replace(/(\.[^./]*)?$/, `-${copy}$1`);
      const there = this.read(tried);
      if (!there || (there.length === content.length && there.every((byte, at) => byte === content[at]))) return tried;
    }
  }

  /** What had the name before gets another. Returns the name. @type {(wanted: string, content: Uint8Array<ArrayBuffer>) => string} */
  replace(wanted, content) {
    const name = fileName(wanted);
    const before = this.own.get(name);
    if (before && this.freeName(name, content) !== name) {
      const kept = this.freeName(name.replace(/(\.[^./]*)?$/, "-old$1"), before);
      this.write(kept, before);
      notify(`The earlier ${name} is now ${kept}.`);
    }
    this.write(name, content);
    return name;
  }

  /** @type {(name: string, content?: Uint8Array<ArrayBuffer>) => void} */
  #take(name, content) {
    if (content) this.own.set(name, content);
    else this.own.delete(name);
    this.dispatchEvent(new CustomEvent("change", { detail: name }));
  }
}
