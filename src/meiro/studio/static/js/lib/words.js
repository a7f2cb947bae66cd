const SPELLINGS = {
  "dead-end-filling": "Dead-end filling",
  dfs: "Depth-first",
  astar: "A*",
  tremaux: "Trémaux",
  "aldous-broder": "Aldous–Broder",
};

/** `wall-extension` as `Wall extension`. */
export function titled(name) {
  return SPELLINGS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll(/[-_]/g, " ");
}

export const figure = (number) => number.toLocaleString("en");
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function sizeOf({ grid, unit }) {
  return grid.name === "polar" ? counted(grid.height, "ring") : `${grid.width} × ${grid.height} ${unit}`;
}
