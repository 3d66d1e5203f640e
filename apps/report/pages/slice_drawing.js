// Slices in 3D and by layer, with their links coloured on one scale: by load, or by its change against healthy.

const HEAT_LEVELS = 32;
const PLANES = [
  { name: "xz", axes: [0, 2, 1] },
  { name: "yz", axes: [1, 2, 0] },
  { name: "xy", axes: [0, 1, 2] },
];
const CUT_COLOUR = "#cc79a7";
const ROUTE_END_COLOUR = "#009e73";

/** @type {(point: number[]) => string} */
const crossAt = ([x, y]) => `M${x - 5} ${y - 5}l10 10m0 -10l-10 10`;
/** @type {(point: number[]) => string} */
const triangleAt = ([x, y]) => `M${x} ${y - 6}l6 10h-12z`;
/** @type {(point: number[]) => string} */
const squareAt = ([x, y]) => `M${x - 6} ${y - 6}h12v12h-12z`;

/** How the chips of one panel come to the screen. `step` is the length of a link. */
/** @typedef {{ box: number[], project: (place: number[]) => number[], step: number, isShown: (chip: number) => boolean, across?: number }} Panel */

class SliceDrawing {
  /**
   * @param {SliceView} owner
   * @param {number} width
   */
  constructor(owner, width) {
    const { wirings, view } = (this.owner = owner);
    this.view = view;
    this.sketch = new Sketch();
    /** @type {{ point: number[], name: string }[]} */
    this.chips = [];
    /** @type {{ ends: number[][], wiring: Wiring, link: Link }[]} */
    this.segments = [];
    const live = wirings.flatMap((wiring) => wiring.links.filter((link) => link.speed > 0));
    this.most = largest([0, ...live.map((link) => (owner.showsChange ? link.change : link.load))]) || 1;
    // A few links lose much and many gain a little, so each side has its own scale.
    this.mostLost = largest([0, ...live.map((link) => -link.change)]) || 1;
    const stops = owner.showsChange
      ? ["#1565c0", "#6ea8db", "#b8bec8", "#f0a060", "#ec580c"]
      : ["#b0cde6", "#6ea8db", "#307ed0", "#9658b2", "#ec580c"];
    this.colours = d3
      .quantize(d3.piecewise(d3.interpolateRgb, stops), HEAT_LEVELS + 1)
      .map((colour) => d3.rgb(colour).formatHex());

    const columns = Math.max(1, Math.min(wirings.length, Math.floor(width / 480)));
    const each = width / columns;
    const height = Math.min(520, Math.max(300, each * 0.85));
    wirings.forEach((wiring, index) => {
      const [left, top] = [(index % columns) * each, Math.floor(index / columns) * (height + 120)];
      const solid = (each - 16) * (wiring.sides ? 0.54 : 1);
      this.sketch.write(left + each / 2, top + 12, clipped(wiring.name, each * 0.8), "center", true);
      this.sketch.write(left + each / 2, top + 32, `busiest link: ${owner.amount(wiring.mostLoad)}`);
      this.drawSolid(wiring, [left, top + 46, solid, height]);
      if (wiring.sides) this.drawLayer(wiring, [left + solid, top + 46, each - 16 - solid, height]);
      const example = owner.exampleWrapOf(wiring);
      if (example)
        this.sketch.write(
          left + each / 2,
          top + height + 88,
          `The wrap link ${wiring.linkName(example)} leads to ${wiring.nameOf(example.dst)}.`,
        );
      this.sketch.height = top + height + 176;
    });
    this.drawKey(width);
  }

  /** From 0 to 1: how much a link stands out. @param {Link} link */
  strengthOf(link) {
    if (!this.owner.showsChange) return link.load / this.most;
    return link.change / (link.change < 0 ? -this.mostLost : this.most);
  }

