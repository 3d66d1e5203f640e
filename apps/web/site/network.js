// The first part: two slices side by side, with links and switches to kill.

import { errorsOf, saveButtons } from "./results.js";
import { remember, shareButton } from "./sharing.js";
import { commandLine } from "./words.js";

/** @typedef {import("./main.js").Playground} Playground */

const NO_SLICE = "(none)";

/** @type {(slices: Json[], isComparison: boolean) => string} */
function answerOf(slices, isComparison) {
  const timeOf = (/** @type {Json} */ slice) => (isComparison ? slice.collectives[0] : slice);
  const times = slices.map((slice) => {
    const { time_s: time, slowdown } = timeOf(slice);
    return `${seconds(time)} on ${sliceName(slice, slices)}${slowdown > 1.0005 ? ` (${percent(slowdown - 1)} slower than healthy)` : ""}`;
  });
  const what = isComparison ? "An all-to-all of 1 GiB a chip" : `The traffic ${slices[0].inputs.traffic}`;
  const gain = timeOf(slices[0]).time_s / timeOf(slices.at(-1) ?? {}).time_s;
  const verdict =
    slices.length > 1 && Number.isFinite(gain)
      ? ` So ${sliceName(slices[gain < 1 ? 0 : 1], slices)} is ${Math.max(gain, 1 / gain).toFixed(2)} times as fast.`
      : "";
  return `${what} takes ${times.join(", and ")}.${verdict}`;
}

export class NetworkPart {
  #choices = html("div", { class: "controls" });
  #faults = html("div", { class: "controls" });
  #command = html("pre", { class: "command", "aria-label": "The command that repeats this view" });
  #answer = html("p", { class: "answer", role: "status" });
  #errors = html("div");
  #results = html("div", { class: "stack results" });
  #view = {};
  /** @type {number | undefined} */
  #clickedAt;
  #state = { first: "4x4x8", second: "4x4x8_twisted", traffic: "all-to-all", routing: "static" };
  /** @type {string[]} */
  #dead = [];
  /** @type {Record<string, string[]>} */
  #offered = {};

  /** @param {Playground} playground */
  constructor(playground) {
    this.playground = playground;
    this.switches = [..."xyz"].flatMap((axis) =>
      d3.cross(d3.range(4), d3.range(4), (i, j) => {
        const fault = `ocs:${axis}:${i},${j}`;
        return filled(
          button(fault.slice(4), () => this.toggle(fault)),
          { "aria-label": `Switch ${fault.slice(4)}`, value: fault },
          [],
        );
      }),
    );
    const kill = html("input", { type: "text", placeholder: "0,0,3:+z" });
    const byName = html("form", {}, [
      html("label", {}, ["Kill a link by name ", kill]),
      " ",
      html("button", {}, ["Kill"]),
    ]);
    byName.addEventListener("submit", (event) => {
      event.preventDefault();
      if (kill.value.trim())
        this.toggle(/^[a-z]+:/i.test(kill.value.trim()) ? kill.value.trim() : `link:${kill.value.trim()}`);
    });
    const grids = [0, 16, 32].map((first) =>
      html("div", { class: "switches" }, this.switches.slice(first, first + 16)),
    );
    this.element = html("div", { class: "stack" }, [
      section("How much does the wiring matter?", [
        this.#choices,
        this.#answer,
        this.#command,
        this.#errors,
        this.#faults,
        html("details", {}, [
          html("summary", {}, ["Kill an optical switch, or a link by its name"]),
          html("p", { class: "remark" }, ["Each switch serves one place on the faces of all cubes, across one axis."]),
          html("div", { class: "controls" }, [...grids, byName]),
        ]),
      ]),
      this.#results,
    ]);
  }

