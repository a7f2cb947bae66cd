// Replays on a board the steps that the server recorded. Nothing here decides a step.

const [OPEN, CLOSE, MARK] = [0, 1, 3];

/** The building of a maze, if it came with one, and then a solver's run. */
export class Reel {
  #shown = null;

  constructor(board, run = null) {
    this.board = board;
    this.run = run;
    this.building = board.maze.building?.actions.length ?? 0;
    this.solving = run?.cells.length ?? 0;
    this.routing = run?.walks ? 0 : (run?.route?.length ?? 0);
    this.length = this.building + this.solving + this.routing;
  }

  /** Shows the board as it is after so many steps. To go back, it plays the act again from its beginning. */
  seek(steps) {
    const goal = Math.min(steps, this.length);
    const isBuilt = goal >= this.building;
    if (this.#shown === null || goal < this.#shown || isBuilt !== this.board.isFinished) this.#rewind(isBuilt);
    for (; this.#shown < goal; this.#shown++) {
      if (isBuilt) this.#solve(this.#shown - this.building);
      else this.#build(this.#shown);
    }
    if (goal === this.length && !this.run?.walks) this.board.head = null;
  }

  #rewind(isBuilt) {
    const { board } = this;
    board.lay(isBuilt ? board.maze.cells : board.maze.building.before);
    this.#shown = isBuilt ? this.building : 0;
    if (isBuilt && this.run?.walks) this.#walkTo(board.maze.start);
  }

  #build(step) {
    const { actions, cells, ways } = this.board.maze.building;
    const [action, cell, way] = [actions[step], cells[step], ways[step]];
    if (action === MARK) this.board.note(cell);
    if (action === CLOSE) this.board.setWall(cell, way, true);
    if (action === OPEN) this.board.head = { cell: this.board.setWall(cell, way, false) };
    else this.board.head = { cell, way: action === CLOSE ? way : undefined };
  }

  #solve(step) {
    const { cells, route, walks } = this.run;
    if (step >= cells.length) return this.#walkTo(route[step - cells.length]);
    if (walks) return this.#walkTo(cells[step]);
    this.board.note(cells[step]);
  }

  #walkTo(cell) {
    this.board.walkTo(cell);
    this.board.head = { cell };
  }
}

/** A run that does nothing but trace out a route. */
export const routeRun = (route) => ({ cells: [], route, walks: false });
