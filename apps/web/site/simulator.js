// Runs one command at a time in a worker, shows its progress, and can stop it.

import { textOf } from "./files.js";

/**
 * @typedef {object} Outcome
 * @property {number | null} exitCode null if the command did not end by itself
 * @property {string} out
 * @property {string} err
 * @property {Json | null} page
 * @property {Map<string, Uint8Array<ArrayBuffer>>} exchanged the output, and the result in each form
 * @property {string[]} written
 */

/** @type {(err: string) => Outcome} */
export const failure = (err) => ({ exitCode: null, out: "", err, page: null, exchanged: new Map(), written: [] });

export class Simulator {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((outcome: Outcome | null) => void) | null} */
  #finish = null;
  #bar = html("progress", { "aria-label": "Progress" });
  #words = html("span");

  /**
   * @param {WebAssembly.Module} program
   * @param {import("./files.js").Files} files
   */
  constructor(program, files) {
    this.program = program;
    this.files = files;
    const stop = button("Stop", () => this.#abandon(failure("You stopped it. Your files are as they were.")));
    this.element = html("p", { class: "busy", hidden: "" }, [this.#bar, " ", this.#words, " ", stop]);
  }

  /**
   * It gives null if a later command took its place.
   * @type {(words: string[]) => Promise<Outcome | null>}
   */
  run(words) {
    this.#abandon(null);
    const worker = (this.#worker ??= new Worker("worker.js"));
    const started = performance.now();
    let simulated = "";
    const clock = setInterval(() => {
      this.element.hidden = false;
      this.#words.textContent = `${Math.floor((performance.now() - started) / 1000)} s${simulated}`;
    }, 300);
    this.#bar.removeAttribute("value");
    worker.onerror = () => this.#abandon(failure("The simulator could not start. Reload the page."));
    worker.onmessage = ({ data }) => {
      if (data.progress) {
        const [share, time] = data.progress;
        if (share >= 0) this.#bar.value = share;
        if (time > 0) simulated = `, ${seconds(time)} simulated`;
      } else if (data.failure) {
        this.#abandon(
          failure(`This job is too large for the browser (${data.failure}). Try a smaller one, or podsim itself.`),
        );
      } else {
        this.#finish?.(this.#outcomeOf(data));
      }
    };
    return new Promise((resolve) => {
      this.#finish = (outcome) => {
        clearInterval(clock);
        this.element.hidden = true;
        this.#finish = null;
        resolve(outcome);
      };
      worker.postMessage({ program: this.program, words, files: new Map([...this.files.examples, ...this.files.own]) });
    });
  }

  /** @type {(reply: { exitCode: number, exchanged: Outcome["exchanged"], written: Outcome["exchanged"] }) => Outcome} */
  #outcomeOf({ exitCode, exchanged, written }) {
    for (const [name, content] of written) this.files.write(name, content);
    const [out, err, page] = ["out.txt", "err.txt", "page.json"].map((name) => textOf(exchanged.get(name)));
    return { exitCode, out, err, page: page ? JSON.parse(page) : null, exchanged, written: [...written.keys()] };
  }

  /** @param {Outcome | null} outcome */
  #abandon(outcome) {
    if (!this.#finish || !this.#worker) return;
    // A worker that is ended while it loads its script reports an error, which must not stop the next command.
    this.#worker.onerror = (event) => event.preventDefault();
    this.#worker.terminate();
    this.#worker = null;
    this.#finish(outcome);
  }
}
