// The second part: any command, and the reader's files.

import { notify } from "./notices.js";
import { Results } from "./results.js";
import { remember, shareButton } from "./sharing.js";
import { commandLine } from "./words.js";

/** @typedef {import("./main.js").Playground} Playground */

const EXAMPLES = [
  "compare 4x4x8 4x4x8_twisted --fault ocs:z:0,0",
  "collective all-reduce --topology 4x4x8_twisted --bytes 1KiB..1GiB",
  "rewire 4x4x12 --effort 0.1",
  "run matmul m=1024 n=1024 k=1024",
  "run examples/pallas/matmul.mlir",
  "shard examples/sharding/mlp.mlir --topology 2x2x2",
  "step maxtext-22b --topology 4x4x8_twisted",
  "campaign failing-links --trials 20",
  "triage examples/logs/lost_chip.log",
  "--help",
];

/** What a file is most likely for. @type {(name: string, content: Uint8Array) => string[] | null} */
function likelyCommand(name, content) {
  const head = new TextDecoder().decode(content.subarray(0, 1 << 20));
  if (/\.s$/i.test(name) || head.includes("tpu_custom_call")) return ["run", name];
  if (/\.(mlir|hlo)$/i.test(name) || /func\.func|HloModule/.test(head)) return ["shard", name];
  if (/\.(npy|npz|html|json|py|svg)$/i.test(name)) return null;
  if (/\.toml$/i.test(name)) return head.includes("[workload]") ? ["campaign", name] : null;
  const isTable = /\.(csv|tsv|graphml|edgelist)$/i.test(name) || /^(#.*\n)*(src\W|\d+[\s,;]\d+\s*\n)/.test(head);
  if (!isTable) return ["triage", name];
  return /\bbytes\b/i.test(head.slice(0, 2000)) ? ["traffic", name, "--topology", "4x4x8"] : ["topology", name];
}

export class CommandPart {
  #input = html("input", { type: "text", autocapitalize: "off", spellcheck: "false", value: EXAMPLES[0] });
  #list = html("div", { class: "files" });

  /** @param {Playground} playground */
  constructor({ simulator, files }) {
    this.files = files;
    this.results = new Results(simulator);
    const form = html("form", { class: "controls" }, [
      html("label", { class: "wide-field" }, ["podsim", filled(this.#input, { "aria-label": "Command" }, [])]),
      html("button", {}, ["Run"]),
    ]);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run(this.#input.value);
    });
    const picker = html("input", { type: "file", multiple: "" });
    picker.addEventListener("change", () => this.takeFiles([...(picker.files ?? [])]).then(() => (picker.value = "")));
    const fillIn = (/** @type {number} */ index) => index > 0 && (this.#input.value = EXAMPLES[index - 1]);
    this.element = html("div", { class: "stack" }, [
      section(
        "Run any command",
        [
          form,
          html("div", { class: "controls" }, [
            choice("Fill in", ["an example…", ...EXAMPLES], fillIn),
            shareButton(files),
          ]),
          html("p", { class: "remark" }, [
            "Every command has --help, and > NAME keeps its output as a file. ",
            html("a", { href: "docs/commands.html" }, ["The manual"]),
            " lists them.",
          ]),
        ],
        "half",
      ),
      section(
        "Your files",
        [
          html("p", { class: "remark" }, [
            "Drop a wiring, a JAX program, a Pallas kernel with its arrays or a job's log anywhere on this page, and name it in a command.",
          ]),
          html("label", {}, ["Add files ", picker]),
          this.#list,
        ],
        "half",
      ),
      this.results.element,
    ]);
    files.addEventListener("change", () => this.#listFiles());
    this.#listFiles();
  }

  /** @param {URLSearchParams} query */
  async open(query) {
    const line = query.get("run");
    if (line) await this.run(line);
    else remember([["run", this.results.element.hasChildNodes() ? this.#input.value : ""]]);
  }

  /** @param {string} line */
  async run(line) {
    this.#input.value = line;
    remember([["run", line]]);
    await this.results.run(line);
  }

  /** @param {File[]} chosen */
  async takeFiles(chosen) {
    const kMostBytes = 256 * 2 ** 20;
    const names = [];
    for (const file of chosen) {
      try {
        if (file.size > kMostBytes) throw new Error(`it has over ${bytes(kMostBytes)}; use podsim itself for it`);
        names.push(this.files.replace(file.name, new Uint8Array(await file.arrayBuffer())));
      } catch (error) {
        notify(`${file.name} was not added: ${/** @type {Error} */ (error).message}`);
      }
    }
    const commands = names
      .flatMap((name) => [likelyCommand(name, this.files.read(name) ?? new Uint8Array()) ?? []])
      .filter((words) => words.length > 0);
    if (commands.length === 0) return;
    // Several logs are one job's. Arrays that are named after a kernel's arguments and results go to them.
    const logs = commands.filter(([command]) => command === "triage").map(([, name]) => name);
    const arrays = names.flatMap((name) => {
      const [, buffer, kind] = /^((arg|result)\d+)\.npy$/.exec(name) ?? [];
      return buffer ? [kind === "arg" ? "--fill" : "--expect", `${buffer}=${name}`] : [];
    });
    const words = commands.find(([command]) => command !== "triage") ?? ["triage", ...logs];
    this.#input.value = commandLine(words[0] === "run" ? [...words, ...arrays] : words);
    this.#input.focus();
  }

  #listFiles() {
    const action = (/** @type {string} */ text, /** @type {string} */ name, /** @type {() => void} */ act) =>
      filled(button(text, act), { "aria-label": `${text} ${name}` }, []);
    const rows = d3
      .sort(this.files.own, ([name]) => name)
      .map(([name, content]) => [
        name,
        bytes(content.length),
        action("Save", name, () => download(name, new Blob([content]))),
        action("Remove", name, () => confirm(`Remove ${name} from this browser?`) && this.files.write(name)),
      ]);
    this.#list.replaceChildren(...(rows.length > 0 ? [table(["file", "size", "", ""], rows)] : []));
  }
}
