// Two kinds of chart, which Observable Plot draws: points against two axes, and bars.

/** Okabe and Ito's, which colour-blind readers can tell apart. Series also differ in their markers. */
const COLOURS = ["#0077bb", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a8f98", "#c9bd1f"];
/** @type {(index: number) => string} */
const colourOf = (index) => COLOURS[index % COLOURS.length];

/** @typedef {{ title: string, format?: (value: number) => string, log?: number, from?: number }} Axis `log` is a base. */
/** @typedef {{ x: number, y: number, low?: number, high?: number, note?: string }} Point */
/** @typedef {{ name: string, points: Point[], isLoose?: boolean, isGuide?: boolean, colour?: number, isDashed?: boolean }} Series */
/** @typedef {{ name: string, colour: string, marker?: string }} KeyEntry Its marker is a path round the origin. */

/**
 * Plot's own keys are HTML, which a saved figure cannot hold.
 * @type {(entries: KeyEntry[], width: number) => { parts: SVGElement[], height: number }}
 */
function legend(entries, width) {
  const parts = [];
  let [x, y] = [0, 10];
  for (const { name, colour, marker = "M-5-5h11v11h-11z" } of entries) {
    if (x > 0 && x + 24 + name.length * 7.5 > width) [x, y] = [0, y + 20];
    parts.push(shape("path", { d: marker, transform: `translate(${x + 7} ${y})`, fill: colour }));
    for (const [row, line] of wrapped(name, width - 24).entries())
      parts.push(label(x + 18, (y += row > 0 ? 16 : 0), line));
    x += 34 + name.length * 7.5;
  }
  return { parts, height: entries.length > 0 ? y + 14 : 0 };
}

/** @type {(d: string, opacity?: number) => SVGElement} */
const rule = (d, opacity = 0.15) =>
  shape("path", { d, stroke: "currentColor", "stroke-opacity": opacity, fill: "none" });

/** @type {(axis: Axis, values: number[], ticks: number) => import("@observablehq/plot").ScaleOptions} */
function scaleOf(axis, values, ticks) {
  const ends = d3.extent(axis.log ? values : [...values, axis.from ?? 0]);
  const [low = 1, high = 1] = ends;
  return {
    type: axis.log ? "log" : "linear",
    base: axis.log,
    domain: [low, high > low ? high : axis.log ? low * axis.log : low + 1],
    nice: axis.log ? true : ticks,
    ticks,
    tickFormat: axis.format ?? number,
    label: axis.title,
    labelAnchor: "center",
    labelArrow: "none",
    grid: true,
  };
}

/** @type {(key: KeyEntry[], options: import("@observablehq/plot").PlotOptions & { width: number, height: number }) => SVGElement} */
function chart(key, options) {
  const { parts, height } = legend(key, options.width);
  const marks = [...Plot.plot({ marginTop: 12, marginBottom: 46, ...options }).children].filter(
    (part) => part.tagName !== "style",
  );
  const frame = { transform: `translate(0 ${height})`, fill: "currentColor", "text-anchor": "middle" };
  return picture(options.width, height + options.height + 4, [...parts, shape("g", frame, marks)]);
}

/** @type {(axis: Axis, value: number, ends?: { low?: number, high?: number }) => string} */
function reading(axis, value, { low, high } = {}) {
  const show = axis.format ?? number;
  return `${axis.title} ${show(value)}${low != null && high != null ? `, 95% interval ${show(low)} to ${show(high)}` : ""}`;
}

/** @type {(title: string, across: Axis, up: Axis, all: Series[]) => Figure} */
function plot(title, across, up, all) {
  const fits = (/** @type {Point} */ { x, y }) =>
    Number.isFinite(x) && Number.isFinite(y) && (x > 0 || !across.log) && (y > 0 || !up.log);
  const series = all.map((own, index) => ({
    ...own,
    points: own.points.filter(fits).sort((a, b) => a.x - b.x),
    paint: own.isGuide ? "#8a8f98" : colourOf(own.colour ?? index),
    symbol: d3.symbolsFill[index % d3.symbolsFill.length],
  }));
  const points = series.flatMap((own) => own.points);
  const heights = points.flatMap(({ y, low, high }) => [y, low ?? y, high ?? y]).filter((y) => y > 0 || !up.log);
  const key = series.map(({ name, paint, symbol, isGuide }) => ({
    name,
    colour: paint,
    marker: isGuide ? "M-6-1h13v2h-13z" : (d3.symbol(symbol, 64)() ?? ""),
  }));
  const marksOf = (/** @type {(typeof series)[0]} */ own) => [
    own.isLoose
      ? null
      : Plot.line(own.points, {
          x: "x",
          y: "y",
          stroke: own.paint,
          strokeWidth: 2,
          strokeDasharray: own.isGuide || own.isDashed ? "6 4" : undefined,
        }),
    Plot.ruleX(own.points, {
      x: "x",
      y1: "low",
      y2: "high",
      stroke: own.paint,
      strokeWidth: 1.5,
      filter: (point) => point.low != null && (point.low > 0 || !up.log),
    }),
    Plot.dot(own.isGuide ? [] : own.points, {
      x: "x",
      y: "y",
      r: 4.5,
      fill: own.paint,
      symbol: own.symbol,
      title: (point) =>
        `${own.name}${point.note ? ` (${point.note})` : ""}: ${reading(across, point.x)}; ${reading(up, point.y, point)}`,
    }),
  ];
  const draw = (/** @type {number} */ width) =>
    chart(series.length > 1 ? key : [], {
      width,
      height: Math.min(340, width * 0.7) + 58,
      marginLeft: 88,
      marginRight: 36,
      x: scaleOf(
        across,
        points.map((point) => point.x),
        Math.max(2, Math.floor((width - 124) / 95)),
      ),
      y: scaleOf(up, heights, 6),
      marks: series.flatMap(marksOf),
    });
  return new Figure(title, draw, "half").withReadings();
}

/** @typedef {{ name: string, values: number[], low?: number, high?: number }} Bar Its values are stacked. */

/** @type {(title: string, axis: Axis, rows: Bar[], parts?: string[]) => Figure} */
function bars(title, axis, rows, parts = []) {
  const totals = rows.map((row, place) => ({ ...row, place, total: d3.sum(row.values) }));
  const pieces = totals.flatMap((row) =>
    row.values.map((value, part) => ({ row, value, part })).filter(({ value }) => value !== 0),
  );
  const key = parts
    .map((name, part) => ({ name, colour: colourOf(part) }))
    .filter((_, part) => pieces.some((piece) => piece.part === part));
  const draw = (/** @type {number} */ width) => {
    const room = Math.min(width * 0.45, 8 + 7.2 * largest([4, ...rows.map((row) => row.name.length)]));
    const names = rows.map((row) => wrapped(row.name, room));
    return chart(key, {
      width,
      height: 58 + rows.length * (12 + 14 * largest([1, ...names.map((lines) => lines.length)])),
      marginLeft: room + 12,
      marginRight: 16 + 7.5 * largest([5, ...totals.map((row) => (axis.format ?? number)(row.total).length)]),
      x: scaleOf(
        axis,
        totals.flatMap((row) => [row.total, row.high ?? 0, row.low ?? 0]),
        Math.max(1, Math.floor((width - room - 80) / 90)),
      ),
      y: {
        type: "band",
        domain: d3.range(rows.length),
        tickFormat: (place) => names[place].join("\n"),
        tickSize: 0,
        label: null,
        padding: 0.25,
      },
      marks: [
        Plot.barX(pieces, {
          x: "value",
          y: ({ row }) => row.place,
          fill: { value: ({ part }) => colourOf(part), scale: null },
          title: ({ row, value, part }) =>
            `${row.name}${parts[part] ? `, ${parts[part]}` : ""}: ${reading(axis, value, row)}`,
        }),
        Plot.ruleX([0]),
        Plot.ruleY(totals, { y: "place", x1: "low", x2: "high", marker: "tick", filter: (row) => row.low != null }),
        Plot.text(totals, {
          y: "place",
          x: (row) => Math.max(0, row.high ?? row.total),
          text: (row) => (axis.format ?? number)(row.total),
          textAnchor: "start",
          dx: 6,
        }),
      ],
    });
  };
  return new Figure(title, draw, "half").withReadings();
}
