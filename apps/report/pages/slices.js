// Slices in 3D and by layer, with their links coloured by load on one scale.

const HEAT_LEVELS = 32;
const PLANES = [
  { name: "xz", axes: [0, 2, 1] },
  { name: "yz", axes: [1, 2, 0] },
  { name: "xy", axes: [0, 1, 2] },
];

/**
 * From pale blue through blue and violet to orange. Hotter links are also wider.
 * @param {number} level
 */
function heat(level) {
  const stops = [
    [176, 205, 230],
    [110, 168, 219],
    [48, 126, 208],
    [150, 88, 178],
    [236, 88, 12],
  ];
  const place = (level / HEAT_LEVELS) * (stops.length - 1);
  const low = Math.min(Math.floor(place), stops.length - 2);
  return `rgb(${stops[low].map((value, part) => Math.round(value + (stops[low + 1][part] - value) * (place - low))).join(" ")})`;
}

class SliceView {
  /**
   * @param {Wiring[]} wirings
   * @param {string} title
   * @param {(load: number) => string} format
   * @param {string} unit
   */
  constructor(wirings, title, format, unit) {
    this.wirings = wirings;
    this.format = format;
    this.unit = unit;
    this.mostLoad = largest(wirings.map((wiring) => wiring.mostLoad)) || 1;
    this.view = { turn: 0.42, tilt: 0.3, zoom: 1, plane: 0, layer: 0, floor: 0 };
    // Seen through, a large slice is a solid block. Faults inside it must not be hidden, though.
    const isDense = wirings.some((wiring) => wiring.places.length > 1024);
    const isHealthy = wirings.every((wiring) => wiring.links.every((link) => link.worst === 1));
    this.shows = { wraps: false, cut: false, faults: true, inside: !isDense || !isHealthy };
    this.ends = ["", ""];
    /** @type {{ point: number[], name: string }[]} */
    this.targets = [];
    this.canvas = html("canvas", {
      tabindex: 0,
      role: "img",
      "aria-label": `${title}. Arrow keys turn it, and plus and minus zoom.`,
    });
    this.figure = new Figure(title, (width) => this.sketch(width).toSvg(width));
    this.figure.drawing.replaceChildren(this.canvas);
    let isDue = false;
    this.figure.redraw = () => {
      if (isDue) return;
      isDue = true;
      requestAnimationFrame(() => {
        isDue = false;
        this.sketch(this.figure.width).paint(this.canvas, this.figure.width);
      });
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", this.figure.redraw);
    this.addControls();
    this.followPointer();
  }

  /** @param {Partial<SliceView["view"]>} changes */
  look(changes) {
    Object.assign(this.view, changes);
    this.view.tilt = Math.max(-1.5, Math.min(1.5, this.view.tilt));
    this.view.zoom = Math.max(0.5, Math.min(12, this.view.zoom));
    this.figure.redraw();
  }

  addControls() {
    const toggle = (/** @type {string} */ text, /** @type {keyof SliceView["shows"]} */ key) =>
      field(text, { type: "checkbox", ...(this.shows[key] ? { checked: "" } : {}) }, (input) => {
        this.shows[key] = input.checked;
        this.figure.redraw();
      });
    const deepest = () => largest(this.wirings.map((wiring) => wiring.extent[PLANES[this.view.plane].axes[2]]));
    const layer = field("Layer", { type: "range", min: 0, max: deepest(), value: 0 }, (input) =>
      this.look({ layer: input.valueAsNumber }),
    );
    const plane = choice(
      "Flat view",
      PLANES.map(({ name }) => name),
      (index) => {
        this.look({ plane: index, layer: 0 });
        Object.assign(find(layer, "input"), { max: deepest(), value: 0 });
      },
    );
    this.endFields = ["Route from", "to"].map((text, end) =>
      field(text, { type: "text", placeholder: "x,y,z" }, (input) => {
        this.ends[end] = input.value;
        this.figure.redraw();
      }),
    );
    this.figure.controls.append(
      toggle("Wrap links in full", "wraps"),
      ...(this.wirings.some((wiring) => wiring.cutSide.size > 0) ? [toggle("The cut", "cut")] : []),
      toggle("Faults", "faults"),
      toggle("The inside", "inside"),
      field("Hide cool links", { type: "range", min: 0, max: 1, step: 0.01, value: 0 }, (input) =>
        this.look({ floor: input.valueAsNumber }),
      ),
      ...(this.wirings.some((wiring) => wiring.sides) ? [plane, layer] : []),
      ...this.endFields,
      button("Zoom in", () => this.look({ zoom: this.view.zoom * 1.25 })),
      button("Zoom out", () => this.look({ zoom: this.view.zoom / 1.25 })),
    );
  }

  followPointer() {
    const { canvas, view } = this;
    let dragged = 0;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      dragged = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.buttons === 0) return;
      dragged += Math.hypot(event.movementX, event.movementY);
      this.look({ turn: view.turn + event.movementX / 150, tilt: view.tilt + event.movementY / 150 });
    });
    canvas.addEventListener("click", (event) => {
      const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - event.offsetX, y - event.offsetY);
      const nearest = this.targets.reduce((a, b) => (away(b.point) < away(a.point) ? b : a));
      if (dragged > 3 || away(nearest.point) > 14) return;
      this.ends = this.ends[0] && !this.ends[1] ? [this.ends[0], nearest.name] : [nearest.name, ""];
      this.endFields?.forEach((own, end) => Object.assign(find(own, "input"), { value: this.ends[end] }));
      this.figure.redraw();
    });
    canvas.addEventListener(
      "wheel",
      (event) => {
        if (document.activeElement !== canvas) return;
        event.preventDefault();
        this.look({ zoom: view.zoom * Math.exp(-event.deltaY / 500) });
      },
      { passive: false },
    );
    canvas.addEventListener("keydown", (event) => {
      /** @type {Record<string, Partial<SliceView["view"]>>} */
      const moves = {
        ArrowLeft: { turn: view.turn - 0.1 },
        ArrowRight: { turn: view.turn + 0.1 },
        ArrowUp: { tilt: view.tilt - 0.1 },
        ArrowDown: { tilt: view.tilt + 0.1 },
        "+": { zoom: view.zoom * 1.25 },
        "-": { zoom: view.zoom / 1.25 },
      };
      if (!moves[event.key]) return;
      event.preventDefault();
      this.look(moves[event.key]);
    });
  }

  /**
   * Draws what lies in the box. A link that wraps, or leaves the layer, is a stub at each end.
   * @type {(sketch: Sketch, wiring: Wiring, box: number[], project: (place: number[]) => number[], step: number, isShown: (chip: number) => boolean) => void}
   */
  drawLinks(sketch, wiring, [left, top, width, height], project, step, isShown) {
    const inside = (/** @type {number[]} */ [x, y]) => x >= left && x <= left + width && y >= top && y <= top + height;
    const points = wiring.places.map(project);
    const weight = Math.max(0.25, Math.min(1, step / 45));
    const ends = this.ends.map((text) => wiring.chipNamed(text));
    const route = new Set(smallest(ends) < 0 ? [] : wiring.route(ends[0], ends[1]).links);
    const pens = Array.from({ length: HEAT_LEVELS + 1 }, (_, level) =>
      sketch.pen(
        level,
        heat(level),
        weight * (1.2 + 2.8 * (level / HEAT_LEVELS) ** 2),
        route.size > 0 || this.shows.cut ? 0.35 : 1,
      ),
    );
    for (const link of wiring.links) {
      const [from, to] = [link.src, link.dst].map((chip) => isShown(chip) && inside(points[chip]));
      if (!(link.wraps ? from || to : from && to)) continue;
      const level = Math.round((HEAT_LEVELS * link.load) / this.mostLoad);
      const beyond = (/** @type {number} */ chip, /** @type {number} */ by) =>
        project(wiring.places[chip].map((value, axis) => value + (axis === link.axis ? by : 0)));
      const [out, back] = link.wraps
        ? [beyond(link.src, 0.4), beyond(link.dst, -0.4)]
        : [points[link.dst], points[link.src]];
      const path = link.wraps
        ? (from ? through(points[link.src], out) : "") + (to ? through(back, points[link.dst]) : "")
        : through(back, out);
      if (link.speed > 0 && link.load >= this.view.floor * this.mostLoad) pens[level].push(path);
      if (link.wraps && from && to && (route.has(link) || (this.shows.wraps && link.speed > 0))) {
        const bow = `${through(out)}Q${(out[0] + back[0]) / 2 + (back[1] - out[1]) / 8} ${(out[1] + back[1]) / 2 + (out[0] - back[0]) / 8} ${back.join(" ")}`;
        (route.has(link) ? sketch.pen(40, "currentColor", 1.5) : sketch.pen(-1, heat(level), 1, 0.6)).push(bow);
      }
      if (this.shows.cut && link.speed > 0 && wiring.cutSide.has(link.src) !== wiring.cutSide.has(link.dst))
        sketch.pen(38, "#cc79a7", 4 * weight).push(path);
      if (route.has(link)) sketch.pen(40, "currentColor", 4).push(path);
      if (this.shows.faults && link.worst < 1) {
        const [x, y] = link.wraps ? (from ? out : back) : [0, 1].map((part) => (out[part] + back[part]) / 2);
        sketch
          .pen(41, "currentColor", 2)
          .push(link.worst === 0 ? `M${x - 5} ${y - 5}l10 10m0-10l-10 10` : `M${x} ${y - 6}l6 10h-12z`);
      }
    }
    const dots = [0.75, 0.3].map((opacity) => sketch.pen(39, "currentColor", Math.max(1.5, 6 * weight), opacity));
    points.forEach((point, chip) => {
      if (!isShown(chip) || !inside(point)) return;
      this.targets.push({ point, name: wiring.nameOf(chip) });
      if (step > 24) dots[this.shows.cut && wiring.cutSide.has(chip) ? 1 : 0].push(dot(point));
      if (ends.includes(chip)) sketch.pen(42, "#009e73", 13).push(dot(point));
      if (this.shows.faults && wiring.deadChips.has(chip))
        sketch.pen(41, "currentColor", 2).push(`M${point[0] - 6} ${point[1] - 6}h12v12h-12z`);
    });
  }

  /** @type {(sketch: Sketch, wiring: Wiring, box: number[]) => void} */
  drawSolid(sketch, wiring, box) {
    const [left, top, width, height] = box;
    const { turn, tilt, zoom } = wiring.sides ? this.view : { turn: 0, tilt: 0, zoom: this.view.zoom };
    const [cos, sin, cosTilt, sinTilt] = [Math.cos(turn), Math.sin(turn), Math.cos(tilt), Math.sin(tilt)];
    const flatten = (/** @type {number[]} */ [x, y, z]) => [
      x * cos + y * sin,
      (x * sin - y * cos) * sinTilt - z * cosTilt,
    ];
    const across = Math.hypot(wiring.extent[0], wiring.extent[1]) + 1.2;
    const step =
      zoom * Math.min(width / across, height / (across * Math.abs(sinTilt) + (wiring.extent[2] + 1) * cosTilt), 90);
    const showsAll = this.shows.inside || !wiring.sides || this.ends.every(Boolean);
    const faces = [sin, -cos, sinTilt].map((towardsReader, axis) => (towardsReader > 0 ? wiring.extent[axis] : 0));
    const middle = flatten(wiring.extent.map((side) => side / 2));
    this.drawLinks(
      sketch,
      wiring,
      box,
      (place) => {
        const [x, y] = flatten(place);
        return [left + width / 2 + (x - middle[0]) * step, top + height / 2 + (y - middle[1]) * step];
      },
      step,
      (chip) => showsAll || wiring.places[chip].some((value, axis) => value === faces[axis]),
    );
    for (const [axis, name] of wiring.sides ? [..."xyz"].entries() : []) {
      const [x, y] = flatten([0, 1, 2].map((other) => Number(other === axis)));
      sketch
        .pen(0, "currentColor", 1, 0.7)
        .push(through([left + 16, top + height + 6], [left + 16 + 20 * x, top + height + 6 + 20 * y]));
      sketch.write(left + 16 + 28 * x, top + height + 6 + 28 * y, name);
    }
  }

  /** @type {(sketch: Sketch, wiring: Wiring, box: number[]) => void} */
  drawLayer(sketch, wiring, box) {
    const [left, top, width, height] = box;
    const [across, up, deep] = PLANES[this.view.plane].axes;
    const layer = Math.min(this.view.layer, wiring.extent[deep]);
    const step = Math.min(width / (wiring.extent[across] + 1.2), height / (wiring.extent[up] + 1.2), 70);
    const project = (/** @type {number[]} */ place) => [
      left + width / 2 + (place[across] - wiring.extent[across] / 2) * step,
      top + height / 2 - (place[up] - wiring.extent[up] / 2) * step,
    ];
    this.drawLinks(sketch, wiring, box, project, step, (chip) => wiring.places[chip][deep] === layer);
    sketch.write(
      left + width / 2,
      top + height / 2 + (wiring.extent[up] / 2 + 0.6) * step + 10,
      `${"xyz"[deep]} = ${layer}: ${"xyz"[across]} → ${"xyz"[up]} ↑`,
    );
  }

  /** @param {number} width */
  sketch(width) {
    const sketch = new Sketch();
    const columns = Math.max(1, Math.min(this.wirings.length, Math.floor(width / 480)));
    const each = width / columns;
    const height = Math.min(520, each * 0.85);
    this.targets = [];
    this.wirings.forEach((wiring, index) => {
      const [left, top] = [(index % columns) * each, Math.floor(index / columns) * (height + 80)];
      const solid = (each - 16) * (wiring.sides ? 0.6 : 1);
      sketch.write(left + each / 2, top + 12, clipped(wiring.name, each * 0.8), "center", true);
      sketch.write(
        left + each / 2,
        top + 32,
        `busiest link: ${this.format(wiring.mostLoad)}${this.unit === "bytes" ? "" : ` ${this.unit}`}`,
      );
      this.drawSolid(sketch, wiring, [left, top + 46, solid, height]);
      if (wiring.sides) this.drawLayer(sketch, wiring, [left + solid, top + 46, each - 16 - solid, height]);
      sketch.height = top + height + 140;
    });
    const [length, y] = [Math.min(360, width - 80), sketch.height - 34];
    const x = (/** @type {number} */ share) => (width - length) / 2 + share * length;
    for (let level = 0; level <= HEAT_LEVELS; ++level)
      sketch
        .pen(level, heat(level), 10)
        .push(through([x(level / HEAT_LEVELS), y], [x(Math.min(1, (level + 1) / HEAT_LEVELS)) + 0.1, y]));
    for (const share of [0, 0.5, 1]) sketch.write(x(share), y + 18, this.format(share * this.mostLoad));
    sketch.write(width / 2, y - 18, `Load of a link, one way (${this.unit})`);
    this.figure.saying(this.words());
    return sketch;
  }

  words() {
    const routes = this.wirings.flatMap((wiring) => {
      const [from, to] = this.ends.map((text) => wiring.chipNamed(text));
      if (!this.ends[0] || !this.ends[1]) return [];
      const { chips, links } = from < 0 || to < 0 ? { chips: [], links: [] } : wiring.route(from, to);
      if (chips[chips.length - 1] !== to) return [`${wiring.name} has no such live chips.`];
      return [
        `${wiring.name}: ${links.length} ${links.length === 1 ? "hop" : "hops"} ${wiring.routes.length > 0 ? "by its routing" : "on one shortest path, which its routing need not take"}, ${chips.map((chip) => wiring.nameOf(chip)).join(" → ")}.`,
      ];
    });
    return (
      routes.join(" ") ||
      "Drag to turn, and click two chips for their route. Stubs are wrap links. A cross marks a dead link, a triangle a slow one, and a square a dead chip."
    );
  }
}

