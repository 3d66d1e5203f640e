// One core, step by step.
//
// The scalar side issues ahead of the vector side, so cycles alone would show registers from further on in the program.
// The steps therefore follow the program's order, and a step's cycle is that by which all up to it have issued.

/**
 * An instruction, the start of a wait, or a change of a semaphore. `changes` are what it does.
 * @typedef {{ cycle: number, kind: "issue" | "wait" | "semaphore", subject: Json, changes: Json[] }} CoreStep
 */

/** @type {(changes: Json[]) => CoreStep[]} */
function stepsOf(changes) {
  /** @type {CoreStep[]} */
  const steps = [];
  const counts = new Map();
  /** @type {Json[]} */
  let taken = [];
  let cycle = -1;
  for (const change of changes) {
    if (change.semaphore) {
      // What a wait takes is recorded just before the wait itself.
      if (Number(change.value) < (counts.get(change.semaphore) ?? 0)) taken.push(change);
      else steps.push({ cycle: change.cycle, kind: "semaphore", subject: change, changes: [change] });
      counts.set(change.semaphore, Number(change.value));
    } else {
      if (change.stall && change.cycle > cycle + 1 && !change.stall.includes("branch"))
        steps.push({ cycle: cycle + 1, kind: "wait", subject: change, changes: [] });
      cycle = Math.max(cycle, change.cycle);
      steps.push({ cycle, kind: "issue", subject: change, changes: [...taken, change] });
      taken = [];
    }
  }
  return steps.sort((a, b) => a.cycle - b.cycle);
}

class Stepper {
  /**
   * @param {Timeline} timeline
   * @param {Json} result
   * @param {(lines: number[]) => void} showLines
   */
  constructor(timeline, result, showLines) {
    this.timeline = timeline;
    this.result = result;
    this.showLines = showLines;
    /** @type {Map<number, string>} */
    this.sources = new Map((result.listing ?? []).map((/** @type {Json} */ row) => [row.line, row.source]));
    /** @type {CoreStep[]} */
    this.steps = [];
    this.place = 0;
    this.cycle = 0;
    this.slider = field("Cycle", { type: "range", min: 0, max: timeline.end, value: 0 }, (input) =>
      this.go(input.valueAsNumber),
    );
    this.boxes = html("div", { class: "boxes" });
    this.element = section("Step by step", [
      html("div", { class: "controls" }, [
        button("Previous event", () => this.stepTo(this.place - 1)),
        button("Next event", () => this.stepTo(this.place + 1)),
        button("Back a cycle", () => this.go(this.cycle - 1)),
        button("Forward a cycle", () => this.go(this.cycle + 1)),
        this.slider,
      ]),
      this.boxes,
      html("p", { class: "remark" }, [
        "Events are instructions, in the program's order, the starts of waits, and semaphores that rise. Registers are as they stand after the instruction shown. A semaphore counts one for each 512 bytes of a DMA.",
      ]),
    ]);
    this.takeGroup();
  }

  get group() {
    return this.timeline.groups[this.timeline.group][0];
  }

  /** @param {Json[]} places */
  here(places) {
    return places.find((place) => place && isGroupOf(this.group, place));
  }

  /** Starts on the core that the timeline shows. */
  takeGroup() {
    this.steps = stepsOf(
      this.result.timeline.changes.filter((/** @type {Json} */ change) => change.group === this.group),
    );
    const waiter = this.here(this.result.waiters);
    if (waiter) {
      const cycle = largest([-1, ...this.steps.filter((step) => step.kind === "issue").map((step) => step.cycle)]) + 1;
      this.steps.push({ cycle, kind: "wait", subject: waiter, changes: [] });
      this.steps.sort((a, b) => a.cycle - b.cycle);
    }
    this.stepTo(0);
  }

