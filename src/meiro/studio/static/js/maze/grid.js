// Where cells lie. A cell is an index into the store that the server sends, which has a border of unused cells.

export const FLOOR = 64;
export const WALL = 128;

export const has = (ways, way) => (ways >> way) & 1;

export class Grid {
  constructor(geometry) {
    Object.assign(this, geometry);
  }

  cell(column, row) {
    return (row + 1) * this.stride + column + 1;
  }

  position(cell) {
    return [(cell % this.stride) - 1, Math.floor(cell / this.stride) - 1];
  }

  /** The way from a cell to a neighbour. */
  wayTo(cell, neighbor) {
    for (let way = 0; way < this.ways; way++) if (this.neighbor(cell, way) === neighbor) return way;
    return -1;
  }

  /** Flips a passage from both its ends, in an array that has a bit for each way of each cell. */
  setPassage(bits, cell, way, open) {
    const beyond = this.neighbor(cell, way);
    const back = this.wayBack(cell, way);
    bits[cell] = (bits[cell] & ~(1 << way)) | (open << way);
    bits[beyond] = (bits[beyond] & ~(1 << back)) | (open << back);
    return beyond;
  }
}