  /** @type {(wiring: Wiring, panel: Panel) => void} */
  drawLinks(wiring, panel) {
    const { sketch, view, owner } = this;
    const [left, top, width, height] = panel.box;
    const points = wiring.places.map(panel.project);
    const isSeen = points.map(
      ([x, y], chip) => panel.isShown(chip) && x >= left && x <= left + width && y >= top && y <= top + height,
    );
    const weight = Math.max(0.25, Math.min(1, panel.step / 45));
    const ends = view.ends.map((text) => wiring.chipNamed(text));
    const route = new Set(smallest(ends) < 0 ? [] : wiring.route(ends[0], ends[1]).links);
    const [picked, example] = [owner.pickedIn(wiring), owner.exampleWrapOf(wiring)];
    for (const link of wiring.links) {
      const [from, to] = [isSeen[link.src], isSeen[link.dst]];
      if (!(link.wraps ? from || to : from && to)) continue;
      // A link that wraps is a stub at each end.
      const beyond = (/** @type {number} */ chip, /** @type {number} */ by) =>
        panel.project(wiring.places[chip].map((value, axis) => value + (axis === link.axis ? by : 0)));
      const [out, back] = link.wraps
        ? [beyond(link.src, 0.4), beyond(link.dst, -0.4)]
        : [points[link.dst], points[link.src]];
      const pieces = link.wraps
        ? [...(from ? [[points[link.src], out]] : []), ...(to ? [[back, points[link.dst]]] : [])]
        : [[back, out]];
      const seen = pieces.filter(([a, b]) => a[0] !== b[0] || a[1] !== b[1]);
      if (seen.length === 0) continue;
      const path = seen.map((piece) => through(...piece)).join("");
      const strength = link.speed > 0 ? this.strengthOf(link) : 0;
      const colour =
        this.colours[
          Math.round(HEAT_LEVELS * (owner.showsChange ? (1 + Math.sign(link.change) * strength) / 2 : strength))
        ];
      if (link.speed === 0 || strength >= view.floor)
        this.segments.push(...seen.map((piece) => ({ ends: piece, wiring, link })));
      if (link.speed > 0 && strength >= view.floor) {
        const level = Math.round(HEAT_LEVELS * strength);
        sketch
          .pen(level, colour, weight * (1.2 + 2.8 * (level / HEAT_LEVELS) ** 2), route.size > 0 || view.cut ? 0.35 : 1)
          .push(path);
      }
      const isMarked = route.has(link) || link === picked;
      if (link.wraps && from && to && (isMarked || link === example || (view.wraps && link.speed > 0))) {
        const bow = `${through(out)}Q${(out[0] + back[0]) / 2 + (back[1] - out[1]) / 6} ${(out[1] + back[1]) / 2 + (out[0] - back[0]) / 6} ${back.join(" ")}`;
        (isMarked || link === example
          ? sketch.pen(40, "currentColor", 2, 1, true)
          : sketch.pen(-1, colour, 1, 0.6)
        ).push(bow);
      }
      if (
        from &&
        link.axis === panel.across &&
        link.wraps &&
        panel.step > 16 &&
        wiring.places[link.src][link.axis] === wiring.extent[link.axis]
      )
        sketch.write(out[0] + 4, out[1], wiring.sidestepOf(link), "left");
      if (view.cut && link.speed > 0 && wiring.cutSide.has(link.src) !== wiring.cutSide.has(link.dst))
        sketch.pen(38, CUT_COLOUR, 4 * weight).push(path);
      if (isMarked) sketch.pen(40, "currentColor", 4).push(path);
      if (view.faults && link.worst < 1) {
        const middle = link.wraps ? (from ? out : back) : [0, 1].map((part) => (out[part] + back[part]) / 2);
        sketch.pen(41, "currentColor", 2).push((link.worst === 0 ? crossAt : triangleAt)(middle));
      }
    }
    points.forEach((point, chip) => {
      if (!isSeen[chip]) return;
      this.chips.push({ point, name: wiring.nameOf(chip) });
      if (panel.step > 24)
        sketch
          .pen(39, "currentColor", Math.max(1.5, 6 * weight), view.cut && wiring.cutSide.has(chip) ? 0.3 : 0.75)
          .push(dot(point));
      if (ends.includes(chip)) sketch.pen(42, ROUTE_END_COLOUR, 13).push(dot(point));
      if (view.faults && wiring.deadChips.has(chip)) sketch.pen(41, "currentColor", 2).push(squareAt(point));
    });
  }

  /** @type {(wiring: Wiring, box: number[]) => void} */
  drawSolid(wiring, box) {
    const [left, top, width, height] = box;
    const { view, sketch } = this;
    const { turn, tilt } = wiring.sides ? view : { turn: 0, tilt: 0 };
    const [cos, sin, cosTilt, sinTilt] = [Math.cos(turn), Math.sin(turn), Math.cos(tilt), Math.sin(tilt)];
    const flatten = (/** @type {number[]} */ [x, y, z]) => [
      x * cos + y * sin,
      (x * sin - y * cos) * sinTilt - z * cosTilt,
    ];
    const across = Math.hypot(wiring.extent[0], wiring.extent[1]) + 1.2;
    const step =
      view.zoom *
      Math.min(width / across, height / (across * Math.abs(sinTilt) + (wiring.extent[2] + 1) * cosTilt), 90);
    const showsAll = view.inside || !wiring.sides || view.ends.every(Boolean);
    const faces = [sin, -cos, sinTilt].map((towardsReader, axis) => (towardsReader > 0 ? wiring.extent[axis] : 0));
    const middle = flatten(wiring.extent.map((side) => side / 2));
    const project = (/** @type {number[]} */ place) => {
      const [x, y] = flatten(place);
      return [
        left + width / 2 + view.right * view.zoom + (x - middle[0]) * step,
        top + height / 2 + view.down * view.zoom + (y - middle[1]) * step,
      ];
    };
    this.drawLinks(wiring, {
      box,
      project,
      step,
      isShown: (chip) => showsAll || wiring.places[chip].some((value, axis) => value === faces[axis]),
    });
    for (const [axis, name] of wiring.sides ? [..."xyz"].entries() : []) {
      const [x, y] = flatten([0, 1, 2].map((other) => Number(other === axis)));
      sketch
        .pen(0, "currentColor", 1, 0.7)
        .push(through([left + 16, top + height + 6], [left + 16 + 20 * x, top + height + 6 + 20 * y]));
      sketch.write(left + 16 + 28 * x, top + height + 6 + 28 * y, name);
    }
  }