  /** To the last event by this cycle; with a line, to that line's event nearest to it. @param {number} cycle */
  go(cycle, line = 0) {
    const own = this.steps.findLastIndex(
      (step) => step.subject.line === line && (step.subject.cycle ?? step.cycle) <= cycle,
    );
    if (own >= 0 && this.steps[own].subject.cycle === cycle) return this.stepTo(own);
    this.cycle = Math.max(0, Math.min(this.timeline.end, cycle));
    this.place = this.steps.findLastIndex((step) => step.cycle <= this.cycle);
    this.show();
  }

  /** @param {number} place */
  stepTo(place) {
    this.place = Math.max(0, Math.min(this.steps.length - 1, place));
    this.cycle = this.steps[this.place]?.cycle ?? 0;
    this.show();
  }

  /** @param {number} line */
  sourceOf(line) {
    return `${line}: ${(this.sources.get(line) ?? "").replace(/\s#[^"]*$/, "").trim()}`;
  }

  /** @type {(step: CoreStep | undefined) => string[]} */
  sequencerLines(step) {
    if (!step) return ["Has not started"];
    const { subject } = step;
    if (subject.waits_for) return [`Waits to the end at line ${this.sourceOf(subject.line)}`, subject.waits_for];
    if (step.kind === "wait")
      return [`Is ${subject.stall} until cycle ${number(subject.cycle)}, before line ${this.sourceOf(subject.line)}`];
    const halt = this.here([this.result.halt]);
    if (halt && step === this.steps.findLast((own) => own.kind === "issue"))
      return [`Halts at line ${this.sourceOf(subject.line)}`, ...halt.diagnosis];
    const when =
      subject.cycle === this.cycle
        ? ""
        : `It issued at cycle ${number(subject.cycle)}${subject.cycle < step.cycle ? ", ahead of the vector side" : ""}.`;
    return [`Line ${this.sourceOf(subject.line)}`, when];
  }

  /** @type {(key: string) => Node[]} */
  valuesOf(key) {
    const changes = this.steps.slice(0, this.place + 1).flatMap((step) => step.changes.filter((change) => change[key]));
    return [...new Map(changes.map((change) => [change[key], change]))]
      .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .map(([name, change]) =>
        html(this.steps[this.place].changes.includes(change) ? "mark" : "span", {}, [
          `${name} = ${change.value ?? "(values are off)"}`,
        ]),
      );
  }

  show() {
    const { timeline, cycle } = this;
    const step = this.steps.slice(0, this.place + 1).findLast((own) => own.kind !== "semaphore");
    const tracks = [...timeline.groups[timeline.group][1], ...timeline.networkOfCore()].filter(
      (track) => track.name !== "sequencer",
    );
    const running = (/** @type {Track} */ track) => track.spans.filter(([start, end]) => start <= cycle && cycle < end);
    const isDma = (/** @type {Track} */ track) => track.name.startsWith("DMA") || !track.group.includes("TensorCore");
    const nameOf = (/** @type {number[]} */ span) => timeline.timeline.names[span[2]];
    const units = tracks
      .filter((track) => !isDma(track))
      .flatMap((track) => running(track).map((span) => `${track.name}: ${nameOf(span)}`));
    const dmas = tracks
      .filter(isDma)
      .flatMap((track) =>
        running(track).map(
          (span) =>
            `${nameOf(span)}${track.name.startsWith("DMA") ? "" : ` ${track.name.split(" ")[0]}`}, of line ${span[3]}, until ${number(span[1])}`,
        ),
      );
    const box = (/** @type {string} */ title, /** @type {(Node | string)[]} */ lines, attributes = {}) =>
      html("div", attributes, [html("h3", {}, [title]), ...lines.map((line) => html("div", {}, [line]))]);
    this.boxes.replaceChildren(
      box(`${this.group}, at cycle ${number(cycle)}`, this.sequencerLines(step), { class: "wide", role: "status" }),
      box("Registers", this.valuesOf("register")),
      box("Semaphores", this.valuesOf("semaphore")),
      box("Units at work", units),
      box("DMAs in flight", dmas),
    );
    Object.assign(find(this.slider, "input"), { value: cycle });
    this.showLines(step ? [step.subject.line] : []);
    timeline.moveCursor(cycle);
  }
}
