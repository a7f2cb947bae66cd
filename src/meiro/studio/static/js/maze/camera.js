import { clamp } from "../lib/dom.js";

const LARGEST_CELL = 120; // CSS pixels

/** Maps the grid's own lengths to device pixels. Squares get a whole number of those, so that their walls are crisp. */
export class Camera {
  width = 1;
  height = 1;
  density = 1;
  zoom = 1;

  frame(grid, margin) {
    const isSame = this.extent?.join() === grid.extent.join();
    Object.assign(this, { extent: grid.extent, margin, snaps: grid.name === "square" });
    if (!isSame) this.fit();
    this.#settle();
  }

  resize(width, height, density) {
    Object.assign(this, { width, height, density });
    if (this.extent) this.#settle();
  }

  fit() {
    this.zoom = 1;
    this.lookAt(this.extent[0] / 2, this.extent[1] / 2);
  }

  lookAt(x, y) {
    this.center = [x, y];
    this.#settle();
  }

  /** Zooms, and keeps what is under a pixel there. */
  zoomBy(factor, pixel = [this.width / 2, this.height / 2]) {
    const [x, y] = this.pointAt(...pixel);
    this.zoom *= factor;
    this.#settle();
    this.lookAt(x + (this.width / 2 - pixel[0]) / this.scale, y + (this.height / 2 - pixel[1]) / this.scale);
  }

  panBy(right, down) {
    this.lookAt(this.center[0] - right / this.scale, this.center[1] - down / this.scale);
  }

  pointAt(x, y) {
    return [(x - this.left) / this.scale, (y - this.top) / this.scale];
  }

  pixelAt(x, y) {
    return [this.left + x * this.scale, this.top + y * this.scale];
  }

  #settle() {
    const room = [this.width, this.height];
    const whole = this.extent.map((side) => side + 2 * this.margin);
    const largest = LARGEST_CELL * this.density;
    const fitting = Math.min(room[0] / whole[0], room[1] / whole[1], largest);
    this.zoom = clamp(this.zoom, 1, largest / fitting);
    const scale = fitting * this.zoom;
    this.scale = this.snaps && scale >= 2 ? Math.floor(scale) : scale;
    this.center = this.center.map((middle, axis) => {
      const slack = Math.max(0, (whole[axis] - room[axis] / this.scale) / 2);
      return clamp(middle, this.extent[axis] / 2 - slack, this.extent[axis] / 2 + slack);
    });
    [this.left, this.top] = room.map((side, axis) => Math.round(side / 2 - this.center[axis] * this.scale));
  }
}
