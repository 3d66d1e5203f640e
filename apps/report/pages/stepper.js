// A diagram of one core at one cycle, to step through.

class Stepper {
  /**
   * @param {Timeline} timeline
   * @param {Json[]} listing
   * @param {Json[]} waiters
   * @param {(lines: number[]) => void} showLines
   */
  constructor(timeline, listing, waiters, showLines) {
    this.waiters = waiters;
    this.timeline = timeline;
    this.listing = listing;
    this.showLines = showLines;
    this.cycle = 0;
    /** @type {Json[]} */
    this.changes = [...timeline.timeline.changes].sort((a, b) => a.cycle - b.cycle);
    this.figure = new Figure("Step by step", (width) => this.draw(width));
    this.slider = field("Cycle", { type: "range", min: 0, max: timeline.end, value: 0 }, (input) =>
      this.go(input.valueAsNumber),
    );
    const cycles = () => this.own().map((change) => change.cycle);
    this.figure.controls.append(
      button("Previous event", () => this.go(largest([0, ...cycles().filter((cycle) => cycle < this.cycle)]))),
      button("Back a cycle", () => this.go(this.cycle - 1)),
      button("Forward a cycle", () => this.go(this.cycle + 1)),
      button("Next event", () => this.go(cycles().find((cycle) => cycle > this.cycle) ?? timeline.end)),
      this.slider,
    );
    this.figure.saying(
      "A register shows its new value from the cycle of issue. A semaphore rises as data arrives, and shows what was last seen.",
    );
  }

  own() {
    return this.changes.filter((change) => change.group === this.timeline.groups[this.timeline.group][0]);
  }

  /** @param {number} cycle */
  go(cycle) {
    this.cycle = Math.max(0, Math.min(this.timeline.end, cycle));
    Object.assign(find(this.slider, "input"), { value: this.cycle });
    const next = this.own().find((change) => change.line && change.cycle >= this.cycle);
    this.showLines(
      this.own()
        .filter((change) => change.line && change.cycle === next?.cycle)
        .map((change) => change.line),
    );
    this.timeline.moveCursor(this.cycle);
    this.figure.redraw();
  }

  /** The boxes, in rows: each with its title and its lines of text. */
  boxes() {
    const { cycle, timeline } = this;
    const own = this.own();
    const [group, tracks] = timeline.groups[timeline.group];
    const sourceOf = (/** @type {number} */ line) =>
      `${line}: ${
        this.listing
          .find((row) => row.line === line)
          ?.source.replace(/#.*/, "")
          .trim() ?? ""
      }`;
    const now = own.filter((change) => change.line && change.cycle === cycle);
    const next = own.find((change) => change.line && change.cycle > cycle);
    const waiter = this.waiters.find((place) => isGroupOf(group, place));
    const stall = next
      ? [`Waits${next.stall ? `: ${next.stall}` : ""}, until cycle ${number(next.cycle)}`, sourceOf(next.line)]
      : waiter
        ? [`Waits for good at line ${sourceOf(waiter.line)}`, waiter.waits_for]
        : ["Issues nothing more"];
    const latest = (/** @type {string} */ key) =>
      grouped(
        own.filter((change) => change[key] && change.cycle <= cycle),
        (change) => change[key],
      )
        .map(([name, changes]) => `${name} = ${changes[changes.length - 1].value ?? "(values are off)"}`)
        .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const running = (/** @type {Track} */ track) => track.spans.filter(([start, end]) => start <= cycle && cycle < end);
    const unit = (/** @type {RegExp} */ names) =>
      now.filter((change) => names.test(change.unit ?? "")).map((change) => sourceOf(change.line));
    const dmas = [...tracks.filter((track) => track.name.startsWith("DMA")), ...timeline.networkOfCore()].flatMap(
      (track) =>
        running(track).map(
          ([, end, name, line]) =>
            `${timeline.timeline.names[name]}${track.name.startsWith("DMA") ? "" : ` ${track.name.split(" ")[0]}`}, of line ${line}, until ${number(end)}`,
        ),
    );
    const matrixUnits = tracks
      .filter((track) => /^(MXU|XLU)/.test(track.name))
      .map((track) => ({
        title: track.name,
        isUnit: true,
        lines: [
          ...new Set([
            ...running(track).map((span) => timeline.timeline.names[span[2]]),
            ...now
              .map((change) => sourceOf(change.line))
              .filter((text) => text.includes(track.name.toLowerCase().replace(" ", "")))
              .map((text) => text.split(" ")[1]),
          ]),
        ],
      }));
    return [
      [
        {
          title: `Sequencer of ${group}, at cycle ${number(cycle)}`,
          isUnit: now.length > 0,
          lines: now.length > 0 ? now.map((change) => sourceOf(change.line)) : stall,
        },
      ],
      [
        { title: "Scalar unit", isUnit: true, lines: unit(/scalar|SMEM/i) },
        { title: "Vector unit", isUnit: true, lines: unit(/vector|transc/i) },
        { title: "Loads and stores", isUnit: true, lines: unit(/[VC]MEM/) },
      ],
      matrixUnits,
      [
        { title: "Registers", isUnit: false, lines: latest("register") },
        { title: "Semaphores", isUnit: false, lines: latest("semaphore") },
        { title: "DMAs in flight", isUnit: true, lines: dmas },
      ],
    ];
  }

  /** @param {number} width */
  draw(width) {
    const kMostLines = 24;
    const parts = [];
    let top = 2;
    for (const row of this.boxes()) {
      const columns = Math.max(1, Math.min(row.length, Math.floor(width / (row.length > 3 ? 110 : 260))));
      const each = width / columns;
      for (let first = 0; first < row.length; first += columns) {
        const boxes = row.slice(first, first + columns);
        const height =
          34 + 18 * Math.min(kMostLines, largest([row.length === 1 ? 3 : 1, ...boxes.map((box) => box.lines.length)]));
        for (const [place, { title, isUnit, lines }] of boxes.entries()) {
          const isBusy = isUnit && lines.length > 0;
          if (top > 2) parts.push(rule(`M${(place + 0.5) * each} ${top}v-12`, 0.5));
          parts.push(
            shape("rect", {
              x: place * each + 4,
              y: top,
              width: each - 8,
              height,
              rx: 6,
              fill: isBusy ? COLOURS[1] : "currentColor",
              "fill-opacity": isBusy ? 0.28 : 0.04,
              stroke: "currentColor",
              "stroke-opacity": 0.5,
              "stroke-width": isBusy ? 2 : 1,
            }),
            label(place * each + 14, top + 15, clipped(title, each - 28), "start", { "font-weight": "bold" }),
            ...lines.slice(0, kMostLines).map((line, index) =>
              label(place * each + 14, top + 36 + 18 * index, clipped(line, (each - 28) * 0.9), "start", {
                "font-family": "monospace",
              }),
            ),
          );
        }
        top += height + 12;
      }
    }
    return picture(width, top - 8, parts);
  }
}
