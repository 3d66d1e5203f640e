// The charts of each command.

/** @type {(row: Json, chipRate: number) => HTMLElement[]} */
function oneSizeCharts(row, chipRate) {
  return [
    bars(`Bandwidth at ${bytes(row.bytes)}`, { title: "Bandwidth (GB/s)" }, [
      { name: "algorithm", values: [row.algbw_bytes_per_s / 1e9] },
      { name: "bus", values: [row.busbw_bytes_per_s / 1e9] },
      { name: "all of a chip's links", values: [chipRate / 1e9] },
    ]).saying("For a curve, give a range such as --bytes 1KiB..1GiB."),
    bars(`Time at ${bytes(row.bytes)}`, { title: "Time", format: seconds }, [
      { name: "in all", values: [row.time_s] },
      { name: "without latency", values: [row.bandwidth_time_s] },
    ]).element,
  ];
}

/** @type {(result: Json) => HTMLElement[]} */
function collectiveCharts(result) {
  /** @type {Json[]} */
  const rows = [...result.rows].sort((a, b) => a.bytes - b.bytes);
  if (rows.length < 2) return rows.flatMap((row) => oneSizeCharts(row, result.chip_bytes_per_s));
  const against = (/** @type {(row: Json) => number} */ of) =>
    rows.map((row) => ({ x: row.bytes, y: of(row), note: row.algorithm }));
  const size = { title: "Size", format: bytes, log: 2 };
  return [
    plot("Bandwidth against size", size, { title: "Bandwidth (GB/s)" }, [
      { name: "bus", points: against((row) => row.busbw_bytes_per_s / 1e9) },
      { name: "algorithm", points: against((row) => row.algbw_bytes_per_s / 1e9) },
      { name: "all of a chip's links", points: against(() => result.chip_bytes_per_s / 1e9), isGuide: true },
    ]).saying("Bus bandwidth is what each chip sends, as nccl-tests counts it."),
    plot("Time against size", size, { title: "Time", format: seconds, log: 10 }, [
      { name: "in all", points: against((row) => row.time_s) },
      { name: "without latency", points: against((row) => row.bandwidth_time_s), isGuide: true },
    ]).saying("Where the two part, latency is the limit."),
  ];
}

/** @type {(result: Json) => HTMLElement[]} */
function loadCharts(result) {
  /** @type {Json[]} */
  const rows = [...result.rows].sort((a, b) => a.offered - b.offered);
  const against = (/** @type {(row: Json) => number} */ of) => rows.map((row) => ({ x: row.offered, y: of(row) }));
  const bound = result.kernel_saturation_load;
  const ends = [smallest, largest].map((end) => end(rows.map((row) => row.offered)));
  const corners = [ends[0], Math.max(ends[0], Math.min(bound, ends[1])), ends[1]];
  const offered = { title: "Offered load (links' worth a chip)" };
  return [
    plot("Latency against load", offered, { title: "Latency", format: seconds, log: 10 }, [
      { name: "mean", points: against((row) => row.latency_mean_s) },
      { name: "99th percentile", points: against((row) => row.latency_p99_s) },
    ]).element,
    plot("Accepted against offered", offered, { title: "Accepted load (links' worth a chip)" }, [
      { name: "simulated", points: against((row) => row.accepted) },
      {
        name: "the kernel's bound",
        points: corners.map((x) => ({ x, y: Math.min(x, bound) })),
        isGuide: true,
      },
    ]).element,
  ];
}

/** @type {(result: Json) => HTMLElement[]} */
function campaignCharts(result) {
  const kMostBars = 40;
  /** @type {Json[]} */
  const points = result.points;
  /** @type {Json[]} */
  const faults = result.faults;
  const swept = Math.max(
    0,
    faults.findIndex((_, index) => points.some((point) => point.counts[index] !== points[0].counts[index])),
  );
  const nameOf = (/** @type {Json} */ point, without = -1) =>
    [
      point.slice,
      ...Object.entries(point.point).map(([key, value]) => `${key}=${value}`),
      ...faults
        .map((fault, index) => `${fault.kind} ${fault.is_probability ? "p=" : "×"}${point.counts[index]}`)
        .filter((_, index) => index !== without),
    ].join(", ");
  const timed = points.filter((point) => point.slowdown.mean !== null);
  const isSwept = timed.some((point) => point.counts[swept] !== timed[0].counts[swept]);
  const curves = grouped(timed, (point) => nameOf(point, swept)).map(([name, own]) => ({
    name,
    points: own
      .map((point) => ({
        x: point.counts[swept],
        y: point.slowdown.mean,
        low: point.slowdown.ci95_low,
        high: point.slowdown.ci95_high,
      }))
      .sort((a, b) => a.x - b.x),
  }));
  const slowdown = isSwept
    ? plot(
        "Slowdown",
        { title: `${faults[swept].is_probability ? "Probability" : "Number"} of ${faults[swept].kind} faults` },
        { title: "Time over that without faults", from: 1 },
        curves,
      )
    : bars(
        "Slowdown",
        { title: "Extra time", format: percent },
        timed.slice(0, kMostBars).map(({ slowdown: own, ...point }) => ({
          name: nameOf(point),
          values: [own.mean - 1],
          low: (own.ci95_low ?? own.mean) - 1,
          high: (own.ci95_high ?? own.mean) - 1,
        })),
      );
  const outcomes = [...new Set(points.flatMap((point) => Object.keys(point.outcomes)))];
  const shares = points.flatMap((point) =>
    Object.keys(point.outcomes).map((outcome) => ({
      name: `${nameOf(point)}: ${outcome}`,
      values: outcomes.map((other) => (other === outcome ? point.outcomes[outcome] / point.trials : 0)),
      low: point.share[outcome].ci95_low,
      high: point.share[outcome].ci95_high,
    })),
  );
  const hasFailures = points.some((point) => point.outcomes.completed !== point.trials);
  return [
    ...(timed.some((point) => point.slowdown.max !== 1) || !hasFailures
      ? [slowdown.saying("Means over the trials that ran to their end, with 95% intervals.")]
      : []),
    ...(hasFailures
      ? [
          bars("Outcomes", { title: "Share of trials", format: percent }, shares.slice(0, kMostBars), outcomes).saying(
            `With 95% intervals.${shares.length > kMostBars ? ` Only the first ${kMostBars} are drawn.` : ""}`,
          ),
        ]
      : []),
  ];
}

