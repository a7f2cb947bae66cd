import { clamp, everyFrame } from "../../lib/dom.js";

// In steps a second.
export const SLOWEST = 1 / 0.3;
const LEAST_USUAL = 20;

// In seconds.
const USUAL_ACT = 10;
const REST = { built: 0.7, builtSlowly: 2, solved: 1.8, lost: 4 };

/** The clock of the Watch screen: it moves all the lanes through the building and the solving, and then calls `next`. */
export class Projector {
  position = 0;
  building = 0;
  length = 0;
  isPlaying = true;
  #lanes = [];
  #listeners = [];
  #owed = 0; // the part of a step that is due but not yet taken
  #rest = 0;
  #isWaiting = true;

  constructor(settings, signal, next) {
    Object.assign(this, { settings, next });
    everyFrame(signal, (seconds) => this.#tick(seconds));
  }

  /** Steps a second. Unless one is set, building and solving each take about the same time at any size. */
  get speed() {
    const speed = this.settings.get("speed");
    if (speed === "instant") return Number.POSITIVE_INFINITY;
    if (Number(speed) > 0) return Number(speed);
    const steps = this.position < this.building ? this.building : this.length - this.building;
    return Math.max(LEAST_USUAL, steps / USUAL_ACT);
  }

  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Stands still until the next `load`. */
  wait() {
    this.#isWaiting = true;
  }

  load(lanes, position) {
    this.#lanes = lanes;
    this.#isWaiting = false;
    this.building = lanes[0].reel.building;
    this.length = Math.max(...lanes.map((lane) => lane.reel.length));
    this.seek(position);
  }

  seek(position) {
    this.position = clamp(Math.round(position), 0, this.length);
    this.#rest = this.#restHere();
    for (const lane of this.#lanes) lane.seek(this.position, this.#lanes);
    this.#announce();
  }

  step(steps) {
    this.pause();
    this.seek(this.position + steps);
  }

  pause() {
    if (this.isPlaying) this.toggle();
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    this.#announce();
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }

  #restHere() {
    if (this.position === this.length)
      return this.#lanes.some((lane) => lane.reel.run.failure) ? REST.lost : REST.solved;
    if (this.position === this.building) return this.speed < SLOWEST + 0.1 ? REST.builtSlowly : REST.built;
    return 0;
  }

  #tick(seconds) {
    if (!this.isPlaying || this.#isWaiting || !seconds) return;
    this.#rest -= seconds;
    if (this.#rest > 0) return;
    if (this.position === this.length) return this.next();
    const stop = this.position < this.building ? this.building : this.length;
    this.#owed = Math.min(this.#owed + seconds * this.speed, stop - this.position);
    const steps = Math.floor(this.#owed);
    this.#owed -= steps;
    if (steps) this.seek(this.position + steps);
  }
}
