// A sweep's page: any figure against any swept key, with a series for each combination of the others.

/** @type {(figure: string) => Axis} */
function figureAxis(figure) {
  /** @type {[string, string, (value: number) => string][]} */
  const units = [
    ["_bytes_per_s", "", (value) => scaled(value, 1000, ["B/s", "kB/s", "MB/s", "GB/s", "TB/s", "PB/s"])],
    ["_per_s", " a second", number],
    ["_s", "", seconds],
    ["_bytes", " bytes", bytes],
    ["_j", " (J)", number],
  ];
  const [ending, words, format] = units.find(([own]) => figure.endsWith(own)) ?? ["", "", number];
  return { title: figure.slice(0, figure.length - ending.length).replaceAll("_", " ") + words, format };
}

/**
 * Where swept values lie along an axis, or null if they are not all numbers of one kind.
 * @type {(key: string, values: string[]) => { axis: Axis, placeOf: (value: string) => number } | null}
 */
function sweptAxis(key, values) {
  /** @type {Record<string, number>[]} */
  const [sizes, times] = [
    { "": 1, B: 1, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40, kB: 1e3, MB: 1e6, GB: 1e9 },
    { ns: 1e-9, us: 1e-6, ms: 1e-3, s: 1, min: 60, h: 3600, d: 86400 },
  ];
  const partsOf = (/** @type {string} */ value) => /^(-?[\d.]+(?:e[-+]?\d+)?) ?([^\d]*)$/.exec(value)?.slice(1) ?? [];
  const units = [...new Set(values.map((value) => partsOf(value)[1]))];
  const scales = units.length > 1 ? [sizes, times].find((own) => units.every((unit) => unit in own)) : undefined;
  const placeOf = (/** @type {string} */ value) => Number(partsOf(value)[0]) * (scales?.[partsOf(value)[1]] ?? 1);
  const places = values.map(placeOf).sort((a, b) => a - b);
  if (places.some(Number.isNaN) || (units.length > 1 && !scales)) return null;

  const isGeometric = places.length > 2 && places.slice(1).every((place, index) => place >= 2 * places[index]);
  const format = scales === sizes ? bytes : scales === times ? seconds : number;
  const title = !scales && units[0] ? `${key} (${units[0]})` : key;
  return { axis: { title, format, log: isGeometric && places[0] > 0 ? 2 : undefined }, placeOf };
}

/** @type {(means: Json[], keys: string[], across: string, figure: string, rowKey: string) => Figure} */
function sweepFigure(means, keys, across, figure, rowKey) {
  const kMostBars = 60;
  const nameOf = (/** @type {Json} */ own, /** @type {string[]} */ shown) =>
    shown.map((key) => (key === "row" ? own.row : `${key}=${own.point[key]}`)).join(", ");
  const valueOf = (/** @type {Json} */ own) => (across === "row" ? own.row : own.point[across]);
  const known = means.filter((own) => figure in own.figures);
  const ends = (/** @type {Json} */ own) => ({
    low: own.figures[figure].ci95_low,
    high: own.figures[figure].ci95_high,
  });
  const others = keys.filter((key) => key !== across);
  const up = figureAxis(figure);
  const acrossTitle = across === "row" ? rowKey : across;
  const title = across ? `${up.title} by ${acrossTitle}` : up.title;

  const values = [...new Set(known.map(valueOf))];
  const along = across && values.length > 1 ? sweptAxis(acrossTitle, values) : null;
  if (!along) {
    const rows = grouped(known, (own) => nameOf(own, others))
      .flatMap(([, group]) => group)
      .map((own) => ({
        name: nameOf(own, across ? [...others, across] : []),
        values: [own.figures[figure].mean],
        ...ends(own),
      }));
    const figureOfBars = bars(title, up, rows.slice(0, kMostBars));
    if (rows.length > kMostBars) figureOfBars.saying(`Only the first ${kMostBars} are drawn.`);
    return figureOfBars;
  }
  const series = grouped(known, (own) => nameOf(own, others)).map(([name, group]) => ({
    name: name || up.title,
    points: group
      .map((own) => ({ x: along.placeOf(valueOf(own)), y: own.figures[figure].mean, ...ends(own) }))
      .sort((a, b) => a.x - b.x),
  }));
  const heights = series.flatMap((own) => own.points.map((point) => point.y));
  const spansDecades = along.axis.log && smallest(heights) > 0 && largest(heights) > 100 * smallest(heights);
  return plot(title, along.axis, { ...up, log: spansDecades ? 10 : undefined }, series);
}

/** @type {(result: Json) => HTMLElement[]} */
function sweepCharts(result) {
  /** @type {Json[]} */
  const means = result.means;
  const figures = [...new Set(means.flatMap((own) => Object.keys(own.figures)))];
  if (figures.length === 0) return [];
  const hasRows = new Set(means.map((own) => JSON.stringify(own.point))).size < means.length;
  /** @type {string[]} */
  const keys = [...result.keys, ...(hasRows ? ["row"] : [])];
  const isNumeric = (/** @type {string} */ key) =>
    sweptAxis(key, [...new Set(means.map((own) => (key === "row" ? own.row : own.point[key])))]) !== null;
  let [across, figure] = [Math.max(0, keys.findIndex(isNumeric)), 0];

  const titles = keys.map((key) => (key === "row" ? result.row_key : key));
  const controls = [
    choice(
      "Figure",
      figures.map((own) => figureAxis(own).title),
      (index) => draw(across, index),
    ),
    ...(keys.length > 1 ? [choice("Against", titles, (index) => draw(index, figure), across)] : []),
  ];
  const holder = html("div", { class: "stack" });
  /** @type {(key: number, which: number) => void} */
  const draw = (key, which) => {
    [across, figure] = [key, which];
    const own = sweepFigure(means, keys, keys[across] ?? "", figures[figure], result.row_key);
    if (result.repeat > 1) own.remark.append(` Means over ${result.repeat} seeds, with 95% intervals.`);
    const focused = document.activeElement;
    own.controls.append(...controls);
    holder.replaceChildren(own.element);
    if (focused instanceof HTMLSelectElement) focused.focus();
  };
  draw(across, figure);
  return [holder];
}
