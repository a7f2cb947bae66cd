import { clamp, h } from "../lib/dom.js";
import { sizeOf } from "../lib/words.js";
import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { FarPainter } from "./far.js";
import { listenForGestures } from "./gestures.js";
import { inksFor } from "./inks.js";
import { paintNear } from "./near.js";
import { markRadius, paintHint, paintImage, paintMarks } from "./overlays.js";

const LEAST_LINED = { square: 7, other: 3 }; // device pixels of a cell that is drawn with lines
const SLOW_PAINT = 30; // milliseconds; a slower picture is only slid and stretched while the camera moves
const SETTLING = 120;
const MARGIN = 1.25; // cells, which leaves room for the arrows

/** A maze on a canvas, with zoom and pan. */
export class MazeView {
  board = null;
  camera = new Camera();
  #sheet = h(".sheet");
  #canvas = h("canvas");
  #walker = h(".walker", { hidden: true });
  #pen = this.#canvas.getContext("2d");
  #painted = null; // the camera, as it was at the last whole picture
  #far = null;
  #settling = 0;

  constructor(signal) {
    this.element = h(
      ".view",
      { tabindex: 0, role: "img", "aria-label": "A maze" },
      this.#sheet,
      this.#canvas,
      this.#walker,
    );
    listenForGestures(this);
    const observer = new ResizeObserver(([entry]) => this.#resize(entry));
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("shade", () => this.redraw(), { signal });
    addEventListener("resize", () => this.#measure(), { signal });
  }

  /** With `themed`, it has its theme's colours on a sheet, as a download will. Call `paint` to see it. */
  show(maze, { themed = false, marks = true } = {}) {
    if (this.camera.width <= 1) this.#measure(); // a quick answer comes before the observer's first report
    Object.assign(this, { themed, marks, board: new Board(maze), bitmap: null });
    this.element.setAttribute(
      "aria-label",
      `A maze of ${sizeOf(maze)}. Plus and minus zoom; Shift and the arrows pan.`,
    );
    this.element.classList.toggle("outlined", maze.look.outlined);
    this.camera.frame(this.board.grid, Math.max(MARGIN, Math.max(...maze.grid.extent) / 60));
    this.#painted = null;
    if (maze.image) this.#decode(maze);
    return this.board;
  }

  /** Moves the camera by `change`. */
  steer(change) {
    if (!this.board) return;
    change();
    this.element.classList.toggle("zoomed", this.camera.zoom > 1);
    const last = this.#painted;
    if (!last || last.milliseconds < SLOW_PAINT) return this.redraw();
    const { scale, left, top, density } = this.camera;
    const stretch = scale / last.scale;
    const shift = [left - last.left * stretch, top - last.top * stretch].map((pixels) => `${pixels / density}px`);
    this.#canvas.style.transform = `translate(${shift}) scale(${stretch})`;
    this.#placeSheet();
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.redraw(), SETTLING);
  }

  redraw() {
    this.#settling = 0;
    this.#painted = null;
    this.paint();
  }

  /** Brings the picture up to date with the board. */
  paint() {
    if (!this.board || this.#settling || this.camera.width <= 1) return;
    const changes = this.board.takeChanges();
    if (!this.#painted || !changes) this.#paintWhole();
    else if (changes.length) this.#paintCells(changes);
    this.#placeWalker();
  }

  #paintWhole() {
    const { board, camera } = this;
    const began = performance.now();
    this.inks = inksFor(board.maze.look, this.themed);
    const isFar = !board.maze.image && camera.scale < (LEAST_LINED[board.grid.name] ?? LEAST_LINED.other);
    this.#far = isFar ? new FarPainter(board, camera, this.inks) : null;
    this.#paintCells(null);
    this.#placeSheet();
    this.#canvas.style.transform = "";
    this.element.style.setProperty("--walker", this.inks.walker);
    this.#painted = { ...camera, milliseconds: performance.now() - began };
  }

  #paintCells(changes) {
    const { board, camera, inks, bitmap } = this;
    const overlay = () => {
      paintHint(this.#pen, board, camera, inks);
      if (board.isFinished && (this.marks || board.maze.look.needsMarks)) paintMarks(this.#pen, board, camera, inks);
    };
    if (this.#far) this.#far.paint(this.#pen, changes);
    else if (bitmap) paintImage(this.#pen, board, camera, inks, bitmap);
    else if (!board.maze.image) paintNear(this.#pen, board, camera, inks, changes, overlay);
    if (this.#far || bitmap) overlay();
  }

  #placeWalker() {
    const { board, camera } = this;
    this.#walker.hidden = !board.head;
    if (!board.head) return;
    const { cell, way } = board.head;
    const point = way === undefined ? [board.grid.x(cell), board.grid.y(cell)] : board.grid.gate(cell, way);
    const [x, y] = camera.pixelAt(...point).map((pixels) => pixels / camera.density);
    this.#walker.style.width = `${(2 * markRadius(board, camera)) / camera.density}px`;
    this.#walker.style.transform = `translate(${x}px, ${y}px)`;
  }

  #placeSheet() {
    const { camera, inks } = this;
    const { extent, margin, density } = camera;
    const near = camera.pixelAt(-margin, -margin);
    const far = camera.pixelAt(extent[0] + margin, extent[1] + margin);
    const gaps = [near[1], camera.width - far[0], camera.height - far[1], near[0]];
    this.#sheet.hidden = !this.themed;
    this.#sheet.style.inset = gaps.map((gap) => `${clamp(gap / density, 0, 10_000)}px`).join(" ");
    this.#sheet.style.background = inks.background ?? "";
  }

  #measure() {
    this.#resize({ contentRect: this.element.getBoundingClientRect() });
  }

  #resize({ contentRect }) {
    const [width, height] = [contentRect.width, contentRect.height].map((side) =>
      Math.max(1, Math.floor(side * devicePixelRatio)),
    );
    if (`${[width, height, devicePixelRatio]}` === `${[this.camera.width, this.camera.height, this.camera.density]}`)
      return;
    Object.assign(this.#canvas, { width, height });
    Object.assign(this.#canvas.style, {
      width: `${width / devicePixelRatio}px`,
      height: `${height / devicePixelRatio}px`,
    });
    this.camera.resize(width, height, devicePixelRatio);
    this.redraw();
  }

  async #decode(maze) {
    const bitmap = await createImageBitmap(new Blob([maze.image]));
    if (this.board.maze !== maze) return;
    this.bitmap = bitmap;
    this.redraw();
  }
}
