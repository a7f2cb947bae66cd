// Draws cells of a few pixels or less, straight into an image's pixels.

import { FLOOR, has } from "./grid.js";
import { mix, pixelOf } from "./inks.js";
import { floorOf } from "./near.js";

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

export class FarPainter {
  constructor(board, camera, inks) {
    Object.assign(this, { board, camera });
    this.image = new ImageData(camera.width, camera.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    const colors = Object.entries(inks).filter(([role]) => role !== "tints");
    this.inks = Object.fromEntries(colors.map(([role, color]) => [role, pixelOf(color)]));
    this.inks.tints = inks.tints.map(pixelOf);
    // Where there is no room for a wall, a cell's shade tells which of its first ways are walled.
    const { unit } = board.maze;
    this.shades = [0.6, 0.38, 0.3, 0.04].map((share) =>
      pixelOf(mix(inks.floor, inks.wall, unit === "cells" ? share : 0)),
    );
    this.hasWalls = unit === "cells" && board.grid.name === "square" && camera.scale >= 2;
    this.side = Math.ceil(camera.scale * (board.grid.name === "square" ? 1 : 1.5 * board.grid.reach + 0.2));
  }

  paint(pen, changes) {
    const { board, camera } = this;
    if (changes) for (const cell of changes) this.#paintCell(cell);
    else {
      this.pixels.fill(0);
      const view = [...camera.pointAt(0, 0), ...camera.pointAt(camera.width, camera.height)];
      board.grid.eachIn(view, (cell) => this.#paintCell(cell));
      if (!this.hasWalls) for (const cell of board.path) this.#paintCell(cell); // over its neighbours in the same pixel
    }
    pen.putImageData(this.image, 0, 0);
  }

  #paintCell(cell) {
    const { board, camera, inks, side } = this;
    const ways = board.ways[cell];
    if (!ways) return;
    const x = Math.round(camera.left + board.grid.x(cell) * camera.scale - side / 2);
    const y = Math.round(camera.top + board.grid.y(cell) * camera.scale - side / 2);
    let color = floorOf(board, cell, inks);
    if (board.trail[cell]) color = inks.route;
    else if (board.faded[cell]) color = inks.faded;
    else if (color === inks.floor && !this.hasWalls) color = this.shades[ways & 3];
    this.#fill(x, y, side, side, color);
    if (this.hasWalls) this.#paintWalls(cell, x, y);
  }

  #paintWalls(cell, x, y) {
    const { ways, grid } = this.board;
    const { side } = this;
    const { wall } = this.inks;
    const own = ways[cell];
    this.#fill(x, y, has(own, NORTH) ? 1 : side, 1, wall);
    if (!has(own, WEST)) this.#fill(x, y, 1, side, wall);
    if (!has(own, EAST) && !(ways[cell + 1] & FLOOR)) this.#fill(x + side, y, 1, side + 1, wall);
    if (!has(own, SOUTH) && !(ways[cell + grid.stride] & FLOOR)) this.#fill(x, y + side, side + 1, 1, wall);
  }

  #fill(x, y, width, height, color) {
    const { pixels, image } = this;
    const left = Math.max(0, x);
    const right = Math.min(image.width, x + width);
    for (let row = Math.max(0, y), end = Math.min(image.height, y + height); row < end; row++) {
      for (let at = row * image.width + left, stop = row * image.width + right; at < stop; at++) pixels[at] = color;
    }
  }
}
