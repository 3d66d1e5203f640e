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

function showPage() {
  const page = JSON.parse(find(document, "#data").textContent ?? "");
  /** @type {Record<string, (result: Json) => HTMLElement[]>} */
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
  document.title = find(document, "h1").textContent = page.title;
  find(document, "#command").textContent = page.command;
  /** @type {string[]} */
  const warnings = [...(page.result.warnings ?? [])];
  if (page.shortened.length > 0)
    warnings.push(`to stay small, this page leaves out part of: ${page.shortened.join(", ")}; --json --detail has all`);
  const isSweep = "means" in page.result;
  const main = find(document, "main");
  main.append(section("The report", [html("pre", { tabindex: 0 }, [page.report])]));
  main.prepend(
    ...warnings.map((warning) => html("p", { class: "remark" }, [`Warning: ${warning}.`])),
    ...(["traffic", "collective"].includes(page.result.command) && !isSweep ? networkStory(page.result) : []),
    ...((isSweep ? sweepCharts : pictures[page.result.command])?.(page.result) ?? []),
  );
}
