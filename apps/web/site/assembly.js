// The third part: a program in the editor, with the stepper and the timeline beside it.

import { fileName, textOf } from "./files.js";
import { remember } from "./sharing.js";
import { Workbench } from "./workbench.js";

const FIRST_PROGRAM = "examples/programs/scale.s";

export class AssemblyPart {
  /** @param {import("./main.js").Playground} playground */
  constructor(playground) {
    this.files = playground.files;
    this.bench = new Workbench(playground);
    this.bench.onRun = () => this.#remember();
    this.bench.results.element.classList.add("half");
    this.bench.element.classList.add("beside");
    this.element = html("div", { class: "stack" }, [this.bench.element, this.bench.results.element]);
  }

  /** @param {URLSearchParams} query */
  async open(query) {
    const name = query.get("program");
    if (!name && this.bench.editor.name) return this.#remember();
    await this.#show(name || (this.files.own.has("scale.s") ? "scale.s" : FIRST_PROGRAM), query.get("command"));
  }

  /** An example is edited as a copy, under a name that hides no other file. @type {(path: string, command?: string | null) => Promise<void>} */
  async #show(path, command) {
    const { files, bench } = this;
    const example = files.examples.get(path);
    const name = example ? files.freeName(path.replace(/.*\//, ""), example) : fileName(path);
    const needsSlice = /\bchip\b|next\.|launch/.test(textOf(files.read(path)).replace(/#.*/g, ""));
    bench.open(name, textOf(example), command ?? `run FILE --check races${needsSlice ? " --topology 2x2x1" : ""}`);
    const isProgram = (/** @type {string} */ own) => /\.s$/i.test(own) && !own.includes("/labs/");
    const offered = [...new Set([name, ...files.own.keys(), ...files.examples.keys()])].filter(
      (own) => own === name || isProgram(own),
    );
    const hadFocus = bench.extras.contains(document.activeElement);
    const chooser = choice("Open", offered, (index) => this.#show(offered[index]));
    bench.extras.replaceChildren(
      chooser,
      " ",
      button("New", () => this.#show(files.freeName("program.s", Uint8Array.of(0)))),
    );
    if (hadFocus) find(chooser, "select").focus();
    await bench.runOwn();
  }

  #remember() {
    remember([
      ["program", this.bench.editor.name],
      ["command", this.bench.command],
    ]);
  }
}
