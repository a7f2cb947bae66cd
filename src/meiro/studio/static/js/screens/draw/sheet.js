import { h, svg } from "../../lib/dom.js";
import { GOAL, ROUTE, START, WALL } from "./sketch.js";
import { Stroke, snap } from "./tools.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP = "The sheet of posts. The arrows move the pen; Space puts it down and lifts it.";

const count = (length, each) => Array.from({ length }, (_, index) => each(index)).join("");

/** The sheet of posts, drawn on with a pointer or the keyboard. Its lengths are tiles. */
export class Sheet {
  #paper = svg("rect.paper", { x: -1, y: -1, rx: 0.3 });
  #paths = Object.fromEntries(
    ["rules", "posts", "route", "walls", "start", "goal"].map((part) => [part, svg(`path.${part}`)]),
  );
  #cursor = svg("circle.cursor", { r: 0.6 });
  #fault = svg("circle.fault", { r: 1.1, visibility: "hidden" });
  #picture = svg("svg", this.#paper, Object.values(this.#paths), this.#cursor, this.#fault);
  #pen = [1, 1];
  #stroke = null;

  /** `tool` gives the tool in hand, and `changed` is called after each stroke. */
  constructor(sketch, tool, changed) {
    Object.assign(this, { sketch, tool, changed });
    this.element = h(".drawing", { tabindex: 0, role: "application", "aria-label": HELP }, this.#picture);
    this.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.element.addEventListener("pointermove", (event) => event.isPrimary && this.#moveTo(this.#pointOf(event)));
    for (const end of ["pointerup", "pointercancel", "blur"]) this.element.addEventListener(end, () => this.#lift());
    this.element.addEventListener("keydown", (event) => this.#key(event));
  }

  draw() {
    const { sketch } = this;
    const [right, bottom] = [2 * sketch.width, 2 * sketch.height];
    const lines = { route: "", walls: "", start: "", goal: "" };
    for (const [x, y, tile] of sketch.drawn()) {
      const [across, down, dot] = [`M${x - 1} ${y}h2`, `M${x} ${y - 1}v2`, `M${x} ${y}h0.001`];
      if (tile === WALL) lines.walls += x % 2 ? across : down;
      if (tile === ROUTE) lines.route += x % 2 && y % 2 ? dot : x % 2 ? down : across;
      if (tile === START) lines.start += dot;
      if (tile === GOAL) lines.goal += dot;
    }
    lines.rules =
      count(sketch.width + 1, (x) => `M${2 * x} 0V${bottom}`) + count(sketch.height + 1, (y) => `M0 ${2 * y}H${right}`);
    lines.posts = count(sketch.height + 1, (y) => count(sketch.width + 1, (x) => `M${2 * x} ${2 * y}h0.001`));
    for (const [part, path] of Object.entries(this.#paths)) path.setAttribute("d", lines[part]);
    this.#picture.setAttribute("viewBox", `-1.5 -1.5 ${right + 3} ${bottom + 3}`);
    this.#paper.setAttribute("width", right + 2);
    this.#paper.setAttribute("height", bottom + 2);
    this.#placePen(this.#pen);
  }

  /** Rings a tile, or with null none. */
  showFault(position) {
    this.#fault.setAttribute("visibility", position ? "visible" : "hidden");
    if (position) place(this.#fault, position);
  }

  #pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#picture.getScreenCTM().inverse());
    return [x, y];
  }

  #placePen(point) {
    this.#pen = snap(this.sketch, this.tool(), point);
    place(this.#cursor, this.#pen);
  }

  #moveTo(point) {
    const before = `${this.#pen}`;
    this.#placePen(point);
    if (!this.#stroke || before === `${this.#pen}`) return;
    this.#stroke.lineTo(this.#pen);
    this.draw();
  }

  #press(event) {
    if (event.button > 0 || !event.isPrimary) return;
    this.element.setPointerCapture(event.pointerId);
    this.#placePen(this.#pointOf(event));
    this.#lower();
  }

  #lower() {
    this.#stroke = new Stroke(this.sketch, this.tool(), this.#pen);
    this.element.classList.add("down");
    this.draw();
  }

  #lift() {
    if (!this.#stroke) return;
    this.#stroke.end();
    this.#stroke = null;
    this.element.classList.remove("down");
    this.changed();
  }

  #key(event) {
    const stride = this.tool().on === null ? 1 : 2;
    if (Object.hasOwn(ARROWS, event.key))
      this.#moveTo(this.#pen.map((along, axis) => along + stride * ARROWS[event.key][axis]));
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (this.#stroke) this.#lift();
    else this.#lower();
    event.preventDefault();
  }
}

function place(circle, [x, y]) {
  circle.setAttribute("cx", x);
  circle.setAttribute("cy", y);
}
