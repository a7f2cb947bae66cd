import { ask } from "./api.js";

const PATIENCE = 150; // milliseconds

/**
 * Keeps a screen up to date with its newest question. While a slider is dragged, quick answers are all shown and slow
 * ones are given up, and the server drops those that it has not begun.
 */
export class Preview {
  #lane = crypto.randomUUID();
  #flight = null;
  #waiting = null;

  constructor(name, stage, signal, show, refused = (error) => stage.complain(error)) {
    Object.assign(this, { name, stage, signal, show, refused });
  }

  ask(question) {
    const flight = this.#flight;
    this.#waiting = question;
    if (!flight) return this.#send();
    setTimeout(() => flight === this.#flight && this.#send(), flight.began + PATIENCE - performance.now());
  }

  cancel() {
    this.#flight?.abort();
    this.#flight = this.#waiting = null;
  }

  async #send() {
    const question = this.#waiting;
    this.cancel();
    const flight = Object.assign(new AbortController(), { began: performance.now() });
    const signal = AbortSignal.any([flight.signal, this.signal]);
    this.#flight = flight;
    try {
      const answer = await this.stage.waitFor(
        ask(this.name, question, { signal, headers: { "meiro-lane": this.#lane } }),
      );
      signal.throwIfAborted();
      this.stage.complain(null);
      await this.show(answer, question);
    } catch (error) {
      if (!signal.aborted) this.refused(error);
    }
    if (flight !== this.#flight) return;
    this.#flight = null;
    if (this.#waiting) this.#send();
  }
}
