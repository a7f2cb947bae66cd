import { read } from "../lib/api.js";
import { h, write } from "../lib/dom.js";
import { iconButton } from "./fields.js";

const QUIET = 400; // milliseconds of waiting before the page says so
const POLLING = 500;

/** The large part of a screen: a heading, the maze, any message, and a bar of actions. */
export class Stage {
  #title = h("span");
  #japanese = h("span.japanese", { lang: "ja" });
  #lead = h("p.lead");
  #problem = h("p.notice.problem", { role: "alert" });
  #remark = h("p.notice.remark", { role: "status" });
  #busy = h("p.notice.busy", { role: "status" });
  #waits = 0;
  #timer = 0;
  corner = h(".corner");
  floor = h(".floor");
  bar = h(".bar");

  constructor() {
    const heading = h("header", h(".heading", h("h1", this.#title, this.#japanese), this.#lead), this.corner);
    const notices = h(".notices", this.#busy, this.#problem);
    this.element = h("section.stage", heading, h(".scene", this.floor, this.#remark, notices), this.bar);
  }

  caption(title, lead, japanese) {
    write(this.#title, title);
    write(this.#lead, lead);
    write(this.#japanese, japanese ?? "");
  }

  /** Shows an error, or with null clears it. What is on the stage is then out of date, and looks it. */
  complain(error) {
    write(this.#problem, error?.message ?? "");
    this.element.classList.toggle("refused", Boolean(error));
    if (error) this.remark();
  }

  remark(...sentences) {
    write(this.#remark, sentences.filter(Boolean).join(" "));
  }

  /** Runs an action of the user's, and shows its error if it has one. */
  async attempt(action) {
    try {
      await this.waitFor(action());
    } catch (error) {
      this.complain(error);
    }
  }

  /** Says what the server is doing, if `promise` takes long enough to wonder. */
  async waitFor(promise) {
    if (this.#waits++ === 0) this.#timer = setTimeout(() => this.#poll(), QUIET);
    this.element.setAttribute("aria-busy", "true");
    try {
      return await promise;
    } finally {
      if (--this.#waits === 0) {
        clearTimeout(this.#timer);
        write(this.#busy, "");
        this.element.removeAttribute("aria-busy");
      }
    }
  }

  /** Adds buttons that zoom the views which `views` returns. */
  zoomButtons(views) {
    const by = (factor) => () => {
      for (const view of views()) view.steer(() => view.camera.zoomBy(factor));
    };
    const buttons = [iconButton("minus", "Zoom out", by(1 / 1.6)), iconButton("plus", "Zoom in", by(1.6))];
    const element = h(".zoom", buttons, iconButton("fit", "Show all", by(0)));
    this.corner.append(element);
    return element;
  }

  async #poll() {
    const timer = this.#timer;
    const { stages } = await read("status").catch(() => ({ stages: [] }));
    if (!this.#waits || timer !== this.#timer) return;
    write(this.#busy, `${stages.at(-1) ?? "Working"}…`);
    this.#timer = setTimeout(() => this.#poll(), POLLING);
  }
}
