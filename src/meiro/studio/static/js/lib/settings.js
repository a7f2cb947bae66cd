// A screen's settings are strings under the library's own names. They live in the address: `#/make?width=30&seed=7`.

const WRITE_DELAY = 250; // milliseconds between writes; Safari refuses a page that rewrites its address much faster

export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);

export function addressOf(screen, values) {
  return `#/${screen}?${new URLSearchParams(values)}`;
}

/** The screen in the address and its values. An address without values goes on where that screen was left. */
export function readAddress() {
  const [, screen, query] = location.hash.match(/^#\/(\w+)(?:\?(.*))?$/) ?? [null, "watch", ""];
  return [screen, Object.fromEntries(new URLSearchParams(query ?? localStorage.getItem(screen) ?? ""))];
}

export class Settings {
  #screen;
  #values;
  #signal;
  #defaults = {};
  #watchers = [];
  #cooling = false;
  #written = location.hash;

  constructor(screen, values, signal) {
    this.#screen = screen;
    this.#values = values;
    this.#signal = signal;
  }

  /** `defaults` stay out of the address. `pinned` go into it, as they differ from one visit or device to the next. */
  begin(defaults, pinned) {
    this.#defaults = defaults;
    this.set({ ...pinned, ...this.#values });
  }

  get(key) {
    return this.#values[key] ?? this.#defaults[key] ?? "";
  }

  /** Those of `keys` that have a value, as an object. */
  pick(...keys) {
    return Object.fromEntries(keys.map((key) => [key, this.get(key)]).filter(([, value]) => value));
  }

  allBut(...keys) {
    return this.pick(...Object.keys(this.#values).filter((key) => !keys.includes(key)));
  }

  /** An empty string, false or null takes a setting back to its default. */
  set(changes) {
    for (const [key, value] of Object.entries(changes)) {
      if (value === "" || value === false || value == null) delete this.#values[key];
      else this.#values[key] = String(value);
    }
    localStorage.setItem(this.#screen, new URLSearchParams(this.#values));
    this.#writeAddress();
    for (const watcher of this.#watchers) watcher();
  }

  /** Calls `watcher` now and after every change. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Calls `follower` now, and whenever what `derive` makes of the settings is different. */
  follow(derive, follower) {
    let last;
    this.watch(() => {
      const value = derive();
      const text = JSON.stringify([value]);
      if (text === last) return;
      last = text;
      follower(value);
    });
  }

  #writeAddress() {
    const address = addressOf(this.#screen, this.#values);
    const isLeft = this.#signal.aborted || location.hash !== this.#written; // a move is reported only a moment later
    if (this.#cooling || isLeft || address === location.hash) return;
    history.replaceState(null, "", address);
    this.#written = location.hash;
    this.#cooling = true;
    setTimeout(() => {
      this.#cooling = false;
      this.#writeAddress();
    }, WRITE_DELAY);
  }
}
