// From the settings of Make to what is asked of the server. A setting that does not apply is kept, but not sent.

import { entry, steeringOf } from "../../ui/pickers.js";

export const COLORS = { wall_color: "wall", floor_color: "floor", route_color: "route", background: "background" };
export const USUAL_WORDS = "MEIRO";

export const hidesPicture = (settings) => settings.get("kind") === "picture";
export const isSquare = (settings) => hidesPicture(settings) || settings.get("grid") === "square";
export const hasBlocks = (settings) => isSquare(settings) && styleOf(settings) === "blocks";
export const styleOf = (settings) =>
  settings.get("style") || (settings.get("theme") === "classic" ? "blocks" : "lines");

/** The method in use. A picture's camouflage and a difficulty can both do without one. */
export function methodOf(settings, menu) {
  const isOptional = hidesPicture(settings) || settings.get("difficulty");
  return entry(menu.algorithms, settings.get("algorithm") || (isOptional ? "" : "backtracker"));
}

export function orderOf(settings, menu) {
  const common = settings.pick("width", "height", "seed", "algorithm", "start", "goal");
  if (hidesPicture(settings))
    return { job: "picture", ...common, ...settings.pick("margin"), ...inkOf(settings, "image", "text") };
  const order = { job: "generate", ...common, ...settings.pick("grid", "difficulty", "braid") };
  Object.assign(order, steeringOf(settings, methodOf(settings, menu)));
  if (settings.get("kind") !== "shape") return order;
  return {
    ...order,
    ...inkOf(settings, "shape", "shape_text"),
    ...(settings.get("image") && settings.pick("colorize")),
  };
}

function inkOf(settings, imageOption, textOption) {
  if (settings.get("image")) return { [imageOption]: settings.get("image"), ...settings.pick("invert", "threshold") };
  return { [textOption]: settings.get("text").trim() || USUAL_WORDS, ...settings.pick("invert", "font") };
}

export function lookOf(settings) {
  const look = settings.pick("theme", "heatmap", "cell_size", "dpi", ...Object.keys(COLORS));
  return {
    ...look,
    ...(isSquare(settings) && settings.pick("style")),
    ...(!hasBlocks(settings) && settings.pick("wall_width")),
  };
}
