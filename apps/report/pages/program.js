// The page of `run`: how it ended, the source beside the timeline, the stepper, the roofline and the stalls.

/** @type {(result: Json) => { title: string, places: Json[], words: string[] } | null} */
function endingOf(result) {
  const { halt, waiters, races } = result;
  if (halt)
    return { title: `Halted: ${halt.cause}`, places: [halt], words: [[...halt.diagnosis, halt.remedy].join(" ")] };
  if (waiters.length > 0 && result.cycles >= result.inputs.max_cycles)
    return {
      title: `Stopped at the limit of ${number(result.cycles)} cycles`,
      places: waiters,
      words: ["It was here. Look for a loop that never ends; if the program is only long, raise --max-cycles."],
    };
  if (waiters.length > 0)
    return { title: "Hung", places: waiters, words: waiters.map((/** @type {Json} */ waiter) => waiter.waits_for) };
  if (races.length === 0) return null;
  /** @type {Json[]} */
  const accesses = races.flatMap((/** @type {Json} */ race) =>
    [race.first, race.second].map((access) => ({ ...access, buffer: race.buffer })),
  );
  return {
    title: "A race: nothing orders these accesses",
    places: accesses,
    words: accesses.map((access) => `It ${access.access}s ${access.buffer} at cycle ${number(access.cycle)}.`),
  };
}

/** @type {(listing: Json[], blamed: Set<number>) => { element: HTMLElement, show: (lines: number[]) => void }} */
function sourceView(listing, blamed) {
  const kMostLines = 3000;
  const shown = listing.filter((row, index) => index < kMostLines || blamed.has(row.line));
  const cells = (/** @type {"td" | "th"} */ tag, /** @type {string[]} */ texts) =>
    texts.map((text) => html(tag, {}, [text]));
  const rows = shown.map((row) =>
    html(
      "tr",
      { class: blamed.has(row.line) ? "blamed" : "" },
      cells("td", [
        `${blamed.has(row.line) ? "▶ " : ""}${row.line}`,
        row.count ? number(row.count) : "",
        row.stalls ? number(row.stalls) : "",
        row.source,
        row.reason?.replaceAll("_", " ") ?? "",
      ]),
    ),
  );
  const box = html("div", { class: "source", tabindex: 0, role: "region", "aria-label": "Source" }, [
    html("table", {}, [
      html("tr", {}, cells("th", ["line", "times", "stalls", "source", "stalls mostly for"])),
      ...rows,
    ]),
  ]);
  const show = (/** @type {number[]} */ lines) => {
    rows.forEach((row, index) => row.classList.toggle("current", lines.includes(shown[index].line)));
    const first = rows[shown.findIndex((row) => row.line === lines[0])];
    if (first) box.scrollTop = first.offsetTop - box.clientHeight / 2;
  };
  return {
    element: section(
      shown.length < listing.length ? `Source: the first ${number(kMostLines)} lines` : "Source",
      [box],
      "half",
    ),
    show,
  };
}

/** @type {(result: Json) => HTMLElement[]} */
function rooflineCharts(result) {
  const { flops_per_byte: own, ridge_flops_per_byte: ridge, peak_flops_per_s: peak, unit } = result.roofline;
  if (!result.flops || !result.time_s) return [];
  const intensity = own ?? 30 * ridge;
  const ends = [
    10 ** Math.floor(Math.log10(Math.min(intensity, ridge) / 3)),
    ridge,
    10 ** Math.ceil(Math.log10(Math.max(intensity, ridge) * 3)),
  ];
  return [
    plot("Roofline", { title: "Intensity (FLOP a byte of HBM)", log: 10 }, { title: "Rate (TFLOP/s)", log: 10 }, [
      {
        name: own ? "this run" : "this run, which uses no HBM",
        points: [{ x: intensity, y: result.flops / result.time_s / 1e12 }],
      },
      {
        name: `the roof: HBM, and then the ${unit}`,
        isGuide: true,
        points: ends.map((x) => ({ x, y: (peak * Math.min(1, x / ridge)) / 1e12 })),
      },
    ]).saying(
      `It reaches ${percent(result.roofline.share_of_roof)} of its roof, which is set by ${result.roofline.bound}. The ridge is at ${number(ridge)} FLOP a byte and ${number(peak / 1e12)} TFLOP/s.`,
    ),
  ];
}

/** @type {(result: Json, host: PageHost) => HTMLElement[]} */
function programPictures(result, host) {
  const kMostPlaces = 6;
  /** @type {Json[][]} */
  const [cores, listing] = [result.cores, result.listing ?? []];
  const ending = endingOf(result);
  const ownPlaces = (ending?.places ?? []).filter((place) => place.program === result.inputs.program);
  const source = sourceView(listing, new Set(ownPlaces.map((place) => place.line)));
  const showLines = host.showLines ?? source.show;
  const timeline = new Timeline(result.timeline);
  timeline.figure.element.className = "half";
  const stepper =
    result.timeline.has_all_changes && timeline.groups.length > 0 ? new Stepper(timeline, result, showLines) : null;
  timeline.onPick = (cycle, line) => {
    if (stepper) stepper.go(cycle, line);
    else if (line > 0) showLines([line]);
  };
  timeline.onGroup = () => stepper?.takeGroup();
  if (!stepper)
    timeline.figure.remark.append(
      " Click a span for its line. Gaps of under 16 cycles are closed, and a span is as high as the share of its cycles in which the unit works. Only programs of up to about 8,000 instructions can be stepped through.",
    );
  const visit = (/** @type {Json} */ place) => {
    const group = timeline.groups.findIndex(([name]) => isGroupOf(name, place));
    if (group < 0) return showLines([place.line]);
    timeline.choose(group);
    timeline.onPick(place.cycle ?? timeline.end, place.line);
  };
  const places = (ending?.places ?? [])
    .slice(0, kMostPlaces)
    .map((place, index) =>
      html("p", {}, [
        button(`Chip ${place.chip}, core ${place.core}, line ${place.line}`, () => visit(place)),
        " ",
        html("code", {}, [place.source ?? ""]),
        html("br"),
        ending?.words[index] ?? "",
      ]),
    );
  if (ownPlaces.length > 0) requestAnimationFrame(() => visit(ownPlaces[0]));
  const unseen = (ending?.places ?? [])
    .slice(0, kMostPlaces)
    .filter((place) => !timeline.groups.some(([name]) => isGroupOf(name, place)));
  if (unseen.length > 0)
    places.push(
      html("p", {}, [`The timeline lacks chip ${unseen[0].chip}; add --trace-chip ${unseen[0].chip} to see it.`]),
    );
  const reasons = Object.keys(cores[0].cycles_by_reason).map((reason) => ({
    name: reason.replace("_", " ").replace(/mxu|xlu|dma/, (unit) => unit.toUpperCase()),
    values: [cores.reduce((sum, core) => sum + core.cycles_by_reason[reason], 0) / cores.length],
  }));
  return [
    ...(ending ? [section(ending.title, places, "alarm")] : []),
    ...(host.showLines ? [] : [source.element]),
    ...(stepper && host.showLines ? [stepper.element] : []),
    timeline.figure.element,
    ...(stepper && !host.showLines ? [stepper.element] : []),
    ...rooflineCharts(result),
    bars(
      "Cycles by reason",
      { title: "Cycles of a core, on average" },
      reasons.filter((reason) => reason.values[0] > 0),
    ).element,
  ];
}