/** @type {(result: Json) => HTMLElement[]} */
function slicePictures(result) {
  const isTraffic = result.command === "traffic";
  /** @type {Json[]} */
  const slices = result.slices ?? [result];
  const routesAlike = slices.every((slice) => slice.routing === slices[0].routing);
  const nameOf = (/** @type {Json} */ slice) =>
    `${slice.name ?? slice.topology}${routesAlike ? "" : `, ${slice.routing}`}`;
  const wirings = slices.filter((slice) => slice.wiring).map((slice) => new Wiring(nameOf(slice), slice));
  const isInBytes = isTraffic && result.inputs.message_bytes === null;
  const title = isTraffic
    ? "Link loads"
    : `Link loads under all-to-all${result.command === "topology" ? ", with static routing" : ""}`;
  const figures =
    wirings.length > 0
      ? [new SliceView(wirings, title, isInBytes ? bytes : number, isInBytes ? "bytes" : "messages").figure.element]
      : [];
  if (!result.slices) return [...(result.rows ? loadCharts(result) : []), ...figures];
  const rates = (/** @type {number} */ index) =>
    slices.map((slice) => ({ name: nameOf(slice), values: [slice.collectives[index].busbw_bytes_per_s / 1e9] }));
  return [
    ...figures,
    ...["All-to-all", "All-reduce"].map(
      (name, index) => bars(name, { title: "Bus bandwidth (GB/s a chip)" }, rates(index)).element,
    ),
    ...(slices[0].step
      ? [
          bars(
            "A training step",
            { title: "Time", format: seconds },
            slices.map((slice) => ({ name: nameOf(slice), values: [slice.step.time_s] })),
          ).element,
        ]
      : []),
  ];
}
