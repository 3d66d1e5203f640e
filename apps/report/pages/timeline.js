// What each unit does when, to zoom and pan, with a cursor.

/** @typedef {{ group: string, name: string, spans: number[][] }} Track A span is its start, end, name, line and idle cycles. */

/** These have the same colour on every page. Other names take what is left, and then darker colours. */
const SPAN_COLOURS = new Map([
  ["at work", COLOURS[0]],
  ["waiting for a DMA", COLOURS[1]],
  ["waiting for a semaphore", COLOURS[5]],
  ["waiting to the end", "#cc1133"],
]);
const SPARE_COLOURS = [
  ...COLOURS.filter((colour) => ![...SPAN_COLOURS.values()].includes(colour)),
  "#5544aa",
  "#117733",
  "#993366",
  "#8c6d31",
  "#44aa99",
  "#aa4499",
];

/**
 * On one chip, a group's name leaves the chip out.
 * @type {(group: string, place: Json) => boolean}
 */
const isGroupOf = (group, { chip, core }) => [`Chip ${chip}, TensorCore ${core}`, `TensorCore ${core}`].includes(group);

class Timeline {
  /**
   * @param {Json} timeline
   * @param {boolean} isInSeconds
   */
  constructor(timeline, isInSeconds = false) {
    this.timeline = timeline;
    this.isInSeconds = isInSeconds;
    /** @type {[string, Track[]][]} */
    this.groups = grouped(/** @type {Track[]} */ (timeline.tracks), (track) => track.group).sort(
      (a, b) => Number(b[0].includes("TensorCore")) - Number(a[0].includes("TensorCore")),
    );
    this.group = 0;
    /** @type {number} */
    this.end = timeline.end_cycle;
    this.length = this.end;
    this.position = 0;
    this.cursor = -1;
    /** @type {(cycle: number, line: number) => void} */
    this.onPick = () => {};
    this.onGroup = () => {};
    this.figure = new Figure("Timeline", (width) => this.draw(width));
    this.pan = field("Pan", { type: "range", min: 0, max: 1, step: 0.001, value: 0 }, (input) =>
      this.show(input.valueAsNumber, this.length),
    );
    this.chooser = choice(
      "Show",
      this.groups.map(([name]) => name),
      (index) => this.choose(index),
    );
    this.figure.controls.append(
      ...(this.groups.length > 1 ? [this.chooser] : []),
      button("Zoom in", () => this.zoom(1 / 3)),
      button("Zoom out", () => this.zoom(3)),
      button("Show all", () => this.show(0, this.end)),
      this.pan,
    );
    this.figure.saying(
      [
        timeline.bin_cycles > 0
          ? `This run is long, so it is summarised in bins of ${number(timeline.bin_cycles)} cycles, each filled by its busy share.`
          : "",
        timeline.is_cut_short ? "Only the start of the run was recorded." : "",
      ].join(" "),
    );
  }

  /** @param {number} index */
  choose(index) {
    this.group = index;
    Object.assign(find(this.chooser, "select"), { selectedIndex: index });
    this.onGroup();
    this.figure.redraw();
  }

  /** The tracks of the remote DMAs of the chosen core's chip. */
  networkOfCore() {
    const chip = /^(.*), TensorCore/.exec(this.groups[this.group]?.[0] ?? "")?.[1];
    return this.groups.find(([name]) => name === `${chip}, network`)?.[1] ?? [];
  }

  get start() {
    return this.position * (this.end - this.length);
  }

  /** @type {(position: number, length: number) => void} */
  show(position, length) {
    [this.position, this.length] = [Math.max(0, Math.min(1, position || 0)), length];
    Object.assign(find(this.pan, "input"), { value: this.position });
    this.figure.redraw();
  }

  /** @param {number} factor */
  zoom(factor) {
    const middle = this.cursor >= 0 ? this.cursor : this.start + this.length / 2;
    const length = Math.min(this.end, Math.max(20, this.length * factor));
    this.show((middle - length / 2) / (this.end - length), length);
  }

  /** @param {number} cycle */
  moveCursor(cycle) {
    this.cursor = cycle;
    if (cycle < this.start || cycle > this.start + this.length) this.zoom(1);
    this.figure.redraw();
  }

