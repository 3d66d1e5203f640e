// Elements, controls and figures. All scripts of a page share one scope. Users' text only ever becomes a text node.

/** @typedef {Record<string, any>} Json An object of `podsim --json`; docs/commands.md gives the keys. */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function html(tag, attributes = {}, children = []) {
  return filled(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, children?: (Node | string)[]) => SVGElement} */
const shape = (tag, attributes = {}, children = []) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(x: number, y: number, text: string, anchor?: string, more?: Attributes) => SVGElement} */
const label = (x, y, text, anchor = "start", more = {}) =>
  shape("text", { x, y, "text-anchor": anchor, "dominant-baseline": "central", fill: "currentColor", ...more }, [text]);

/** @type {(width: number, height: number, children: SVGElement[]) => SVGElement} */
const picture = (width, height, children) =>
  shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": "system-ui, sans-serif", "font-size": 13 },
    children,
  );

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
const find = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(title: string, children: (Node | string)[], kind?: string) => HTMLElement} */
const section = (title, children, kind = "") =>
  html("section", { class: kind }, [html("h2", {}, [title]), ...children]);

/** @type {(text: string, act: () => void) => HTMLElement} */
function button(text, act) {
  const element = html("button", { type: "button" }, [text]);
  element.addEventListener("click", act);
  return element;
}

/** @type {(text: string, attributes: Attributes, act: (input: HTMLInputElement) => void) => HTMLElement} */
function field(text, attributes, act) {
  // Otherwise Back would restore a control, but not what it had drawn.
  const input = html("input", { autocomplete: "off", ...attributes });
  input.addEventListener("input", () => act(input));
  return html("label", {}, attributes.type === "checkbox" ? [input, ` ${text}`] : [`${text} `, input]);
}

/** @type {(text: string, options: string[], act: (index: number) => void, first?: number) => HTMLElement} */
function choice(text, options, act, first = 0) {
  const select = html(
    "select",
    { autocomplete: "off" },
    options.map((option) => html("option", {}, [option])),
  );
  select.selectedIndex = first;
  select.addEventListener("change", () => act(select.selectedIndex));
  return html("label", {}, [`${text} `, select]);
}

/** @type {(name: string, content: Blob) => void} */
function download(name, content) {
  html("a", { href: URL.createObjectURL(content), download: name }).click();
}

/** @type {(heads: string[], rows: (Node | string)[][]) => HTMLElement} */
const table = (heads, rows) =>
  html("table", {}, [
    html(
      "tr",
      {},
      heads.map((head) => html("th", {}, [head])),
    ),
    ...rows.map((row) =>
      html(
        "tr",
        {},
        row.map((cell) => html("td", {}, [cell])),
      ),
    ),
  ]);

/** @type {(value: number) => string} */
const number = (value) =>
  value.toLocaleString(
    "en-US",
    Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

/** @type {(value: number, base: number, units: string[], first?: number) => string} */
function scaled(value, base, units, first = 1) {
  const power =
    value > 0
      ? Math.max(0, Math.min(units.length - 1, Math.floor(Math.log(value / first) / Math.log(base) + 1e-9)))
      : 0;
  return value === 0 ? "0" : `${number(value / first / base ** power)} ${units[power]}`;
}

/** @type {(value: number) => string} */
const bytes = (value) => scaled(value, 1024, ["B", "KiB", "MiB", "GiB", "TiB", "PiB"]);
/** @type {(value: number) => string} */
const seconds = (value) => scaled(value, 1000, ["ns", "µs", "ms", "s"], 1e-9);
/** @type {(value: number) => string} */
const percent = (value) => `${number(100 * value)}%`;
/** @type {(values: number[]) => number} */
const largest = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);
/** @type {(values: number[]) => number} */
const smallest = (values) => -largest(values.map((value) => -value));
/** @type {(text: string, pixels: number) => string[]} */
const wrapped = (text, pixels) =>
  text.match(
    new RegExp(
      `\\S.{0,${Math.max(1, Math.floor(pixels / 7.2) - 1)}}(?=\\s|$)|\\S{1,${Math.max(1, Math.floor(pixels / 7.2))}}`,
      "g",
    ),
  ) ?? [];

/** @type {(text: string, pixels: number) => string} */
const clipped = (text, pixels) => (text.length * 7 > pixels ? `${text.slice(0, Math.max(1, pixels / 7 - 1))}…` : text);

/**
 * In the order in which the keys first occur.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @returns {[string, T[]][]}
 */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return [...groups];
}
