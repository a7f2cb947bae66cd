import { Grid } from "./grid.js";

const [INWARD, ANTICLOCKWISE, OUTWARD, SECOND_OUTWARD, CLOCKWISE] = [0, 1, 2, 3, 4];
const TURN = 2 * Math.PI;
const NOWHERE = 0; // a cell of the border

/** The polar grid. Ring 0 is the one cell in the centre, whose six ways all lead outward. */
export class Rings extends Grid {
  reach = 1.1;

  x(cell) {
    const [place, ring] = this.position(cell);
    return this.height + (ring && (ring + 0.5) * Math.cos(this.#angle(ring, place + 0.5)));
  }

  y(cell) {
    const [place, ring] = this.position(cell);
    return this.height + (ring && (ring + 0.5) * Math.sin(this.#angle(ring, place + 0.5)));
  }

  neighbor(cell, way) {
    const [place, ring] = this.position(cell);
    const length = this.lengths[ring];
    if (ring === 0) return this.cell(way, 1);
    if (way === INWARD) return this.cell(Math.floor(place / this.#split(ring - 1)), ring - 1);
    if (way === ANTICLOCKWISE) return this.cell((place + length - 1) % length, ring);
    if (way === CLOCKWISE) return this.cell((place + 1) % length, ring);
    const child = way - OUTWARD;
    return child < this.#split(ring) ? this.cell(place * this.#split(ring) + child, ring + 1) : NOWHERE;
  }

  wayBack(cell, way) {
    return this.wayTo(this.neighbor(cell, way), cell);
  }

  gate(cell, way) {
    return this.#point(...this.#polarGate(cell, way));
  }

  eachIn([left, top, right, bottom], visit) {
    const [x, y] = [(left + right) / 2 - this.height, (top + bottom) / 2 - this.height];
    const [distance, radius] = [Math.hypot(x, y), Math.hypot(right - left, bottom - top) / 2];
    const turns = Math.atan2(x, -y) / TURN + 1;
    const spread = radius < distance ? Math.asin(radius / distance) / TURN : 0.5;
    const lastRing = Math.min(this.height - 1, distance + radius);
    for (let ring = Math.max(0, Math.floor(distance - radius)); ring <= lastRing; ring++) {
      const length = this.lengths[ring];
      const first = Math.floor((turns - spread) * length);
      const last = Math.min(first + length - 1, (turns + spread) * length);
      for (let place = first; place <= last; place++) visit(this.cell(place % length, ring));
    }
  }

  cellAt(x, y) {
    let found = -1;
    this.eachIn([x, y, x, y], (cell) => {
      found = cell;
    });
    return found;
  }

  traceCell(pen, cell) {
    const [place, ring] = this.position(cell);
    const [from, to] = [this.#angle(ring, place), this.#angle(ring, place + 1)];
    pen.arc(this.height, this.height, ring + 1, from, to);
    if (ring) pen.arc(this.height, this.height, ring, to, from, true);
    pen.closePath();
  }

  traceSide(pen, cell, way) {
    const [place, ring] = this.position(cell);
    if (ring === 0) return this.traceSide(pen, this.neighbor(cell, way), INWARD);
    if (way === ANTICLOCKWISE || way === CLOCKWISE) {
      const angle = this.#polarGate(cell, way)[1];
      pen.moveTo(...this.#point(ring, angle));
      pen.lineTo(...this.#point(ring + 1, angle));
    } else if (way === INWARD || way - OUTWARD < this.#split(ring)) {
      const [radius, share] = way === INWARD ? [ring, 1] : [ring + 1, 1 / this.#split(ring)];
      const first = place + (way === SECOND_OUTWARD ? share : 0);
      pen.moveTo(...this.#point(radius, this.#angle(ring, first)));
      pen.arc(this.height, this.height, radius, this.#angle(ring, first), this.#angle(ring, first + share));
    }
  }

  traceTurn(pen, cell, way, other) {
    const [place, ring] = this.position(cell);
    const middle = ring && ring + 0.5;
    const from = this.#polarGate(cell, way);
    const to = other === undefined ? [middle, this.#angle(ring, place + 0.5)] : this.#polarGate(cell, other);
    pen.moveTo(...this.#point(...from));
    pen.arc(this.height, this.height, middle, from[1], to[1], to[1] < from[1]);
    pen.lineTo(...this.#point(...to));
  }

  /** How many cells of the next ring lie against one of this. */
  #split(ring) {
    return ring + 1 < this.height ? this.lengths[ring + 1] / this.lengths[ring] : 1;
  }

  #angle(ring, place) {
    return (place / this.lengths[ring] - 0.25) * TURN;
  }

  #point(radius, angle) {
    return [this.height + radius * Math.cos(angle), this.height + radius * Math.sin(angle)];
  }

  #polarGate(cell, way) {
    const [place, ring] = this.position(cell);
    if (ring === 0) return [1, this.#angle(1, way + 0.5)];
    if (way === INWARD) return [ring, this.#angle(ring, place + 0.5)];
    if (way === ANTICLOCKWISE) return [ring + 0.5, this.#angle(ring, place)];
    if (way === CLOCKWISE) return [ring + 0.5, this.#angle(ring, place + 1)];
    return [ring + 1, this.#angle(ring, place + (way - OUTWARD + 0.5) / this.#split(ring))];
  }
}
