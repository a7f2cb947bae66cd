import { ask } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { saveFile } from "./files.js";
import { entry } from "./pickers.js";

const OFFERS = [
  ["png", "png", "A picture"],
  ["pdf", "pdf", "A page to print"],
  ["svg", "svg", "A drawing at any size"],
  ["gif", "gif", "An animation"],
  ["text", "txt", "A map in characters"],
  ["plus", "txt", "Thin walls, as +--+"],
  ["box", "txt", "Thin walls, as ┌─┐"],
  ["json", "json", "Everything, to open again"],
  ["tmj", "zip", "A level for Tiled"],
  ["csv", "csv", "A table of tiles"],
  ["npy", "npy", "A NumPy array of tiles"],
];

/** A button with a list of formats. `current` gives the `maze` on the stage, its `order`, and any `options` to save with. */
export function downloadMenu(stage, menu, current) {
  const items = OFFERS.map(([name, extension, summary]) => {
    const format = entry(menu.formats, name);
    const onclick = () => {
      list.hidePopover();
      stage.attempt(() => download(format, extension, current()));
    };
    return Object.assign(h("button", { type: "button", onclick }, h("b", name.toUpperCase()), h("span", summary)), {
      format,
    });
  });
  function onbeforetoggle() {
    const { maze } = current();
    for (const item of items) item.disabled = !maze || (item.format.squaresOnly && maze.grid.name !== "square");
    const box = opener.getBoundingClientRect();
    list.style.right = `${Math.max(8, innerWidth - box.right)}px`;
    list.style.bottom = `${innerHeight - box.top + 10}px`;
  }
  const list = h(".menu", { id: "downloads", popover: "auto", onbeforetoggle }, items);
  const opener = h(
    "button.button.primary",
    { type: "button", popovertarget: "downloads" },
    icon("download"),
    h("span", "Download"),
  );
  return h(".download", opener, list);
}

async function download(format, extension, { maze, order, options = {} }) {
  const wanted = { ...options, solution: format.name === "gif" ? Boolean(maze.route) : options.solution };
  const taken = Object.entries(wanted).filter(([option]) => format.options.includes(option));
  const { solution, page, corridor, ...look } = Object.fromEntries(taken);
  if (!solution) look.route_color = undefined;
  const { file } = await ask("download", { order, format: format.name, solution, page, corridor, look });
  saveFile(file, `${["maze", order.seed, solution && "solved"].filter(Boolean).join("-")}.${extension}`);
}
