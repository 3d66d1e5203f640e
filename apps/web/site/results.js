// Where a command's outcome is shown: its errors, pictures and report, with buttons that save it.

import { failure } from "./simulator.js";
import { commandLine, parseCommand } from "./words.js";

/** @typedef {import("./simulator.js").Outcome} Outcome */

/** @type {(outcome: Outcome, name: string) => HTMLElement[]} */
export function saveButtons({ exchanged }, name) {
  return [
    ["text", "out.txt"],
    ["CSV", "result.csv"],
    ["JSON", "result.json"],
    ["page", "result.html"],
  ].flatMap(([kind, file]) => {
    const content = exchanged.get(file);
    return content?.length
      ? [button(`Save ${kind}`, () => download(`${name}.${file.split(".")[1]}`, new Blob([content])))]
      : [];
  });
}

/** @type {(outcome: Outcome) => HTMLElement[]} */
export const errorsOf = ({ err, page }) =>
  err && !page ? [html("p", { class: "error", role: "alert" }, [err.trim()])] : [];

/** @type {(result: Json) => HTMLElement} */
function gradeOf(result) {
  const rows = result.checks.map((/** @type {Json} */ check) => [
    check.passed ? "✓ passed" : "✗ failed",
    check.demand,
    check.finding,
  ]);
  const title = `Lab ${result.inputs.lab} is ${result.solved ? "solved" : "not solved yet"}`;
  return filled(
    section(title, [table(["check", "what is asked", "what was found"], rows)], result.solved ? "solved" : "alarm"),
    { role: "status" },
    [],
  );
}

export class Results {
  element = html("div", { class: "stack results" });
  #turns = 0;

  /** @param {import("./simulator.js").Simulator} simulator */
  constructor(simulator) {
    this.simulator = simulator;
  }

  /** @type {(line: string, hostFor?: (words: string[]) => PageHost) => Promise<Outcome | null>} */
  async run(line, hostFor = () => ({})) {
    let command;
    try {
      command = parseCommand(line);
    } catch (error) {
      this.element.replaceChildren(...errorsOf(failure(/** @type {Error} */ (error).message)));
      return null;
    }
    const { words, target } = command;
    this.element.classList.add("stale");
    const turn = ++this.#turns;
    const outcome =
      (await this.simulator.run(words)) ??
      failure("It was stopped, since another part of the playground began a command. Run it again.");
    if (turn !== this.#turns) return null;
    this.element.classList.remove("stale");
    const output = outcome.exchanged.get("out.txt");
    if (target && output?.length) outcome.written.push(this.simulator.files.replace(target, output));
    this.show(outcome, words, hostFor(words));
    return outcome;
  }

  /** A command that still runs will not be shown either. @param {HTMLElement[]} parts */
  clear(...parts) {
    ++this.#turns;
    this.element.classList.remove("stale");
    this.element.replaceChildren(...parts);
  }

  /** @type {(outcome: Outcome, words: string[], host: PageHost) => void} */
  show(outcome, words, host) {
    const kLongestText = 200_000;
    const { page, out, written } = outcome;
    const text = out.length > kLongestText ? `${out.slice(0, kLongestText)}\n... (Save text gives the rest)` : out;
    const isGrade = page?.result.command === "lab" && page.result.checks;
    const parts = isGrade
      ? [gradeOf(page.result)]
      : page
        ? pageParts(page, host)
        : out
          ? [reportOf({ report: text })]
          : [];
    const printed = (page?.result.printed ?? []).slice(0, 10).map((/** @type {Json} */ line) => line.text);
    this.element.replaceChildren(
      html("div", {}, [
        ...(page && !isGrade ? [html("h2", { role: "status" }, [page.title])] : []),
        ...(page?.result.command === "run" && page.result.outcome === "completed"
          ? [
              html("p", { class: "answer" }, [
                `${number(page.result.cycles)} cycles, or ${seconds(page.result.time_s)}.`,
              ]),
            ]
          : []),
        ...(printed.length > 0 ? [html("pre", { tabindex: 0 }, [printed.join("\n")])] : []),
        html("div", { class: "controls" }, [
          html("code", {}, [`podsim ${commandLine(words)}`]),
          ...(isGrade ? [] : saveButtons(outcome, words[0] ?? "podsim")),
        ]),
        ...(written.length > 0
          ? [html("p", { class: "remark" }, [`It wrote ${written.join(", ")}, which you find under Commands.`])]
          : []),
      ]),
      ...errorsOf(outcome),
      ...parts,
    );
  }
}
