// What each tool does to a sketch. A tool works on posts or on cells, and a stroke goes from one of those to the next.

import { BLANK, GOAL, ROUTE, START, WALL } from "./sketch.js";

const [POSTS, CELLS] = [0, 1];

function route(sketch, x, y) {
  if (![START, GOAL].includes(sketch.at(x, y))) sketch.put(x, y, ROUTE);
}

function wall(sketch, x, y) {
  if ((x + y) % 2) sketch.put(x, y, WALL);
}

/** Rubbing out a cell takes the steps to it along, and rubbing out a step takes a cell that is left alone. */
function erase(sketch, x, y) {
  sketch.put(x, y, BLANK);
  for (const [nearX, nearY] of [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ]) {
    if (sketch.at(nearX, nearY) !== ROUTE) continue;
    if (x % 2 && y % 2) erase(sketch, nearX, nearY);
    else if (!sketch.isOnRoute(nearX, nearY)) sketch.put(nearX, nearY, BLANK);
  }
}

const mark = (tile) => (sketch, x, y) => x % 2 && y % 2 && sketch.put(x, y, tile);

export const TOOLS = {
  outline: {
    on: POSTS,
    paint: wall,
    closes: true,
    icon: "outline",
    help: "Drag round the posts. The outline closes when you let go.",
  },
  wall: { on: POSTS, paint: wall, icon: "wall", help: "Drag from post to post. These walls will stay." },
  route: { on: CELLS, paint: route, icon: "route", help: "Drag between the posts. This will be the one solution." },
  start: { on: CELLS, paint: mark(START), icon: "start", help: "Choose the cell where the maze begins." },
  goal: { on: CELLS, paint: mark(GOAL), icon: "flag", help: "Choose the cell where the maze ends." },
  erase: { on: null, paint: erase, icon: "erase", help: "Rub over a wall, a piece of route or a mark." },
};

/** The tile nearest to a point on which a tool can stand. */
export function snap(sketch, { on }, point) {
  return point.map((along, axis) => {
    const last = 2 * (axis ? sketch.height : sketch.width);
    const nearest = on === null ? Math.round(along) : 2 * Math.round((along - on) / 2) + on;
    return Math.min(last - (on ?? 0), Math.max(on ?? 0, nearest));
  });
}

export class Stroke {
  #trail = [];

  constructor(sketch, tool, tile) {
    Object.assign(this, { sketch, tool, first: tile, here: tile, before: sketch.code });
    this.#visit(tile);
  }

  /** Goes to a tile by a staircase that keeps near the straight line. */
  lineTo(target) {
    const stride = this.tool.on === null ? 1 : 2;
    const whole = target.map((along, axis) => Math.abs(along - this.here[axis]) || 1);
    while (`${this.here}` !== `${target}`) {
      const left = target.map((along, axis) => along - this.here[axis]);
      const axis = Math.abs(left[0]) / whole[0] >= Math.abs(left[1]) / whole[1] ? 0 : 1;
      for (let step = 0; step < stride; step++)
        this.#visit(this.here.with(axis, this.here[axis] + Math.sign(left[axis])));
    }
  }

  end() {
    if (this.tool.closes) this.lineTo(this.first);
    this.sketch.commit();
  }

  /** Going back along a line takes it back, as a hand that overshoots would wish. */
  #visit(tile) {
    this.here = tile;
    if (this.tool.on !== null && `${this.#trail.at(-2)}` === `${tile}`) {
      this.#trail.pop();
      this.sketch.replace(this.before);
      for (const [x, y] of this.#trail) this.tool.paint(this.sketch, x, y);
    } else {
      this.#trail.push(tile);
      this.tool.paint(this.sketch, ...tile);
    }
  }
}
