// The choices that several screens offer.

import { clamp, h, svg } from "../lib/dom.js";
import { newSeed } from "../lib/settings.js";
import { titled } from "../lib/words.js";
import { choice, iconButton, named, number, row, slider, text, when } from "./fields.js";

const LEAST_SIDE = 4;

export const entry = (entries, name) => entries.find((each) => each.name === name);

function sample({ extent, path }) {
  const box = { viewBox: `-0.2 -0.2 ${extent[0] + 0.4} ${extent[1] + 0.4}`, "aria-hidden": "true" };
  return svg("svg.sample", box, svg("path", { d: path }));
}

const pictured = (each) => ({ ...each, value: each.name, label: titled(each.name), picture: sample(each.sample) });

/** `isSquare` tells whether the maze's grid lets every method be used. */
export function methodPicker(settings, menu, { isSquare = () => settings.get("grid") === "square", current } = {}) {
  const allows = (method) => isSquare() || !method.squaresOnly;
  return choice(settings, "algorithm", "Method", menu.algorithms.map(pictured), {
    kind: "cards.methods",
    allows,
    current,
  });
}

/** Another grid keeps about the same size of maze, and gives up a method that is only for squares. */
export function gridPicker(settings, menu, manner = {}) {
  function choose(grid) {
    const changes = { grid, ...resized(settings, menu, grid) };
    if (grid !== "square" && entry(menu.algorithms, settings.get("algorithm"))?.squaresOnly)
      changes.algorithm = "backtracker";
    settings.set(changes);
  }
  return choice(settings, "grid", "Grid", menu.grids.map(pictured), { kind: "cards.grids", choose, ...manner });
}

/** Any number of grids, as a list with commas. */
export function gridMixer(settings, menu) {
  const inputs = [];
  const onchange = () =>
    settings.set({
      grid: inputs
        .filter((each) => each.checked)
        .map((each) => each.value)
        .join(),
    });
  const cards = menu.grids.map(pictured).map(({ value, label, picture }) => {
    const input = h("input", { type: "checkbox", name: "grid", value, onchange });
    inputs.push(input);
    settings.watch(() => {
      input.checked = (settings.get("grid") || "square").split(",").includes(value);
    });
    return h("label", input, picture, h("span", label));
  });
  return h(".cards.grids", { role: "group", "aria-label": "Grids" }, cards);
}

function resized(settings, menu, grid) {
  const [from, to] = [settings.get("grid"), grid].map((name) => entry(menu.grids, name)?.pitch); // rings have none
  const width = Number(settings.get("width"));
  const height = Number(settings.get("height")) || (settings.get("kind") === "shape" ? 0 : width);
  if (!width) return {};
  const extent = from ? [width * from[0], height * from[1]] : [2.6 * width, 1.8 * width];
  const count = (length) => length && Math.max(2, Math.round(length));
  if (!to) return { width: count(Math.sqrt((extent[0] * extent[1]) / 2.6 / 1.8)), height: "" };
  return { width: count(extent[0] / to[0]), height: count(extent[1] / to[1]) || "" };
}

/**
 * A slider that keeps the proportions, and the two sides as numbers.
 * `most` gives the width at its end, and `shown` the grid on the screen.
 */
export function sizePicker(settings, most, shown) {
  const isRound = () => shown()?.name === "polar" && settings.get("grid") === "polar";
  const range = h("input", { type: "range", min: 0, max: 1, step: 0.01, "aria-label": "Size" });
  const [wide, high] = [
    number(settings, "width", "Width", { min: 1 }),
    number(settings, "height", "Height", { min: 1 }),
  ];
  let tallness = null; // kept through a drag, in which rounding would otherwise add up
  range.addEventListener("change", () => {
    tallness = null;
  });
  range.addEventListener("input", () => {
    const width = Math.round(LEAST_SIDE * (most() / LEAST_SIDE) ** range.value);
    tallness ??= settings.get("height") / (settings.get("width") || width);
    settings.set({ width, height: tallness ? clamp(Math.round(width * tallness), 2, 2 * most()) : "" });
  });
  function refresh() {
    const grid = shown();
    const width = settings.get("width") || (isRound() ? grid?.height : grid?.width) || LEAST_SIDE;
    if (tallness === null) range.value = Math.log(width / LEAST_SIDE) / Math.log(most() / LEAST_SIDE);
    range.setAttribute("aria-valuetext", width);
    wide.firstChild.textContent = isRound() ? "Rings" : "Width";
    wide.lastChild.placeholder = width;
    high.lastChild.placeholder = grid?.height ?? "";
    high.hidden = isRound();
  }
  settings.watch(refresh);
  return Object.assign(h(".size", range, wide, high), { refresh });
}

/** With `own`, the first theme is the page's own, which follows light and dark. */
export function themePicker(settings, menu, own) {
  const options = menu.themes.map((theme) => ({
    value: theme.name,
    label: titled(theme.name),
    picture: swatch(theme),
  }));
  if (own) options.unshift({ value: "", label: "Studio", picture: swatch({}) });
  return choice(settings, "theme", "Theme", options, { kind: "cards.themes" });
}

function swatch(theme) {
  const paths = [
    svg("path.walls", { d: "M14 5h21v18h-1M26 23H5V5h1M5 14h10M25 5v9" }),
    svg("path.way", { d: "M10 2v7.500h10v9h10V26" }),
  ];
  const picture = svg("svg.swatch", { viewBox: "0 0 40 28", "aria-hidden": "true" }, paths);
  for (const role of ["floor", "wall", "route"]) picture.style.setProperty(`--maze-${role}`, theme[role] ?? "");
  return picture;
}

export function difficultyPicker(settings, menu, choose) {
  const options = [{ value: "", label: "Any" }, ...named(menu.difficulties)];
  return choice(settings, "difficulty", "Difficulty", options, { choose });
}

export function seedPicker(settings) {
  const onchange = ({ target }) => {
    target.value = target.value.trim() || newSeed();
  };
  const seed = text(settings, "seed", "Seed", { inputmode: "numeric", onchange });
  return h(
    ".row.seed",
    seed,
    iconButton("dice", "Another seed", () => settings.set({ seed: newSeed() })),
  );
}

export function endsPicker(settings, menu) {
  const field = (key) => text(settings, key, titled(key), { list: "places", placeholder: "X,Y or a place" });
  const places = menu.places.map((value) => h("option", { value }));
  return row(field("start"), field("goal"), h("datalist", { id: "places" }, places));
}

/** The options that steer a method, each shown only for the methods that take it. */
export function steering(settings, method) {
  const leaning = (bias) =>
    bias === 0.5 ? "even" : `${Math.round(100 * Math.max(bias, 1 - bias))}% ${bias > 0.5 ? "across" : "down"}`;
  const sliders = {
    bias: slider(settings, "bias", "Bias", { min: 0, max: 1, step: 0.05, usual: 0.5, says: leaning }),
    run: slider(settings, "run", "Run", { min: 1, max: 12, usual: 1, says: (walls) => `${walls} in a row` }),
    long_walls: slider(settings, "long_walls", "Long walls", { min: 0, max: 40, usual: 0 }),
  };
  return Object.entries(sliders).map(([key, field]) => when(settings, () => method()?.options.includes(key), field));
}

export function steeringOf(settings, method) {
  const options = settings.pick(...(method?.options ?? []));
  if (options.bias) options.bias = clamp(Number(options.bias), ...method.biasRange);
  return options;
}
