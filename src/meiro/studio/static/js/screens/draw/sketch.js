// A drawing on the post lattice. Posts stand at even x and y, cells at odd x and y, and walls and steps between them.

export const [BLANK, WALL, ROUTE, START, GOAL] = [..."_#o@G"];
const [LEAST_SIDE, MOST_SIDE] = [2, 60];
const MOST_UNDONE = 200;

// The letters that stand for these in an address, where a run of one letter is written with its length.
const LETTERS = new Map([...`${BLANK}${WALL}${ROUTE}${START}${GOAL}`].map((tile, index) => [tile, "bwrsg"[index]]));
const TILES = new Map([...LETTERS].map(([tile, letter]) => [letter, tile]));

const side = (cells) => Math.min(MOST_SIDE, Math.max(LEAST_SIDE, Math.round(cells) || 0));

export class Sketch {
  #done = [];
  #undone = [];

  constructor(code) {
    this.#decode(code);
    this.#done.push(this.code);
  }

  static blank(width, height) {
    return `${side(width)}x${side(height)}`;
  }

  /** The whole drawing in a form that fits an address. */
  get code() {
    const letters = this.tiles.map((tile) => LETTERS.get(tile)).join("");
    const runs = letters.replace(/b+$/, "").replaceAll(/(.)\1+/g, (run, letter) => letter + run.length);
    return Sketch.blank(this.width, this.height) + runs;
  }

  /** The text that `complete` reads. Its corner posts are drawn, so that without an outline the whole sheet is meant. */
  get text() {
    const [right, bottom] = [2 * this.width, 2 * this.height];
    const shown = (x, y) => {
      if (x % 2 || y % 2) return this.at(x, y).replace(BLANK, " ");
      return x % right || y % bottom ? "+" : WALL;
    };
    const rowAt = (_, y) => Array.from({ length: right + 1 }, (_, x) => shown(x, y)).join("");
    return Array.from({ length: bottom + 1 }, rowAt).join("\n");
  }

  get canUndo() {
    return this.#done.length > 1;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  contains(x, y) {
    return x >= 0 && y >= 0 && x <= 2 * this.width && y <= 2 * this.height;
  }

  at(x, y) {
    return this.contains(x, y) ? this.tiles[y * (2 * this.width + 1) + x] : BLANK;
  }

  put(x, y, tile) {
    if (tile === START || tile === GOAL) this.#lift(tile);
    if (this.contains(x, y)) this.tiles[y * (2 * this.width + 1) + x] = tile;
  }

  /** Each tile that is not blank, as x, y and the tile. */
  drawn() {
    const across = 2 * this.width + 1;
    return this.tiles.flatMap((tile, index) =>
      tile === BLANK ? [] : [[index % across, Math.floor(index / across), tile]],
    );
  }

  isOnRoute(x, y) {
    return [this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1), this.at(x, y + 1)].includes(ROUTE);
  }

  resize(width, height) {
    const drawn = this.drawn();
    this.#decode(Sketch.blank(width, height));
    for (const [x, y, tile] of drawn) this.put(x, y, tile);
  }

  replace(code) {
    this.#decode(code);
  }

  /** Ends a stroke: what has changed since the last is undone as one. */
  commit() {
    if (this.code === this.#done.at(-1)) return;
    this.#done = [...this.#done.slice(-MOST_UNDONE), this.code];
    this.#undone = [];
  }

  undo() {
    if (this.canUndo) this.#undone.push(this.#done.pop());
    this.#decode(this.#done.at(-1));
  }

  redo() {
    if (this.canRedo) this.#done.push(this.#undone.pop());
    this.#decode(this.#done.at(-1));
  }

  #lift(mark) {
    for (const [x, y, tile] of this.drawn()) if (tile === mark) this.put(x, y, this.isOnRoute(x, y) ? ROUTE : BLANK);
  }

  #decode(code) {
    const [, width, height, runs = ""] = code.match(/^(\d+)x(\d+)(.*)$/) ?? [];
    [this.width, this.height] = [side(width), side(height)];
    this.tiles = new Array((2 * this.width + 1) * (2 * this.height + 1)).fill(BLANK);
    let next = 0;
    for (const [, letter, length] of runs.matchAll(/([bwrsg])(\d*)/g)) {
      this.tiles.fill(TILES.get(letter), next, next + Number(length || 1));
      next += Number(length || 1);
    }
  }
}
