// The fourth part: a lab's text, its starting code in the editor, and its check.

import { bytesOf, textOf } from "./files.js";
import { remember } from "./sharing.js";
import { commandLine } from "./words.js";
import { Workbench } from "./workbench.js";

const PAGES = "--fill arg0=examples/labs/length.txt --fill arg1=examples/labs/table.txt";

/** Each lab's starting file in examples/labs/, and the command that tries it. `choices` can take the file's place. */
const LABS = [
  { start: "one_mxu.s", command: "run FILE" },
  { start: "one_buffer.s", command: "run FILE --check races" },
  { start: "bugs_3.s", command: "run FILE --check races" },
  { start: "ring.s", command: "run FILE --topology 4_torus --any-shape --check races" },
  { start: "halfway.csv", command: "traffic FILE --topology 4x4x8_twisted --routing spread" },
  { start: "layer.mlir", command: "shard FILE --topology 4x4x4" },
  {
    start: "pages.mlir",
    command: `run FILE ${PAGES}`,
    choices: ["mend_a.mlir", "mend_b.mlir", "mend_c.mlir", "mend_d.mlir"],
  },
  { start: "switches.csv", command: "traffic all-to-all --topology FILE --routing optimal" },
];

export class LabPart {
  #text = html("section", { class: "half prose" });
  #number = 1;

  /** @param {import("./main.js").Playground} playground */
  constructor(playground) {
    this.files = playground.files;
    /** @type {Document[]} */
    this.texts = playground.labs.map((text) => new DOMParser().parseFromString(text, "text/html"));
    this.bench = new Workbench(playground);
    const check = () => this.#run(`lab ${this.#number} ${commandLine([this.bench.editor.name])}`);
    this.bench.actions.append(button("Check my answer", check));
    this.chooser = choice(
      "Lab",
      this.texts.map((text) => text.querySelector("h1")?.textContent?.replace(/^Lab /, "") ?? ""),
      (index) => this.#show(index + 1),
    );
    this.element = html("div", { class: "stack" }, [
      html("div", {}, [this.chooser]),
      this.#text,
      html("div", { class: "stack half" }, [this.bench.element, this.bench.results.element]),
    ]);
  }

  /** @param {URLSearchParams} query */
  async open(query) {
    const number = Number(query.get("lab")) || this.#number;
    this.#show(number - 1 in LABS ? number : 1, query.get("file"));
  }

  /** @type {(number: number, file?: string | null) => void} */
  #show(number, file) {
    const { bench, files } = this;
    const { start, command, choices = [] } = LABS[number - 1];
    const exampleText = (/** @type {string} */ name) => textOf(files.examples.get(`examples/labs/${name}`));
    const name = file ?? `lab${number}${start.slice(start.lastIndexOf("."))}`;
    this.#number = number;
    remember([
      ["lab", String(number)],
      ["file", name],
    ]);
    Object.assign(find(this.chooser, "select"), { selectedIndex: number - 1 });
    bench.open(name, exampleText(start), command);
    bench.extras.replaceChildren(
      ...choices.flatMap((own) => [
        button(`Take ${own.replace(/_(.*)\..*/, " $1")}`, () => bench.editor.replaceText(exampleText(own))),
        " ",
      ]),
      button("Start again", () => bench.editor.replaceText(exampleText(start))),
    );
    this.#text.replaceChildren(...document.importNode(this.texts[number - 1].body, true).childNodes);
    for (const block of this.#text.querySelectorAll("pre[data-command]")) {
      const { command: line = "", files: made = "[]" } = /** @type {HTMLElement} */ (block).dataset;
      const run = () => {
        for (const [own, text] of JSON.parse(made)) files.replace(own, bytesOf(text));
        this.#run(line);
      };
      block.after(
        filled(button("Run this", run), { "aria-label": `Run ${line}` }, []),
        " ",
        ...this.#readers(line.split(" "), "Read "),
      );
    }
    for (const name of this.#text.querySelectorAll("p code")) {
      const [reader] = this.#readers([name.textContent ?? ""], "");
      if (reader) name.replaceWith(reader);
    }
  }

  /** A button for each word that names an example, which shows its text. @type {(words: string[], verb: string) => HTMLElement[]} */
  #readers(words, verb) {
    const { results } = this.bench;
    return words
      .filter((name) => this.files.examples.has(name))
      .map((name) =>
        button(`${verb}${name.replace(/^examples\/(labs\/)?/, "")}`, () => {
          results.clear(section(name, [html("pre", { tabindex: 0 }, [textOf(this.files.examples.get(name))])]));
          results.element.firstElementChild?.scrollIntoView({ block: "nearest" });
        }),
      );
  }

  /** @param {string} line */
  async #run(line) {
    if (await this.bench.run(line)) this.bench.results.element.firstElementChild?.scrollIntoView({ block: "center" });
  }
}
