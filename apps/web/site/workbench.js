// An editor, the command that runs its file, and the results: what the assembly part and the labs share.

import { Editor } from "./editor.js";
import { Results } from "./results.js";
import { shareButton } from "./sharing.js";
import { commandLine, parseCommand } from "./words.js";

export class Workbench {
  #input = html("input", { type: "text", autocapitalize: "off", spellcheck: "false", "aria-label": "Command" });
  #title = html("h2");
  #outdated = html("p", { class: "error" }, ["The file has changed since this result. Run it again."]);
  /** Buttons of the owner's. */
  actions = html("span");
  onRun = () => {};

  /** @param {import("./main.js").Playground} playground */
  constructor({ simulator, files }) {
    this.files = files;
    this.editor = new Editor(files, () => this.runOwn());
    this.results = new Results(simulator);
    files.addEventListener("change", (event) => {
      const { element } = this.results;
      if (/** @type {CustomEvent} */ (event).detail !== this.editor.name || !element.hasChildNodes()) return;
      element.classList.add("stale");
      element.prepend(this.#outdated);
    });
    const form = html("form", { class: "controls" }, [
      html("label", { class: "wide-field" }, ["podsim", this.#input]),
      html("button", { title: "Ctrl-Enter in the editor" }, ["Run"]),
      this.actions,
    ]);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.runOwn();
    });
    const save = button("Save file", () => download(this.editor.name, new Blob([this.editor.text])));
    this.extras = html("span");
    this.element = html("section", { class: "half" }, [
      this.#title,
      form,
      this.editor.view.dom,
      html("div", { class: "controls" }, [
        this.extras,
        save,
        shareButton(files),
        html("a", { href: "docs/assembly.html", target: "_blank" }, ["The assembly language"]),
      ]),
    ]);
  }

  get command() {
    return this.#input.value;
  }

  /** FILE in the command stands for the file's name. @type {(name: string, start: string, command: string) => void} */
  open(name, start, command) {
    this.#title.textContent = name;
    this.#input.value = command.replaceAll("FILE", commandLine([name]));
    this.editor.open(name, start);
    this.results.clear();
  }

  async runOwn() {
    this.onRun();
    await this.run(this.command);
  }

  /** @param {string} line */
  async run(line) {
    const { editor } = this;
    if (!this.files.own.has(editor.name)) editor.save();
    const isAssembly = /\.s$/i.test(editor.name);
    const hostFor = (/** @type {string[]} */ words) =>
      isAssembly && words[1] === editor.name
        ? { showLines: (/** @type {number[]} */ lines) => editor.showLines(this.#outdated.isConnected ? [] : lines) }
        : {};
    const outcome = await this.results.run(line, hostFor);
    if (outcome && parseCommand(line).words.includes(editor.name)) editor.showProblems(outcome);
    return outcome;
  }
}
