// Two kinds of chart: points against two axes, and bars.

/** Okabe and Ito's, which colour-blind readers can tell apart. Series also differ in their markers. */
const COLOURS = ["#0077bb", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a8f98", "#c9bd1f"];
const MARKERS = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-4-4h8v8h-8z",
  "m0-5l5 9h-10z",
  "m0-5l5 5l-5 5l-5-5z",
  "m0 5l5-9h-10z",
];

/** @type {(index: number) => string} */
const colourOf = (index) => COLOURS[index % COLOURS.length];

/** @typedef {{ title: string, format?: (value: number) => string, log?: number, from?: number }} Axis `log` is a base. */
/** @typedef {{ x: number, y: number, low?: number, high?: number, note?: string }} Point */
/** @typedef {{ name: string, points: Point[], isLoose?: boolean, isGuide?: boolean, colour?: number, isDashed?: boolean }} Series */

/** @type {(axis: Axis, values: number[], most: number) => number[]} */
function ticksFor(axis, values, most) {
  const known = values.length > 0 ? values : [1];
  const warp = (/** @type {number} */ value) => (axis.log ? Math.log(value) / Math.log(axis.log) : value);
  const low = warp(Math.min(smallest(known), axis.from ?? (axis.log ? Infinity : 0)));
  const high = Math.max(warp(largest(known)), low + (axis.log ? 1 : 0)) > low ? warp(largest(known)) : low + 1;
  const rough = Math.max(high - low, 1e-12) / most;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = axis.log ? Math.ceil(rough) : decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const first = axis.log ? Math.floor(low + 1e-9) : Math.floor(low / step + 1e-9) * step;
  const count = Math.max(1, Math.ceil((high - first) / step - 1e-9));
  return Array.from({ length: count + 1 }, (_, index) =>
    axis.log ? axis.log ** (first + index * step) : Number((first + index * step).toPrecision(12)),
  );
}

/** @type {(axis: Axis, ticks: number[], from: number, to: number) => (value: number) => number} */
function placer(axis, ticks, from, to) {
  const warp = axis.log ? Math.log : Number;
  return (value) =>
    from + ((to - from) * (warp(value) - warp(ticks[0]))) / (warp(ticks[ticks.length - 1]) - warp(ticks[0]));
}

/** @type {(entries: {name: string, colour: string, marker?: string}[], width: number) => { parts: SVGElement[], height: number }} */
function legend(entries, width) {
  const parts = [];
  let [x, y] = [0, 10];
  for (const { name, colour, marker } of entries) {
    const text = clipped(name, width - 30);
    if (x > 0 && x + 24 + text.length * 7.5 > width) [x, y] = [0, y + 20];
    parts.push(
      shape("path", { d: `M${x + 6} ${y}${marker ?? "m-5-5h11v11h-11z"}`, fill: colour }),
      label(x + 17, y, text),
    );
    x += 34 + text.length * 7.5;
  }
  return { parts, height: entries.length > 0 ? y + 20 : 10 };
}

/** @type {(d: string, opacity?: number) => SVGElement} */
const rule = (d, opacity = 0.15) =>
  shape("path", { d, stroke: "currentColor", "stroke-opacity": opacity, fill: "none" });