  /** @param {URLSearchParams} query */
  async open(query) {
    for (const key of /** @type {const} */ (["first", "second", "traffic", "routing"]))
      this.#state[key] = query.get(key) ?? this.#state[key];
    if (query.has("first")) this.#dead = query.getAll("fault");
    const { simulator } = this.playground;
    const listed = async (/** @type {string[]} */ ...words) => (await simulator.run(words))?.page?.result;
    if (!this.#offered.routing) {
      const [patterns, routings] = [await listed("list", "patterns"), await listed("list", "routings")];
      if (!patterns || !routings) return;
      const names = (/** @type {Json[]} */ rows) => rows.map((row) => row.name);
      this.#offered = {
        slice:
          "2x2x4 4x4x4 4x4x8 4x4x8_twisted 4x4x8_mesh 4x4x12 4x8x8 4x8x8_twisted 8x8x8 8x8x16 8x8x16_twisted 16x16x16".split(
            " ",
          ),
        traffic: names(patterns.patterns),
        routing: names(
          routings.routings.filter(
            (/** @type {Json} */ row) => !/only on packets/.test(row.meaning) && !row.name.includes(":"),
          ),
        ),
      };
    }
    this.#offerChoices();
    await this.#update();
  }

  #offerChoices() {
    const { files } = this.playground;
    const own = [...files.own.keys()].filter((name) => /\.(csv|tsv|txt|graphml|edgelist)$/i.test(name));
    const wirings = [
      ...this.#offered.slice,
      ...[...files.examples.keys()].filter((name) => name.includes("/wirings/")),
      ...own,
    ];
    const chooser = (
      /** @type {string} */ text,
      /** @type {"first" | "second" | "traffic" | "routing"} */ key,
      /** @type {string[]} */ offered,
    ) => {
      const options = [...new Set([...offered, this.#state[key]])];
      const choose = (/** @type {number} */ index) => {
        this.#state[key] = options[index];
        this.#update();
      };
      return choice(text, options, choose, options.indexOf(this.#state[key]));
    };
    this.#choices.replaceChildren(
      chooser("Slice", "first", wirings),
      chooser("Against", "second", [NO_SLICE, ...wirings]),
      chooser("Traffic", "traffic", [...this.#offered.traffic, ...own]),
      chooser("Routing", "routing", this.#offered.routing),
      shareButton(files),
    );
  }

  /** @param {string} fault */
  toggle(fault) {
    this.#dead = this.#dead.includes(fault) ? this.#dead.filter((other) => other !== fault) : [...this.#dead, fault];
    this.#update();
  }

  #commands() {
    const { first, second, traffic, routing } = this.#state;
    const slices = second === NO_SLICE ? [first] : [first, second];
    const options = [
      ...(routing === "static" ? [] : ["--routing", routing]),
      ...this.#dead.flatMap((fault) => ["--fault", fault]),
    ];
    return traffic === "all-to-all" && slices.length > 1
      ? [["compare", ...slices, ...options]]
      : slices.map((slice) => ["traffic", traffic, "--topology", slice, ...options]);
  }

  #showFaults() {
    const hadFocus = this.#faults.contains(document.activeElement);
    const mendAll = () => {
      this.#dead = [];
      this.#update();
    };
    this.#faults.replaceChildren(
      ...this.#dead.map((fault) => button(`Mend ${fault}`, () => this.toggle(fault))),
      this.#dead.length > 0
        ? button("Mend all", mendAll)
        : "Nothing is broken. Click a link in the picture to kill it.",
    );
    for (const own of this.switches)
      own.setAttribute("aria-pressed", String(this.#dead.includes(own.getAttribute("value") ?? "")));
    if (hadFocus) (this.#faults.querySelector("button") ?? find(this.element, "summary")).focus();
  }

  async #update() {
    remember([...Object.entries(this.#state), ...this.#dead.map((fault) => ["fault", fault])]);
    const commands = this.#commands();
    this.#command.textContent = commands.map((words) => `podsim ${commandLine(words)}`).join("\n");
    this.#showFaults();
    this.#results.classList.add("stale");
    const outcomes = [];
    for (const words of commands) {
      const outcome = await this.playground.simulator.run(words);
      if (!outcome) return;
      this.#errors.replaceChildren(...errorsOf(outcome));
      if (!outcome.page) return this.#answer.replaceChildren();
      outcomes.push({ outcome, page: outcome.page });
    }
    const { result } = outcomes[0].page;
    const slices = result.slices ?? outcomes.map(({ page }) => page.result);
    this.#answer.textContent = answerOf(slices, "slices" in result);
    const toggleLink = (/** @type {string} */ name) => {
      this.#clickedAt = find(this.#results, "canvas").getBoundingClientRect().top;
      this.toggle(`link:${name}`);
    };
    const host = { view: this.#view, toggleLink };
    // The page keeps its height until the new picture is drawn, so that it does not jump under the pointer.
    this.#results.style.minHeight = `${this.#results.offsetHeight}px`;
    setTimeout(() => (this.#results.style.minHeight = ""), 1000);
    this.#results.replaceChildren(
      ...loadPictures(result, slices, host),
      ...outcomes.map(({ outcome, page }) =>
        filled(reportOf(page), {}, [
          ...page.result.warnings.map((/** @type {string} */ text) =>
            html("p", { class: "remark" }, [`Warning: ${text}.`]),
          ),
          html("div", { class: "controls" }, saveButtons(outcome, result.command)),
        ]),
      ),
    );
    this.#results.classList.remove("stale");
    // A link that was clicked stays under the pointer, although the text above it has grown.
    const now = this.#results.querySelector("canvas")?.getBoundingClientRect().top;
    if (this.#clickedAt !== undefined && now !== undefined) scrollBy(0, now - this.#clickedAt);
    this.#clickedAt = undefined;
  }
}
