import { FLOOR, has } from "./grid.js";
import { Rings } from "./rings.js";
import { Tiling } from "./tiling.js";

export const [ROCK, NOTED] = [1, 2];
const MOST_CHANGES = 20_000; // with more, the whole picture is drawn again

/** A maze at one moment of its building or solving. It notes which cells change, so that only those are redrawn. */
export class Board {
  constructor(maze) {
    this.maze = maze;
    this.grid = maze.grid.name === "polar" ? new Rings(maze.grid) : new Tiling(maze.grid);
    const array = () => new Uint8Array(maze.cells.length);
    [this.ways, this.ink, this.trail, this.faded] = [array(), array(), array(), array()];
    this.lay(maze.cells);
  }

  /** Starts afresh from these cells: the finished maze, or what stood before its first step. */
  lay(cells) {
    this.isFinished = cells === this.maze.cells;
    this.ways.set(cells);
    for (const marks of [this.ink, this.trail, this.faded]) marks.fill(0);
    if (this.isFinished) for (const [cell, way] of this.maze.doors) this.ways[cell] |= 1 << way;
    else for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === FLOOR) this.ink[cell] = ROCK;
    this.path = []; // from the start to the walker, without the dead ends that it has left again
    this.hint = [];
    this.head = null;
    this.changes = null;
  }

  /** The cells that have changed since the last call, or null for all. */
  takeChanges() {
    const changes = this.changes;
    this.changes = [];
    return changes;
  }

  setWall(cell, way, stands) {
    const beyond = this.grid.setPassage(this.ways, cell, way, !stands);
    if (!stands) this.ink[cell] = this.ink[beyond] = 0;
    this.#changed(cell);
    this.#changed(beyond);
    return beyond;
  }

  note(cell) {
    this.ink[cell] = NOTED;
    this.#changed(cell);
  }

  /** Takes one step. The trail fades where the walker goes back along it. */
  walkTo(cell) {
    const here = this.path.at(-1);
    if (here === cell) return;
    const isBack = this.path.at(-2) === cell;
    if (isBack) this.path.pop();
    else this.path.push(cell);
    this.#changed(cell);
    if (here === undefined) return;
    const way = this.grid.wayTo(here, cell);
    this.grid.setPassage(this.trail, here, way, !isBack);
    this.grid.setPassage(this.faded, here, way, isBack);
    this.#changed(here);
  }

  /** The cells one step away. */
  exits(cell) {
    const ways = Array.from({ length: this.grid.ways }, (_, way) => way);
    return ways.filter((way) => has(this.maze.cells[cell], way)).map((way) => this.grid.neighbor(cell, way));
  }

  #changed(cell) {
    if (this.changes?.push(cell) > MOST_CHANGES) this.changes = null;
  }
}
