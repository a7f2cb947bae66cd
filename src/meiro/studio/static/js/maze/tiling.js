import { Grid } from "./grid.js";

/** Squares, hexagons or triangles. The server describes a cell of even index and one of odd, and their pitch. */
export class Tiling extends Grid {
  constructor(geometry) {
    super(geometry);
    this.reach = Math.max(...this.kinds[0].corners.flat()); // no part of a cell lies farther from its centre
  }

  x(cell) {
    return ((cell % this.stride) - 1) * this.pitch[0] + this.kinds[cell & 1].shift[0];
  }

  y(cell) {
    return (Math.floor(cell / this.stride) - 1) * this.pitch[1] + this.kinds[cell & 1].shift[1];
  }

  neighbor(cell, way) {
    return cell + this.kinds[cell & 1].steps[way];
  }

  wayBack(cell, way) {
    return this.kinds[cell & 1].backs[way];
  }

  /** The middle of a side. */
  gate(cell, way) {
    const { corners } = this.kinds[cell & 1];
    const [one, other] = [corners[way], corners[(way + 1) % this.ways]];
    return [this.x(cell) + (one[0] + other[0]) / 2, this.y(cell) + (one[1] + other[1]) / 2];
  }

  /** Visits every cell that may reach into a box. */
  eachIn([left, top, right, bottom], visit) {
    const [across, down] = this.pitch;
    const spill = this.name === "square" ? 0 : 1;
    const first = Math.max(0, Math.floor(left / across) - spill);
    const last = Math.min(this.width - 1, Math.floor(right / across));
    const lastRow = Math.min(this.height - 1, Math.floor(bottom / down));
    for (let row = Math.max(0, Math.floor(top / down) - spill); row <= lastRow; row++) {
      for (let cell = this.cell(first, row), end = this.cell(last, row); cell <= end; cell++) visit(cell);
    }
  }

  /** The cell under a point, or -1. */
  cellAt(x, y) {
    let [nearest, least] = [-1, 1.5 * this.reach];
    this.eachIn([x, y, x, y], (cell) => {
      const gap = Math.hypot(this.x(cell) - x, this.y(cell) - y);
      if (gap < least) [nearest, least] = [cell, gap];
    });
    return nearest;
  }

  traceCell(pen, cell) {
    const [x, y] = [this.x(cell), this.y(cell)];
    for (const corner of this.kinds[cell & 1].corners) pen.lineTo(x + corner[0], y + corner[1]);
    pen.closePath();
  }

  traceSide(pen, cell, way) {
    const { corners } = this.kinds[cell & 1];
    const x = this.x(cell);
    const y = this.y(cell);
    const next = corners[(way + 1) % this.ways];
    pen.moveTo(x + corners[way][0], y + corners[way][1]);
    pen.lineTo(x + next[0], y + next[1]);
  }

  /** From the gate of one way to that of another, round the corner; with no other, to the centre. */
  traceTurn(pen, cell, way, other) {
    pen.moveTo(...this.gate(cell, way));
    if (other === undefined) pen.lineTo(this.x(cell), this.y(cell));
    else pen.quadraticCurveTo(this.x(cell), this.y(cell), ...this.gate(cell, other));
  }
}