/** @type {(title: string, across: Axis, up: Axis, all: Series[]) => Figure} */
function plot(title, across, up, all) {
  const fits = (/** @type {Point} */ { x, y }) =>
    Number.isFinite(x) && Number.isFinite(y) && (x > 0 || !across.log) && (y > 0 || !up.log);
  const series = all.map((own, index) => ({
    ...own,
    points: own.points.filter(fits),
    paint: own.isGuide ? "#8a8f98" : colourOf(own.colour ?? index),
    marker: MARKERS[index % MARKERS.length],
  }));
  const points = series.flatMap((own) => own.points);
  const [showX, showY] = [across.format ?? number, up.format ?? number];
  return new Figure(
    title,
    (width) => {
      const key = legend(
        series.length > 1
          ? series.slice(0, 16).map(({ name, paint, marker, isGuide }) => ({
              name,
              colour: paint,
              marker: isGuide ? "m-6-1h13v2h-13z" : marker,
            }))
          : [],
        width,
      );
      const [left, right, top, bottom] = [76, width - 40, key.height, key.height + Math.min(340, width * 0.7)];
      const xs = ticksFor(
        across,
        points.map((point) => point.x),
        Math.max(2, (right - left) / 85),
      );
      const ys = ticksFor(
        up,
        points.flatMap((point) => [point.y, point.low ?? point.y, point.high ?? point.y]),
        6,
      );
      const [x, y] = [placer(across, xs, left, right), placer(up, ys, bottom, top)];
      const parts = [
        ...key.parts,
        rule(`M${left} ${top}V${bottom}H${right}`, 0.7),
        label((left + right) / 2, bottom + 38, across.title, "middle"),
        label(0, 0, up.title, "middle", { transform: `translate(9 ${(top + bottom) / 2}) rotate(-90)` }),
        ...xs.flatMap((tick) => [
          rule(`M${x(tick)} ${top}V${bottom + 4}`),
          label(x(tick), bottom + 16, showX(tick), "middle"),
        ]),
        ...ys.flatMap((tick) => [
          rule(`M${left - 4} ${y(tick)}H${right}`),
          label(left - 8, y(tick), showY(tick), "end"),
        ]),
      ];
      for (const own of series) {
        const line = own.points.map((point, index) => `${index === 0 ? "M" : "L"}${x(point.x)} ${y(point.y)}`).join("");
        if (!own.isLoose)
          parts.push(
            shape("path", {
              d: line,
              fill: "none",
              stroke: own.paint,
              "stroke-width": 2,
              "stroke-dasharray": own.isGuide || own.isDashed ? "6 4" : "none",
            }),
          );
        for (const point of own.isGuide ? [] : own.points) {
          if (point.low != null && point.high != null)
            parts.push(
              shape("path", {
                d: `M${x(point.x) - 4} ${y(point.low)}h8m-4 0V${y(point.high)}m-4 0h8`,
                stroke: own.paint,
                "stroke-width": 1.5,
              }),
            );
          parts.push(
            shape("path", { d: `M${x(point.x)} ${y(point.y)}${own.marker}`, fill: own.paint }, [
              shape("title", {}, [`${point.note ?? own.name}: ${showX(point.x)}, ${showY(point.y)}`]),
            ]),
          );
        }
      }
      return picture(width, bottom + 52, parts);
    },
    "half",
  );
}

/** @typedef {{ name: string, values: number[], low?: number, high?: number }} Bar Its values are stacked. */

/** @type {(title: string, axis: Axis, rows: Bar[], parts?: string[]) => Figure} */
function bars(title, axis, rows, parts = []) {
  const show = axis.format ?? number;
  const total = (/** @type {Bar} */ row) => row.values.reduce((a, b) => a + b, 0);
  const used = parts
    .map((name, index) => ({ name, colour: colourOf(index) }))
    .filter((_, index) => rows.some((row) => row.values[index] !== 0));
  return new Figure(
    title,
    (width) => {
      const key = legend(used, width);
      // Names that do not fit beside their bars stand above them.
      const longest = 16 + 7.5 * largest([4, ...rows.map((row) => row.name.length)]);
      const isBeside = longest <= width * 0.55;
      const [left, pitch] = isBeside ? [longest, 26] : [20, 44];
      const [right, top, bottom] = [width - 64, key.height, key.height + pitch * rows.length];
      const ticks = ticksFor(
        axis,
        rows.map((row) => row.high ?? total(row)),
        Math.max(1.5, (right - left) / 80),
      );
      const x = placer(axis, ticks, left, right);
      const drawn = [
        ...key.parts,
        label(Math.min((left + right) / 2, width - axis.title.length * 3.6), bottom + 38, axis.title, "middle"),
        ...ticks.flatMap((tick) => [
          rule(`M${x(tick)} ${top}V${bottom + 4}`, tick === 0 ? 0.7 : 0.15),
          label(x(tick), bottom + 16, show(tick), "middle"),
        ]),
      ];
      rows.forEach((row, place) => {
        const y = top + pitch * (place + 1) - 13;
        let sum = 0;
        row.values.forEach((value, index) => {
          const ends = [x(sum), x((sum += value))];
          drawn.push(
            shape(
              "rect",
              { x: smallest(ends), y: y - 9, width: Math.abs(ends[1] - ends[0]), height: 18, fill: colourOf(index) },
              [shape("title", {}, [`${parts[index] ?? row.name}: ${show(value)}`])],
            ),
          );
        });
        if (row.low != null && row.high != null)
          drawn.push(rule(`M${x(row.low)} ${y - 5}v10m0-5H${x(row.high)}m0-5v10`, 1));
        drawn.push(
          filled(
            isBeside ? label(left - 8, y, row.name, "end") : label(left + 4, y - 19, clipped(row.name, width - 24)),
            {},
            [shape("title", {}, [row.name])],
          ),
          label(x(Math.max(0, row.high ?? sum)) + 6, y, show(sum)),
        );
      });
      return picture(width, bottom + 52, drawn);
    },
    "half",
  );
}
