// The figure of link loads: its controls, what the pointer and the keys do, and what it says in words.

const HOME_VIEW = { turn: 0.42, tilt: 0.3, zoom: 1, right: 0, down: 0 };

class SliceView {
  /**
   * @param {Wiring[]} wirings
   * @param {string} title
   * @param {boolean} isInBytes
   * @param {PageHost} host
   */
  constructor(wirings, title, isInBytes, host) {
    this.wirings = wirings;
    this.host = host;
    this.format = isInBytes ? bytes : number;
    this.unit = isInBytes ? "bytes" : "messages";
    // What the reader chose lasts from one result to the next.
    this.chosen = host.view ?? {};
    /** @type {ReturnType<SliceView["firstView"]>} */
    this.view = { ...this.firstView(), ...this.chosen };
    /** @type {{ wiring?: Wiring, link?: Link }} */
    this.pointed = {};
    /** @type {SliceDrawing | null} */
    this.drawn = null;
    this.canvas = html("canvas", {
      tabindex: 0,
      role: "img",
      "aria-label": `${title}. Arrow keys turn it, and with Shift move it. Plus and minus zoom, and 0 resets it.`,
    });
    this.tip = html("div", { class: "tip", hidden: "" });
    this.lists = html("div", { class: "lists" });
    this.figure = new Figure(title, (width) => new SliceDrawing(this, width).sketch.toSvg(width));
    this.figure.caption = "Stubs are wrap links. Where one arrives off its own line, its label says where.";
    this.figure.drawing.replaceChildren(this.canvas, this.tip);
    this.figure.element.append(this.lists);
    let isDue = false;
    this.figure.redraw = () => {
      this.figure.saying(this.words());
      if (isDue) return;
      isDue = true;
      requestAnimationFrame(() => {
        isDue = false;
        if (this.figure.width === 0) return;
        this.drawn = new SliceDrawing(this, this.figure.width);
        this.drawn.sketch.paint(this.canvas, this.figure.width);
      });
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", this.figure.redraw);
    this.addControls();
    this.listLinks();
    this.followPointer();
    this.followKeys();
  }

  /** The flat view opens at the first fault. */
  firstView() {
    const wiring = this.wirings.find((own) => own.sides && own.links.some((link) => link.worst < 1));
    const fault = wiring?.links.find((link) => link.worst < 1);
    const [dead] = wiring?.deadChips ?? [];
    const plane = fault?.axis === 1 && dead === undefined ? 1 : 0;
    const layer = wiring && fault ? wiring.places[dead ?? fault.src][PLANES[plane].axes[2]] : 0;
    // Seen through, a large slice is a solid block. Faults inside it must not be hidden, though.
    const inside = Boolean(fault) || this.wirings.every((own) => own.places.length <= 1024);
    return {
      ...HOME_VIEW,
      plane,
      layer,
      inside,
      floor: 0,
      wraps: false,
      cut: false,
      faults: true,
      byChange: true,
      ends: ["", ""],
      link: "",
    };
  }

  /** @returns {boolean} */
  get showsChange() {
    return (
      this.view.byChange &&
      this.wirings.some((wiring) => wiring.links.some((link) => link.speed > 0 && link.change !== 0))
    );
  }

  /** @type {(load: number) => string} */
  amount(load) {
    return this.unit === "bytes" ? bytes(load) : `${number(load)} messages`;
  }

  /** @type {(change: number) => string} */
  signed(change) {
    return `${change > 0 ? "+" : change < 0 ? "−" : ""}${this.format(Math.abs(change))}`;
  }

  /** @type {(wiring: Wiring) => Link | undefined} */
  pickedIn(wiring) {
    return this.pointed.wiring === wiring ? this.pointed.link : wiring.linkNamed(this.view.link);
  }

  /** One wrap link of the flat view is drawn in full, to show where they lead. @type {(wiring: Wiring) => Link | undefined} */
  exampleWrapOf(wiring) {
    const [across, , deep] = PLANES[this.view.plane].axes;
    const layer = Math.min(this.view.layer, wiring.extent[deep]);
    return wiring.links.find((link) => link.wraps && link.axis === across && wiring.places[link.src][deep] === layer);
  }

  /** @param {Partial<SliceView["view"]>} changes */
  look(changes) {
    Object.assign(this.view, changes);
    this.view.tilt = Math.max(-1.5, Math.min(1.5, this.view.tilt));
    this.view.zoom = Math.max(0.5, Math.min(12, this.view.zoom));
    for (const key of Object.keys(changes)) this.chosen[key] = /** @type {Json} */ (this.view)[key];
    for (const input of this.figure.controls.querySelectorAll("input[type=text]")) {
      const text = { from: this.view.ends[0], to: this.view.ends[1], link: this.view.link }[
        input.getAttribute("name") ?? ""
      ];
      if (input instanceof HTMLInputElement && input.value !== text) input.value = text ?? "";
    }
    this.figure.redraw();
  }

  addControls() {
    const { view } = this;
    const toggle = (
      /** @type {string} */ text,
      /** @type {"wraps" | "cut" | "faults" | "inside" | "byChange"} */ key,
    ) =>
      field(text, { type: "checkbox", ...(view[key] ? { checked: "" } : {}) }, (input) =>
        this.look({ [key]: input.checked }),
      );
    const deepest = () => largest(this.wirings.map((wiring) => wiring.extent[PLANES[view.plane].axes[2]]));
    const layer = field("Layer", { type: "range", min: 0, max: deepest(), value: view.layer }, (input) =>
      this.look({ layer: input.valueAsNumber }),
    );
    const choosePlane = (/** @type {number} */ plane) => {
      this.look({ plane, layer: 0 });
      Object.assign(find(layer, "input"), { max: deepest(), value: 0 });
    };
    const has = (/** @type {(wiring: Wiring) => unknown} */ test, /** @type {HTMLElement[]} */ ...controls) =>
      this.wirings.some(test) ? controls : [];
    const typed = (/** @type {string} */ name, /** @type {string} */ placeholder, /** @type {string} */ value) => ({
      type: "text",
      name,
      placeholder,
      value,
    });
    this.figure.controls.append(
      ...has((wiring) => wiring.hasHealthy, toggle("Colour by change against healthy", "byChange")),
      toggle("Wrap links in full", "wraps"),
      ...has((wiring) => wiring.cutSide.size, toggle("The cut", "cut")),
      toggle("Faults", "faults"),
      toggle("The inside", "inside"),
      field("Hide cool links", { type: "range", min: 0, max: 1, step: 0.01, value: view.floor }, (input) =>
        this.look({ floor: input.valueAsNumber }),
      ),
      ...has(
        (wiring) => wiring.sides,
        choice(
          "Flat view",
          PLANES.map(({ name }) => name),
          choosePlane,
          view.plane,
        ),
        layer,
      ),
      field("Route from", typed("from", "x,y,z", view.ends[0]), (input) =>
        this.look({ ends: [input.value, view.ends[1]] }),
      ),
      field("to", typed("to", "x,y,z", view.ends[1]), (input) => this.look({ ends: [view.ends[0], input.value] })),
      field("Read link", typed("link", "0,0,3:+z", view.link), (input) => this.look({ link: input.value })),
      html("span", {}, [
        button("Zoom in", () => this.look({ zoom: view.zoom * 1.25 })),
        " ",
        button("Zoom out", () => this.look({ zoom: view.zoom / 1.25 })),
        " ",
        button("Reset view", () => this.look(HOME_VIEW)),
      ]),
    );
  }

  /** After a fault, the links that took the most load; otherwise the busiest. */
  listLinks() {
    const kListed = 5;
    for (const wiring of this.wirings) {
      const hasMoved = wiring.links.some((link) => link.speed > 0 && link.change > 0);
      const ranked = d3.sort(
        wiring.links.filter((link) => link.speed > 0 && (!hasMoved || link.change > 0)),
        (link) => -(hasMoved ? link.change : link.load),
      );
      const rows = ranked
        .slice(0, kListed)
        .map((link) => [
          button(wiring.linkName(link), () => this.look({ link: wiring.linkName(link) })),
          this.format(link.load),
          ...(hasMoved ? [this.signed(link.change)] : []),
        ]);
      this.lists.append(
        html("div", {}, [
          html("h3", {}, [`${wiring.name}: ${hasMoved ? "the links that took the load" : "the busiest links"}`]),
          table(["link", this.unit, ...(hasMoved ? ["against healthy"] : [])], rows),
        ]),
      );
    }
  }

  followPointer() {
    const { canvas, view, tip } = this;
    let dragged = 0;
    const point = (/** @type {SliceView["pointed"]} */ target) => {
      tip.hidden = !target.link;
      if (target.link === this.pointed.link) return;
      this.pointed = target;
      if (target.wiring && target.link) tip.textContent = this.linkWords(target.wiring, target.link);
      this.figure.redraw();
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      dragged = 0;
    });
    canvas.addEventListener("pointerleave", () => point({}));
    canvas.addEventListener("pointermove", (event) => {
      const { movementX: x, movementY: y } = event;
      point(event.buttons === 0 ? (this.drawn?.at(event.offsetX, event.offsetY) ?? {}) : {});
      tip.style.left = `${Math.max(0, Math.min(event.offsetX + 12, this.figure.width - tip.offsetWidth))}px`;
      tip.style.top = `${event.offsetY + 18}px`;
      if (event.buttons === 0) return;
      dragged += Math.hypot(x, y);
      if (event.shiftKey) this.look({ right: view.right + x / view.zoom, down: view.down + y / view.zoom });
      else this.look({ turn: view.turn + x / 150, tilt: view.tilt + y / 150 });
    });
    canvas.addEventListener("click", (event) => {
      const { chip, wiring, link } = dragged > 3 ? {} : (this.drawn?.at(event.offsetX, event.offsetY) ?? {});
      if (chip) this.look({ ends: view.ends[0] && !view.ends[1] ? [view.ends[0], chip] : [chip, ""] });
      if (!wiring || !link) return;
      if (this.host.toggleLink) this.host.toggleLink(wiring.linkName(link));
      else this.look({ link: wiring.linkName(link) });
    });
    const zoomByWheel = (/** @type {WheelEvent} */ event) => {
      if (document.activeElement !== canvas || isForBrowser(event)) return;
      event.preventDefault();
      this.look({ zoom: view.zoom * Math.exp(-event.deltaY / 500) });
    };
    canvas.addEventListener("wheel", zoomByWheel, { passive: false });
  }