/** @type {(result: Json) => HTMLElement[]} */
function goodputCharts(result) {
  const series = grouped(
    /** @type {Json[]} */ (result.rows),
    (row) => `hosts ${Number((100 * row.host_availability).toPrecision(9))}% up`,
  ).flatMap(([name, rows], colour) =>
    [
      ["optical switches", "goodput_reconfigurable"],
      ["fixed wiring", "goodput_fixed"],
    ].map(([wiring, key], index) => ({
      name: `${name}, ${wiring}`,
      colour,
      isDashed: index === 1,
      points: rows.map((row) => ({ x: row.slice_chips, y: row[key] })),
    })),
  );
  return [
    plot(
      "Goodput against slice size",
      { title: "Chips of a slice", log: 2 },
      { title: "Share of the pod in use", format: percent },
      series,
    ).saying("Dashed lines have fixed wiring."),
  ];
}

/** @type {(result: Json) => HTMLElement[]} */
function uptimeCharts(result) {
  const rows = /** @type {Json[]} */ (result.shares).map((share) => ({ name: share.use, values: [share.closed_form] }));
  return [bars("Where the time goes", { title: "Share of the time", format: percent }, rows).element];
}

/** @type {(result: Json) => HTMLElement[]} */
function validationCharts(result) {
  /** @type {Json[]} */
  const rows = result.rows;
  const scatter = (/** @type {Json[]} */ own) => {
    const ends = [smallest, largest].map((end) => end(own.map((row) => row.measured)));
    const series = ["fit", "check"].map((name) => ({
      name,
      isLoose: true,
      points: own
        .filter((row) => row.role === name)
        .map((row) => ({ x: row.measured, y: row.simulated, note: row.name })),
    }));
    const axis = (/** @type {string} */ title) =>
      own[0].unit === "s" ? { title, log: 10, format: seconds } : { title: `${title} (cycles)`, log: 10 };
    return plot(`Simulated against measured: ${own[0].family}`, axis("Measured"), axis("Simulated"), [
      ...series,
      { name: "equal", isGuide: true, points: ends.map((end) => ({ x: end, y: end })) },
    ]).saying("Fit rows set parameters; check rows only test them.");
  };
  const timed = rows.filter((row) => row.unit === "cycles" || row.unit === "s");
  return [
    ...grouped(timed, (row) => `${row.family} ${row.unit}`).map(([, own]) => scatter(own)),
    bars(
      "Errors of the check rows",
      { title: "Simulated over measured, less 1", format: percent },
      rows.filter((row) => row.role === "check").map((row) => ({ name: row.name, values: [row.error] })),
    ).element,
  ];
}

const STEP_PARTS = {
  mxu_s: "MXUs",
  vector_s: "vector units",
  memory_s: "waiting for HBM",
  exposed_communication_s: "waiting for collectives",
  exposed_input_s: "waiting for input",
};

/** @type {(result: Json) => HTMLElement[]} */
function stepCharts(result) {
  const time = { title: "Time in a step", format: seconds };
  const own = Object.entries(STEP_PARTS)
    .filter(([key]) => key !== "exposed_communication_s" && result[key] > 0)
    .map(([key, name]) => ({ name, values: [result[key], 0, 0] }));
  const axes = /** @type {Json[]} */ (result.communication).map((axis) => ({
    name: `collectives: ${axis.axes}`,
    values: [0, axis.exposed_s, Math.max(0, axis.time_s - axis.exposed_s)],
  }));
  const ops = /** @type {Json[]} */ (result.ops)
    .slice(0, 10)
    .map((op) => ({ name: `${op.name}, line ${op.line} (${op.limit})`, values: [op.time_s] }));
  return [
    bars("Where the time goes", time, [...own, ...axes], ["on the chip", "exposed", "hidden behind compute"]).saying(
      `${seconds(result.time_s)} a step, at ${percent(result.mfu)} MFU, with ${bytes(result.hbm_bytes)} of HBM${result.fits ? "" : ", which does not fit"}.`,
    ),
    bars("The dearest ops", time, ops).element,
    ...(result.timeline ? [new Timeline(result.timeline, true).figure.element] : []),
  ];
}

/** @type {(result: Json) => HTMLElement[]} */
function planCharts(result) {
  const kMostPlans = 16;
  const nameOf = (/** @type {Json} */ plan) => `${plan.slice}, ${plan.mesh}`;
  /** @type {Json[][]} */
  const [plans, dropped] = [result.plans.slice(0, kMostPlans), result.dropped.slice(0, kMostPlans)];
  if (plans.length === 0)
    return [
      bars(
        "What each plan would need",
        { title: "HBM of a chip (GiB)" },
        dropped.map((plan) => ({ name: nameOf(plan), values: [plan.hbm_bytes / 2 ** 30] })),
      ).element,
    ];
  return [
    bars(
      "The fastest plans that fit",
      { title: "Time of a step", format: seconds },
      plans.map((plan) => ({ name: nameOf(plan), values: Object.keys(STEP_PARTS).map((key) => plan[key]) })),
      Object.values(STEP_PARTS),
    ).element,
  ];
}
