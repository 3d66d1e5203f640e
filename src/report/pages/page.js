// Puts the page together. The frame calls this once all scripts are read.

function showPage() {
  const page = JSON.parse(find(document, "#data").textContent ?? "");
  /** @type {Record<string, (result: Json) => HTMLElement[]>} */
  const pictures = {
    topology: slicePictures,
    compare: slicePictures,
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
  const main = find(document, "main");
  main.append(section("The report", [html("pre", { tabindex: 0 }, [page.report])]));
  main.prepend(
    ...warnings.map((warning) => html("p", { class: "remark" }, [`Warning: ${warning}.`])),
    ...(pictures[page.result.command]?.(page.result) ?? []),
  );
}
