// Puts the page together. The frame calls this once all scripts are read.

/**
 * The timed faults, and how the job ended if that was early.
 * @type {(result: Json) => HTMLElement[]}
 */
function networkStory({ outcome, halt, story = [], waiters = [] }) {
  const kMostLines = 12;
  const lines = [
    ...story.map((/** @type {Json} */ event) => `${seconds(event.time_s)}: ${event.text}`),
    ...waiters.map((/** @type {Json} */ waiter) => waiter.waits_for),
  ].slice(0, kMostLines);
  if (outcome === "completed" && lines.length === 0) return [];
  const title = halt ? `Halted: ${halt.cause}` : outcome === "hung" ? "Hung" : "Faults while it ran";
  return [
    section(
      title,
      lines.map((line) => html("p", {}, [line])),
      "alarm",
    ),
  ];
}

/**
 * What the playground adds to a page: an editor that marks lines, a view that lasts, and links that can be killed.
 * @typedef {object} PageHost
 * @property {(lines: number[]) => void} [showLines]
 * @property {Json} [view]
 * @property {(name: string) => void} [toggleLink]
 */

/** @type {(page: Json, host?: PageHost) => HTMLElement[]} */
function pageParts(page, host = {}) {
  /** @type {Record<string, (result: Json, host: PageHost) => HTMLElement[]>} */
  const pictures = {
    topology: slicePictures,
    compare: slicePictures,
    rewire: slicePictures,
    traffic: slicePictures,
    collective: collectiveCharts,
    run: programPictures,
    shard: shardPictures,
    step: stepCharts,
    plan: planCharts,
    campaign: campaignCharts,
    goodput: goodputCharts,
    uptime: uptimeCharts,
    validate: validationCharts,
  };
  /** @type {string[]} */
  const warnings = [...(page.result.warnings ?? [])];
  if (page.shortened.length > 0)
    warnings.push(`to stay small, this page leaves out part of: ${page.shortened.join(", ")}; --json --detail has all`);
  const isSweep = "means" in page.result;
  return [
    ...warnings.map((warning) => html("p", { class: "remark" }, [`Warning: ${warning}.`])),
    ...(["traffic", "collective"].includes(page.result.command) && !isSweep ? networkStory(page.result) : []),
    ...(isSweep ? sweepCharts(page.result) : (pictures[page.result.command]?.(page.result, host) ?? [])),
    reportOf(page),
  ];
}

/** @param {Json} page */
const reportOf = (page) => section("The report", [html("pre", { tabindex: 0 }, [page.report])], "report");

function showPage() {
  const page = JSON.parse(find(document, "#data").textContent ?? "");
  document.title = find(document, "h1").textContent = page.title;
  find(document, "#command").textContent = page.command;
  find(document, "main").append(...pageParts(page));
}