  followKeys() {
    const { view } = this;
    this.canvas.addEventListener("keydown", (event) => {
      const [x, y] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [
        0, 0,
      ];
      const byArrow = event.shiftKey
        ? { right: view.right + (30 * x) / view.zoom, down: view.down + (30 * y) / view.zoom }
        : { turn: view.turn + x / 10, tilt: view.tilt + y / 10 };
      const move =
        x || y
          ? byArrow
          : { "+": { zoom: view.zoom * 1.25 }, "-": { zoom: view.zoom / 1.25 }, 0: HOME_VIEW }[event.key];
      if (!move || isForBrowser(event)) return;
      event.preventDefault();
      this.look(move);
    });
  }

  /** @type {(wiring: Wiring, link: Link) => string} */
  linkWords(wiring, link) {
    const both = (/** @type {number[]} */ [there, back]) => `${this.amount(there)} there, ${this.format(back)} back`;
    const state =
      link.speed === 0
        ? "is dead"
        : `carries ${both(link.loads)}${link.speed < 1 ? `, at ${percent(link.speed)} of the full rate` : ""}`;
    return `${wiring.linkName(link)}, to ${wiring.nameOf(link.dst)}, ${state}${link.healthy ? `; healthy, ${both(link.healthy)}` : ""}.`;
  }