  /** @param {number} width */
  draw(width) {
    const kMostTracks = 40;
    const kRow = 24;
    const all = [...(this.groups[this.group]?.[1] ?? []), ...this.networkOfCore()].filter(
      (track) => track.spans.length > 0 || track.name.startsWith("MXU"),
    );
    const tracks = all.slice(0, kMostTracks);
    const nameOf = (/** @type {number[]} */ span) =>
      this.timeline.names[span[2]].replace(/^(running|busy)$/, "at work");
    const used = [...new Set(tracks.flatMap((track) => track.spans.map(nameOf)))];
    const others = used.filter((name) => !SPAN_COLOURS.has(name));
    const paint = (/** @type {string} */ name) =>
      SPAN_COLOURS.get(name) ?? SPARE_COLOURS[others.indexOf(name) % SPARE_COLOURS.length];
    const key = legend(
      used.map((name) => ({ name, colour: paint(name) })),
      width,
    );
    const left = Math.min(width / 2.5, 16 + 7.5 * largest([4, ...tracks.map((track) => track.name.length)]));
    const [right, top, bottom] = [width - 24, key.height + 6, key.height + 6 + kRow * tracks.length];
    const x = (/** @type {number} */ cycle) =>
      left + (right - left) * Math.max(0, Math.min(1, (cycle - this.start) / this.length));
    const unit = this.isInSeconds ? this.timeline.clock_hz : 1;
    const ticks = d3
      .ticks(this.start / unit, (this.start + this.length) / unit, Math.max(2, (right - left) / 100))
      .filter((tick) => this.isInSeconds || Number.isInteger(tick));
    const tickText = (/** @type {number} */ tick) =>
      this.isInSeconds ? (1000 * tick).toLocaleString("en-US", { maximumSignificantDigits: 7 }) : number(tick);
    const parts = [
      ...key.parts,
      label(
        (left + right) / 2,
        bottom + 38,
        `${this.isInSeconds ? "Time (ms)" : "Time (cycles)"}${all.length > kMostTracks ? `; the first ${kMostTracks} tracks` : ""}`,
        "middle",
      ),
      ...ticks.flatMap((tick) => [
        rule(`M${x(tick * unit)} ${top}V${bottom + 4}`),
        label(x(tick * unit), bottom + 16, tickText(tick), "middle"),
      ]),
    ];
    tracks.forEach((track, row) => {
      const y = top + kRow * row;
      const visible = track.spans.filter(([start, end]) => end > this.start && start < this.start + this.length);
      // Where spans are few, each gets at least a hair's width.
      const least = visible.length < 20 ? 2 : visible.length < 200 ? 0.8 : 0;
      parts.push(
        filled(label(left - 8, y + kRow / 2, clipped(track.name, left - 10), "end"), {}, [
          shape("title", {}, [track.name]),
        ]),
        rule(`M${left} ${y + kRow}H${right}`),
      );
      for (const [name, spans] of grouped(visible, nameOf)) {
        parts.push(
          shape("path", {
            fill: paint(name),
            d: spans
              .map(([start, end, , , idle]) => {
                const height = ((kRow - 6) * (1 - idle / Math.max(1, end - start))).toFixed(1);
                return `M${x(start).toFixed(3)} ${y + kRow - 3}h${Math.max(least, x(end) - x(start)).toFixed(3)}v-${height}H${x(start).toFixed(3)}z`;
              })
              .join(""),
          }),
        );
      }
    });
    if (this.cursor >= 0) parts.push(rule(`M${x(this.cursor)} ${top - 4}V${bottom + 4}`, 1));
    const drawn = picture(width, bottom + 52, parts);
    drawn.addEventListener("click", (event) => {
      const cycle = Math.floor(this.start + (this.length * (event.offsetX - left)) / (right - left));
      const span = tracks[Math.floor((event.offsetY - top) / kRow)]?.spans.find(
        ([start, end]) => start <= cycle && cycle < end,
      );
      if (cycle < this.start) return;
      this.moveCursor(cycle);
      this.onPick(cycle, span?.[3] ?? 0);
    });
    return drawn;
  }
}
