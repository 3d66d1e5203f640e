// A titled drawing that follows the width of the window, and saves as SVG.

class Figure {
  /**
   * @param {string} title
   * @param {(width: number) => SVGElement} draw
   * @param {string} kind "half", if another may stand beside it
   */
  constructor(title, draw, kind = "") {
    this.title = title;
    const template = /** @type {HTMLTemplateElement} */ (find(document, "#figure"));
    this.element = filled(find(document.importNode(template.content, true), "figure"), { class: kind }, []);
    this.controls = find(this.element, ".controls");
    this.drawing = find(this.element, ".drawing");
    this.readout = find(this.element, ".readout");
    this.remark = find(this.element, ".remark");
    /** What a saved copy says below the drawing, if not the remark. @type {string | null} */
    this.caption = null;
    const save = () => download(`${title.toLowerCase().replace(/\W+/g, "-")}.svg`, this.fileOf(draw(this.width)));
    find(this.element, "h2").textContent = title;
    find(this.element, "button").addEventListener("click", save);
    this.width = 0;
    /** @type {() => void} */
    this.redraw = () => {
      if (this.width > 0)
        this.drawing.replaceChildren(filled(draw(this.width), { role: "img", "aria-label": title }, []));
    };
    new ResizeObserver(() => {
      if (this.drawing.clientWidth === this.width) return;
      this.width = this.drawing.clientWidth;
      requestAnimationFrame(() => this.redraw());
    }).observe(this.drawing);
  }

  /** @param {string} text */
  saying(text) {
    this.remark.textContent = text;
    return this.element;
  }

  /**
   * With its title and caption, black on white, and nothing that only a browser understands.
   * @param {SVGElement} drawn
   */
  fileOf(drawn) {
    const kMargin = 12;
    const titles = wrapped(this.title, this.width * 0.75);
    const captions = wrapped(this.caption ?? this.remark.textContent ?? "", this.width);
    const top = 16 + 22 * titles.length;
    const bottom = top + Number(drawn.getAttribute("height"));
    const [width, height] = [this.width + 2 * kMargin, bottom + 18 * captions.length + kMargin];
    const file = picture(width, height, [
      shape("rect", { width, height, fill: "#ffffff" }),
      ...titles.map((line, row) =>
        label(kMargin, 20 + 22 * row, line, "start", { "font-size": 16, "font-weight": "bold" }),
      ),
      shape("g", { transform: `translate(${kMargin} ${top})` }, [...drawn.children]),
      ...captions.map((line, row) => label(kMargin, bottom + 10 + 18 * row, line)),
    ]);
    file.setAttribute("font-family", "sans-serif");
    for (const paint of ["fill", "stroke"])
      for (const part of file.querySelectorAll(`[${paint}="currentColor"]`)) part.setAttribute(paint, "#1c2330");
    return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
  }

  /** Lets the pointer and the arrow keys read out each mark that has a title. */
  withReadings() {
    const marks = () => [...this.drawing.querySelectorAll("title")].flatMap((title) => title.parentElement ?? []);
    const read = (/** @type {Element} */ mark) => {
      this.drawing.querySelector(".read")?.classList.remove("read");
      mark.classList.add("read");
      this.readout.textContent = mark.querySelector("title")?.textContent ?? "";
    };
    filled(
      this.drawing,
      { tabindex: 0, role: "group", "aria-label": `${this.title}. Arrow keys read its values.` },
      [],
    );
    this.readout.textContent = "Point at a mark, or use the arrow keys, to read it.";
    this.drawing.addEventListener("pointerover", ({ target }) => {
      if (target instanceof SVGElement && target.querySelector(":scope > title")) read(target);
    });
    this.drawing.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      const all = marks();
      if (!step || isForBrowser(event) || all.length === 0) return;
      event.preventDefault();
      const now = all.findIndex((mark) => mark.classList.contains("read"));
      read(all[now < 0 ? 0 : (now + step + all.length) % all.length]);
    });
    return this;
  }
}

/** With these keys held, zooming and going back are the browser's. @type {(event: KeyboardEvent | MouseEvent) => boolean} */
const isForBrowser = (event) => event.ctrlKey || event.metaKey || event.altKey;
