const TURNING = 0.3; // a way counts as leading in a direction if the cosine between them is at least this
const PIXEL_STRIDE = 150; // a key moves across an image in about this many presses

/** A player's walk through a board. `moved` is called after each move. */
export class Game {
  steps = 0;
  hints = 0;
  #began = null;
  #ended = null;

  constructor(board, moved) {
    Object.assign(this, { board, moved, here: board.maze.start });
    board.walkTo(this.here);
    board.head = { cell: this.here };
  }

  get isWon() {
    return this.#ended !== null;
  }

  /** The clock starts with the first step. */
  get seconds() {
    return this.#began === null ? 0 : ((this.#ended ?? performance.now()) - this.#began) / 1000;
  }

  /** Takes the open way that lies most in a direction. With `runs`, it goes on to the next fork. */
  push(direction, runs) {
    const { grid, maze } = this.board;
    const stride = maze.image ? Math.ceil(Math.max(grid.width, grid.height) / PIXEL_STRIDE) : 1;
    let before = this.here;
    for (let step = 0; step < stride; step++) this.#stepTo(this.#exitTowards(direction));
    const first = this.here;
    while (runs && stride === 1 && this.here !== before && !this.isWon) {
      const onward = this.board.exits(this.here).filter((cell) => cell !== before);
      if (onward.length !== 1 || onward[0] === first) break;
      before = this.here;
      this.#stepTo(onward[0]);
    }
    this.moved();
  }

  /** Steps towards a point for as long as each step comes nearer to it. */
  pull([x, y]) {
    const { grid } = this.board;
    const gap = (cell) => Math.hypot(grid.x(cell) - x, grid.y(cell) - y);
    while (!this.isWon) {
      const [nearest] = this.board.exits(this.here).sort((one, other) => gap(one) - gap(other));
      if (nearest === undefined || gap(nearest) >= gap(this.here)) break;
      this.#stepTo(nearest);
    }
    this.moved();
  }

  #exitTowards([right, down]) {
    const { grid } = this.board;
    const cosine = (cell) => {
      const [x, y] = [grid.x(cell) - grid.x(this.here), grid.y(cell) - grid.y(this.here)];
      return (x * right + y * down) / Math.hypot(x, y) / Math.hypot(right, down);
    };
    // Of two ways that are equally good, the one that does not lead back.
    const score = (cell) => cosine(cell) - 0.01 * (cell === this.board.path.at(-2));
    const exits = this.board.exits(this.here).filter((cell) => cosine(cell) >= TURNING);
    return exits.sort((one, other) => score(other) - score(one))[0];
  }

  #stepTo(cell) {
    if (cell === undefined || this.isWon) return;
    this.#began ??= performance.now();
    this.steps++;
    this.here = cell;
    this.board.walkTo(cell);
    this.board.head = { cell };
    if (this.board.maze.goals.includes(cell)) this.#ended = performance.now();
  }
}
