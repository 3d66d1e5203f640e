// CodeMirror on one file, which it saves as it changes. It marks errors, and the line that the stepper is at.

import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { bytesOf, textOf } from "./files.js";

const assembly = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.eatSpace()) return null;
    const isFirst = /^\s*(\w+:)?\s*$/.test(stream.string.slice(0, stream.pos));
    if (stream.match(/^(#|;|\/\/).*/)) return "comment";
    if (stream.match(/^"[^"]*"?/)) return "string";
    if (isFirst && stream.match(/^\w+:/)) return "labelName";
    if (isFirst && stream.match(/^\.\w+/)) return "meta";
    if (isFirst && stream.match(/^[a-z][\w.]*/i)) return "keyword";
    if (stream.match(/^([svm]|mxu|xlu)\d+\b/i)) return "atom";
    if (stream.match(/^\d[\w.]*/)) return "number";
    if (!stream.match(/^[\w.]+/)) stream.next();
    return null;
  },
});

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const starts = effects
      .find((effect) => effect.is(markLines))
      ?.value.map((/** @type {number} */ line) => state.doc.line(line).from);
    if (!starts) return docChanged ? Decoration.none : marks;
    return Decoration.set(
      starts.map((/** @type {number} */ start) => Decoration.line({ class: "current" }).range(start)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  name = "";
  view = new EditorView();
  #start = "";

  /**
   * @param {import("./files.js").Files} files
   * @param {() => void} run
   */
  constructor(files, run) {
    this.files = files;
    this.run = run;
    files.addEventListener("change", (event) => {
      const content = files.read(this.name);
      if (
        /** @type {CustomEvent} */ (event).detail === this.name &&
        textOf(content).replace(/\r\n?/g, "\n") !== this.text
      )
        this.open(this.name, this.#start);
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** A file that does not exist yet starts with the given text. @type {(name: string, start: string) => void} */
  open(name, start) {
    [this.name, this.#start] = [name, start];
    const content = this.files.read(name);
    const runNow = () => {
      this.run();
      return true;
    };
    const extensions = [
      basicSetup,
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: runNow }])),
      // A file that is dropped here is added like any other, and not spliced into the text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      lintGutter(),
      name.endsWith(".mlir") ? [] : EditorView.lineWrapping,
      markedLines,
      /\.s$/i.test(name) ? [assembly, syntaxHighlighting(classHighlighter)] : [],
      EditorView.contentAttributes.of({ "aria-label": "Editor" }),
      EditorView.updateListener.of((update) => update.docChanged && this.save()),
    ];
    this.view.setState(EditorState.create({ doc: content ? textOf(content) : start, extensions }));
  }

  save() {
    this.files.write(this.name, bytesOf(this.text));
  }

  /** What the reader wrote is kept under another name. @param {string} text */
  replaceText(text) {
    const isGiven = [...this.files.examples.values()].some((example) => textOf(example) === this.text);
    if (isGiven) this.files.write(this.name, bytesOf(text));
    else this.files.replace(this.name, bytesOf(text));
  }

  /** @param {number} line */
  #within(line) {
    return Math.max(1, Math.min(line, this.view.state.doc.lines));
  }

  /** Only the editor scrolls, so that the stepper's buttons stay under the pointer. @param {number[]} lines */
  showLines(lines) {
    const { view } = this;
    view.dispatch({ effects: markLines.of(lines.map((line) => this.#within(line))) });
    if (lines.length === 0) return;
    const { top } = view.lineBlockAt(view.state.doc.line(this.#within(lines[0])).from);
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
  }

  /** Marks the lines that an error, a halt, a hang or a race names. @param {import("./simulator.js").Outcome} outcome */
  showProblems({ err, page }) {
    const { halt, waiters = [], races = [] } = page?.result ?? {};
    const prefix = `${this.name}:`;
    const refusals = err.split("\n").flatMap((text) => {
      const [, line, message] =
        (text.includes(prefix) && /^(\d+)(?::\d+)?: (.*)/.exec(text.slice(text.indexOf(prefix) + prefix.length))) || [];
      return line ? [{ line: Number(line), message }] : [];
    });
    /** @type {Json[]} */
    const endings = [
      ...(halt ? [{ ...halt, message: [`${halt.cause}:`, ...halt.diagnosis, halt.remedy].join(" ") }] : []),
      ...waiters.slice(0, 4).map((/** @type {Json} */ waiter) => ({ ...waiter, message: waiter.waits_for })),
      ...races.flatMap((/** @type {Json} */ race) =>
        [race.first, race.second].map((access) => ({
          ...access,
          message: `Lines ${race.first.line} and ${race.second.line} race on ${race.buffer}.`,
        })),
      ),
    ];
    const problems = [...refusals, ...endings.filter((place) => place.program === this.name)];
    const diagnostics = problems.map(({ line, message }) => {
      const { from, to } = this.view.state.doc.line(this.#within(line));
      return { from, to, message, severity: /** @type {const} */ ("error") };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    if (refusals.length > 0) this.showLines([refusals[0].line]);
  }
}