  /** @param {Wiring} wiring */
  routeWords(wiring) {
    const [from, to] = this.view.ends.map((text) => wiring.chipNamed(text));
    const { chips, links } = from < 0 || to < 0 ? { chips: [], links: [] } : wiring.route(from, to);
    if (chips.at(-1) !== to) return `${wiring.name} has no such live chips.`;
    const how = wiring.routes.length > 0 ? "by its routing" : "on one shortest path, which its routing need not take";
    return `${wiring.name}: ${links.length} ${links.length === 1 ? "hop" : "hops"} ${how}, ${chips.map((chip) => wiring.nameOf(chip)).join(" → ")}.`;
  }

  words() {
    const { ends, link } = this.view;
    const sentences = this.wirings.flatMap((wiring) => {
      const named = wiring.linkNamed(link);
      return [
        ...(ends.every(Boolean) ? [this.routeWords(wiring)] : []),
        ...(link
          ? [named ? `${wiring.name}: ${this.linkWords(wiring, named)}` : `${wiring.name} has no link ${link}.`]
          : []),
      ];
    });
    return (
      sentences.join(" ") ||
      `Point at a link to read its load${this.host.toggleLink ? ", and click it to kill it" : ""}. Click two chips for their route. Drag to turn, and with Shift to move. ${this.figure.caption}`
    );
  }
}

/**
 * The slices of one result, or of several results of `traffic`.
 * @type {(result: Json, slices: Json[], host: PageHost) => HTMLElement[]}
 */
function loadPictures(result, slices, host) {
  const isTraffic = result.command === "traffic";
  const wirings = slices.filter((slice) => slice.wiring).map((slice) => new Wiring(sliceName(slice, slices), slice));
  const isInBytes = isTraffic && result.inputs.message_bytes === null;
  const title = `Link loads under ${isTraffic ? result.inputs.traffic : "all-to-all"}${result.command === "topology" ? ", with static routing" : ""}`;
  return wirings.length > 0 ? [new SliceView(wirings, title, isInBytes, host).figure.element] : [];
}

/** @type {(slice: Json, all: Json[]) => string} */
const sliceName = (slice, all) =>
  `${slice.name ?? slice.topology}${all.every((other) => other.routing === slice.routing) ? "" : `, ${slice.routing}`}`;

/** @type {(result: Json, host: PageHost) => HTMLElement[]} */
function slicePictures(result, host) {
  /** @type {Json[]} */
  const slices = result.slices ?? [result];
  const nameOf = (/** @type {Json} */ slice) => sliceName(slice, slices);
  const figures = loadPictures(result, slices, host);
  if (!result.slices) return [...(result.rows ? loadCharts(result) : []), ...figures];
  const rates = (/** @type {number} */ index) =>
    slices.map((slice) => ({ name: nameOf(slice), values: [slice.collectives[index].busbw_bytes_per_s / 1e9] }));
  return [
    ...figures,
    ...["All-to-all", "All-reduce"].map(
      (name, index) => bars(name, { title: "Bus bandwidth (GB/s a chip)" }, rates(index)).element,
    ),
    ...(slices[0].step
      ? [
          bars(
            "A training step",
            { title: "Time", format: seconds },
            slices.map((slice) => ({ name: nameOf(slice), values: [slice.step.time_s] })),
          ).element,
        ]
      : []),
  ];
}
