// A slice's chips and links in space, and the routes over them.

/** @typedef {[number, number, number]} Place */
/** @typedef {Wiring["links"][0]} Link */

class Wiring {
  /**
   * @param {string} name
   * @param {Json} slice with its `wiring`
   */
  constructor(name, slice) {
    const wiring = slice.wiring;
    this.name = name;
    /** @type {Place | null} */
    this.sides = wiring.shape;
    /** @type {string[]} */
    this.routes = wiring.routes;
    this.hasHealthy = wiring.healthy_load.length > 0;
    this.deadChips = new Set(slice.dead_chips);
    this.cutSide = new Set(slice.bisection_side ?? wiring.cut_side);
    /** @type {Place[]} */
    this.places = Array.from({ length: wiring.chips }, (_, chip) => this.placeOf(chip, wiring.chips));
    this.links = /** @type {number[]} */ (wiring.src).map((src, index) => {
      /** @type {number[]} */
      const [dst, axis, speed] = [wiring.dst[index], wiring.axis[index], wiring.speed[index]];
      const load = speed > 0 ? Math.max(wiring.load[index], wiring.load_back[index]) / speed : 0;
      /** @type {number[]} */
      const loads = [wiring.load[index], wiring.load_back[index]];
      /** @type {number[] | null} */
      const healthy = this.hasHealthy ? [wiring.healthy_load[index], wiring.healthy_load_back[index]] : null;
      const changes = loads.map((own, way) => own - (healthy?.[way] ?? own));
      const wraps =
        axis >= 0 && this.places[dst].some((value, own) => value !== this.places[src][own] + Number(own === axis));
      const change = Math.abs(changes[0]) >= Math.abs(changes[1]) ? changes[0] : changes[1];
      return {
        src,
        dst,
        axis,
        speed,
        load,
        loads,
        healthy,
        change,
        wraps,
        worst: Math.min(speed, wiring.struck[index]),
      };
    });
    /** @type {(typeof this.links)[]} */
    this.linksOf = this.places.map(() => []);
    for (const link of this.links) for (const end of [link.src, link.dst]) this.linksOf[end].push(link);
    this.mostLoad = largest([0, ...this.links.map((link) => link.load)]);
    this.extent = [0, 1, 2].map((axis) => largest(this.places.map((place) => place[axis])));
  }

  /**
   * Chips without coordinates stand in a circle.
   * @type {(chip: number, chips: number) => Place}
   */
  placeOf(chip, chips) {
    if (this.sides)
      return [
        chip % this.sides[0],
        Math.floor(chip / this.sides[0]) % this.sides[1],
        Math.floor(chip / this.sides[0] / this.sides[1]),
      ];
    const [radius, angle] = [Math.max(1, Math.sqrt(chips) / 2), (2 * Math.PI * chip) / chips];
    return [radius * (1 + Math.sin(angle)), 0, radius * (1 + Math.cos(angle))];
  }

  /**
   * From "1,2,3", "(1, 2, 3)" or an id; -1 if there is no such chip.
   * @param {string} typed
   */
  chipNamed(typed) {
    const text = typed.replace(/^\s*[([](.*)[)\]]\s*$/, "$1");
    if (!/^\d+(\s*,\s*\d+){0,2}$/.test(text.trim())) return -1;
    const numbers = text.split(",").map(Number);
    if (numbers.length === 1) return numbers[0] < this.places.length ? numbers[0] : -1;
    return this.sides
      ? this.places.findIndex((place) => place.every((value, axis) => value === (numbers[axis] ?? 0)))
      : -1;
  }

  /** @param {number} chip */
  nameOf(chip) {
    return this.sides ? this.places[chip].join(",") : String(chip);
  }

  /** As --fault spells it. @param {Link} link */
  linkName(link) {
    return link.axis < 0 ? `${link.src}-${link.dst}` : `${this.nameOf(link.src)}:+${"xyz"[link.axis]}`;
  }

  /** From "0,0,3:+z" or "48-64". @param {string} text */
  linkNamed(text) {
    const [, at, sign, axis] = /^(.*):\s*([+-])([xyz])$/i.exec(text.trim()) ?? [];
    const ends = (at === undefined ? text.split("-") : [at]).map((part) => this.chipNamed(part));
    return this.linksOf[ends[0]]?.find((link) =>
      at === undefined
        ? link.src + link.dst - ends[0] === ends[1]
        : link.axis === "xyz".indexOf(axis.toLowerCase()) && ends[0] === (sign === "+" ? link.src : link.dst),
    );
  }

  /** Where a link arrives off its own line, such as "to z=4"; nothing if it stays on it. @param {Link} link */
  sidestepOf({ src, dst, axis, wraps }) {
    const moved = [0, 1, 2].filter(
      (own) =>
        this.places[dst][own] !==
        (own === axis ? (this.places[src][own] + 1) % (this.extent[own] + 1) : this.places[src][own]),
    );
    const names = moved.map((own) => `${"xyz"[own]}=${this.places[dst][own]}`);
    return wraps && moved.length > 0 ? `to ${moved.length > 1 ? this.nameOf(dst) : names[0]}` : "";
  }

  /**
   * By the routing's table if the page has it, and otherwise a shortest path.
   * @type {(from: number, to: number) => { chips: number[], links: Wiring["links"] }}
   */
  route(from, to) {
    const hops = this.routes[from]?.split(" ")[to];
    const distance = new Map([[to, 0]]);
    for (const [chip, far] of hops === undefined ? distance : []) {
      for (const link of this.linksOf[chip]) {
        if (link.speed > 0 && !distance.has(link.src + link.dst - chip))
          distance.set(link.src + link.dst - chip, far + 1);
      }
    }
    const chips = [from];
    const links = [];
    for (let at = from; at !== to; chips.push(at)) {
      const here = at;
      const nearer = () =>
        this.linksOf[here]
          .filter(
            (link) => link.speed > 0 && distance.get(link.src + link.dst - here) === (distance.get(here) ?? 0) - 1,
          )
          .sort((a, b) => a.axis - b.axis)[0];
      /** @type {Wiring["links"][0] | undefined} */
      const link = hops === undefined ? nearer() : this.linksOf[at][hops.charCodeAt(links.length) - 48];
      if (!link) break;
      links.push(link);
      at = link.src + link.dst - at;
    }
    return { chips, links };
  }
}
