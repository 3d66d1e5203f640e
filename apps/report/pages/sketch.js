// Many lines and dots, gathered by their paint, so that a whole pod takes a few strokes on a canvas or paths in SVG.

class Sketch {
  constructor() {
    /** @type {Map<string, { order: number, colour: string, width: number, opacity: number, isDashed: boolean, path: string[] }>} */
    this.strokes = new Map();
    /** @type {{ x: number, y: number, text: string, anchor: "left" | "center" | "right", isBold: boolean }[]} */
    this.texts = [];
    this.height = 0;
  }

  /**
   * Those with a higher order lie on top.
   * @type {(order: number, colour: string, width: number, opacity?: number, isDashed?: boolean) => string[]}
   */
  pen(order, colour, width, opacity = 1, isDashed = false) {
    const key = `${order} ${colour} ${width} ${opacity} ${isDashed}`;
    const stroke = this.strokes.get(key) ?? { order, colour, width, opacity, isDashed, path: [] };
    this.strokes.set(key, stroke);
    return stroke.path;
  }

  /** @type {(x: number, y: number, text: string, anchor?: "left" | "center" | "right", isBold?: boolean) => void} */
  write(x, y, text, anchor = "center", isBold = false) {
    if (text) this.texts.push({ x, y, text, anchor, isBold });
  }

  inOrder() {
    return [...this.strokes.values()].sort((a, b) => a.order - b.order);
  }

  /** @param {number} width */
  toSvg(width) {
    const anchors = { left: "start", center: "middle", right: "end" };
    return picture(width, this.height, [
      ...this.inOrder()
        .filter((own) => own.path.length > 0)
        .map((own) =>
          shape("path", {
            d: own.path.join(""),
            fill: "none",
            stroke: own.colour,
            "stroke-width": own.width,
            "stroke-opacity": own.opacity,
            "stroke-linecap": "round",
            "stroke-dasharray": own.isDashed ? "3 5" : "none",
          }),
        ),
      ...this.texts.map((own) =>
        label(
          own.x,
          own.y,
          own.text,
          anchors[own.anchor],
          own.isBold ? { "font-weight": "bold", "font-size": 15 } : {},
        ),
      ),
    ]);
  }

  /** @type {(canvas: HTMLCanvasElement, width: number) => void} */
  paint(canvas, width) {
    filled(
      canvas,
      { width: width * devicePixelRatio, height: this.height * devicePixelRatio, style: `width: ${width}px` },
      [],
    );
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const ink = getComputedStyle(canvas).color;
    context.scale(devicePixelRatio, devicePixelRatio);
    for (const own of this.inOrder()) {
      Object.assign(context, {
        strokeStyle: own.colour === "currentColor" ? ink : own.colour,
        lineWidth: own.width,
        globalAlpha: own.opacity,
        lineCap: own.width > 1 ? "round" : "butt",
      });
      context.setLineDash(own.isDashed ? [3, 5] : []);
      // One long path that crosses itself is far slower to stroke than many short ones.
      for (let first = 0; first < own.path.length; first += 16)
        context.stroke(new Path2D(own.path.slice(first, first + 16).join("")));
    }
    for (const own of this.texts) {
      Object.assign(context, {
        fillStyle: ink,
        globalAlpha: 1,
        textAlign: own.anchor,
        textBaseline: "middle",
        font: `${own.isBold ? "bold 15px" : "13px"} system-ui, sans-serif`,
      });
      context.fillText(own.text, own.x, own.y);
    }
  }
}

/** @type {(...points: number[][]) => string} */
const through = (...points) =>
  points
    .map(([x, y], index) => `${index === 0 ? "M" : "L"}${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`)
    .join("");

/** @type {(point: number[]) => string} */
const dot = (point) => `${through(point)}h.01`;