  /** @type {(wiring: Wiring, box: number[]) => void} */
  drawLayer(wiring, box) {
    const [left, top, height] = [box[0], box[1], box[3]];
    const [across, up, deep] = PLANES[this.view.plane].axes;
    const letters = largest([
      0,
      ...wiring.links.filter((link) => link.axis === across).map((link) => wiring.sidestepOf(link).length),
    ]);
    const width = box[2] - 7.5 * Math.max(6, letters);
    const layer = Math.min(this.view.layer, wiring.extent[deep]);
    const step = Math.min(width / (wiring.extent[across] + 1), height / (wiring.extent[up] + 1.2), 70);
    const project = (/** @type {number[]} */ place) => [
      left + width / 2 + (place[across] - wiring.extent[across] / 2) * step,
      top + height / 2 - (place[up] - wiring.extent[up] / 2) * step,
    ];
    this.drawLinks(wiring, { box, project, step, across, isShown: (chip) => wiring.places[chip][deep] === layer });
    this.sketch.write(
      left + width / 2,
      top + height / 2 + (wiring.extent[up] / 2 + 0.6) * step + 10,
      `${"xyz"[deep]} = ${layer}: ${"xyz"[across]} → ${"xyz"[up]} ↑`,
    );
  }

  /** The scale of colours, and below it each mark that the picture has. @param {number} width */
  drawKey(width) {
    const { sketch, view, owner } = this;
    const [length, y] = [Math.min(360, width - 80), sketch.height - 34];
    const x = (/** @type {number} */ share) => (width - length) / 2 + share * length;
    this.colours.forEach((colour, level) =>
      sketch
        .pen(level, colour, 10)
        .push(through([x(level / HEAT_LEVELS), y], [x(Math.min(1, (level + 1) / HEAT_LEVELS)) + 0.1, y])),
    );
    for (const share of [0, 0.5, 1])
      sketch.write(
        x(share),
        y + 18,
        owner.showsChange ? owner.signed([-this.mostLost, 0, this.most][2 * share]) : owner.format(share * this.most),
      );
    sketch.write(
      width / 2,
      y - 18,
      `${owner.showsChange ? "Change of load against healthy" : "Load of a link, one way"} (${owner.unit})`,
    );

    const has = (/** @type {(link: Link) => boolean} */ test) =>
      view.faults && owner.wirings.some((wiring) => wiring.links.some(test));
    const ink = sketch.pen(41, "currentColor", 2);
    /** @type {[boolean, string, string[], (point: number[]) => string][]} */
    const marks = [
      [has((link) => link.worst === 0), "dead link", ink, crossAt],
      [has((link) => link.worst > 0 && link.worst < 1), "slow link", ink, triangleAt],
      [view.faults && owner.wirings.some((wiring) => wiring.deadChips.size > 0), "dead chip", ink, squareAt],
      [
        view.cut,
        "link of the narrowest cut",
        sketch.pen(38, CUT_COLOUR, 4),
        ([left, top]) => through([left - 7, top], [left + 7, top]),
      ],
      [view.cut, "chip of one half", sketch.pen(39, "currentColor", 7, 0.75), dot],
      [view.cut, "chip of the other", sketch.pen(39, "currentColor", 7, 0.3), dot],
      [view.ends.some(Boolean), "end of the route", sketch.pen(42, ROUTE_END_COLOUR, 13), dot],
    ];
    let left = Infinity;
    for (const [, name, pen, pathAt] of marks.filter(([isShown]) => isShown)) {
      if (left + 7.5 * name.length > width - 16) [left, sketch.height] = [12, sketch.height + 22];
      pen.push(pathAt([left, sketch.height - 12]));
      sketch.write(left + 14, sketch.height - 12, name, "left");
      left += 40 + 7.5 * name.length;
    }
  }

  /** The chip, or else the link, under the pointer. @type {(x: number, y: number) => { chip?: string, wiring?: Wiring, link?: Link }} */
  at(x, y) {
    const chip = d3.least(this.chips, ({ point }) => Math.hypot(point[0] - x, point[1] - y));
    if (chip && Math.hypot(chip.point[0] - x, chip.point[1] - y) <= Math.min(6, 3 + 400 / this.chips.length))
      return { chip: chip.name };
    const away = (/** @type {number[][]} */ [[left, top], [right, bottom]]) => {
      const [across, down] = [right - left, bottom - top];
      const along = Math.max(0, Math.min(1, ((x - left) * across + (y - top) * down) / (across ** 2 + down ** 2)));
      return Math.hypot(left + along * across - x, top + along * down - y);
    };
    const nearest = d3.least(this.segments, ({ ends }) => away(ends));
    return nearest && away(nearest.ends) <= 8 ? nearest : {};
  }
}
