// The page of `shard`: which device holds which block of a tensor.

/**
 * For each device, its shard along each dimension.
 * @type {(mesh: Json, sharding: string[][]) => { device: number, shards: number[], counts: number[] }[]}
 */
function holdersOf(mesh, sharding) {
  /** @type {[string, number][]} */
  const axes = mesh.axes;
  const product = (/** @type {[string, number][]} */ some) => some.reduce((all, [, size]) => all * size, 1);
  const parts = sharding.map((names) =>
    names.map((name) => {
      const [, whole, pre, size] = /^(.*):\((\d+)\)(\d+)$/.exec(name) ?? [name, name, 1, 0];
      const index = axes.findIndex(([other]) => other === whole);
      const count = Number(size) || axes[index][1];
      return { count, stride: product(axes.slice(index)) / Number(pre) / count };
    }),
  );
  const counts = parts.map((own) => own.reduce((all, { count }) => all * count, 1));
  return Array.from({ length: product(axes) }, (_, position) => ({
    device: mesh.device_ids[position] ?? position,
    counts,
    shards: parts.map((own) =>
      own.reduce((shard, { count, stride }) => shard * count + (Math.floor(position / stride) % count), 0),
    ),
  }));
}

/** @type {(result: Json) => HTMLElement} */
function blockPicture(result) {
  /** @type {Json[]} */
  const tensors = ["argument", "result"].flatMap((side) =>
    (result[`${side}s`] ?? []).map((/** @type {Json} */ tensor, /** @type {number} */ index) => ({
      ...tensor,
      name: `${side} ${index}: ${tensor.dtype}[${tensor.shape.join(", ")}]`,
    })),
  );
  const splitOf = (/** @type {Json} */ tensor) =>
    tensor.sharding.filter((/** @type {string[]} */ axes) => axes.length > 0).length;
  let chosen = tensors.reduce((best, tensor, index) => (splitOf(tensor) > splitOf(tensors[best]) ? index : best), 0);
  let device = 0;
  const figure = new Figure(
    "Which device holds which block",
    (width) => {
      const tensor = tensors[chosen];
      /** @type {string[][]} */
      const sharding = tensor.sharding;
      const holders = holdersOf(result.other_meshes[tensor.mesh] ?? result.mesh, sharding);
      const { counts } = holders[0];
      const [down, across] = [...sharding.keys()]
        .sort((a, b) => counts[b] - counts[a] || a - b)
        .slice(0, 2)
        .sort((a, b) => a - b);
      const [rows, columns] = [counts[down] ?? 1, counts[across] ?? 1];
      const [left, top] = [40, 34];
      const [wide, high] = [(width - left - 4) / columns, Math.max(1, Math.min(90, 420 / rows))];
      const caption = (/** @type {number | undefined} */ dim) =>
        dim === undefined
          ? ""
          : `Dimension ${dim}: ${number(tensor.shape[dim])}, ${sharding[dim].length > 0 ? `split over ${sharding[dim].join(", ")}` : "whole"}`;
      const height = Math.max(rows * high, 260);
      const parts = [
        label(left + (columns * wide) / 2, 14, caption(across), "middle"),
        label(0, 0, caption(down), "middle", { transform: `translate(16 ${top + height / 2}) rotate(-90)` }),
      ];
      for (const [, block] of grouped(holders, ({ shards }) => `${shards[down]} ${shards[across]}`)) {
        const [row, column] = [block[0].shards[down] ?? 0, block[0].shards[across] ?? 0];
        const devices = block.map((holder) => holder.device).sort((a, b) => a - b);
        const text = `${devices.length > 1 ? "devices" : "device"} ${devices.join(", ")}`;
        const [x, y, tall] = [left + column * wide, top + (row * height) / rows, height / rows];
        const isHeld = devices.includes(device);
        parts.push(
          shape(
            "rect",
            {
              x,
              y,
              width: wide,
              height: tall,
              fill: COLOURS[isHeld ? 1 : 0],
              "fill-opacity": isHeld ? 0.6 : (row + column) % 2 ? 0.3 : 0.15,
              stroke: "currentColor",
              "stroke-opacity": tall > 4 ? 0.5 : 0,
            },
            [shape("title", {}, [text])],
          ),
        );
        if (tall >= 13 && wide >= 28)
          parts.push(label(x + wide / 2, y + tall / 2, clipped(wide > 120 ? text : devices.join(","), wide), "middle"));
      }
      const hidden =
        counts.filter((count) => count > 1).length > 2 ? " Further split dimensions lie behind these two." : "";
      figure.saying(
        `Each device holds [${tensor.local_shape.join(", ")}], or ${bytes(tensor.local_bytes)}. Device ${device}'s block is marked.${hidden}`,
      );
      return picture(width, top + height + 4, parts);
    },
    "half",
  );
  figure.controls.append(
    choice(
      "Tensor",
      tensors.map((tensor) => tensor.name),
      (index) => {
        chosen = index;
        figure.redraw();
      },
      chosen,
    ),
    field("Device", { type: "number", min: 0, max: result.num_devices - 1, value: 0 }, (input) => {
      device = input.valueAsNumber || 0;
      figure.redraw();
    }),
  );
  return figure.element;
}

/** @type {(result: Json) => HTMLElement[]} */
function shardPictures(result) {
  const isTimed = result.collective_time_s !== null;
  const rows = /** @type {Json[]} */ (result.collectives).map((own) => ({
    name: `line ${own.line}: ${own.kind} ${own.axes.join(", ")}`,
    values: [(own.trip_count ?? 1) * (isTimed ? own.time_s : own.bytes_sent / 2 ** 20)],
  }));
  return [
    ...(result.mesh && result.arguments.length + result.results.length > 0 ? [blockPicture(result)] : []),
    ...(rows.length > 0
      ? [
          bars(
            "The dearest collectives",
            isTimed ? { title: "Time", format: seconds } : { title: "Sent by a device (MiB)" },
            rows.sort((a, b) => b.values[0] - a.values[0]).slice(0, 12),
          ).element,
        ]
      : []),
  ];
}
