// Draws cells that are large enough for lines.

import { NOTED, ROCK } from "./board.js";
import { has, WALL } from "./grid.js";

const BATCH = 200; // cells in one path; a canvas strokes many short paths faster than one long one
const LEAST_CLEARED = 9; // device pixels of a cell
const WAY_LISTS = Array.from({ length: 64 }, (_, ways) => [0, 1, 2, 3, 4, 5].filter((way) => has(ways, way)));

/** Draws the changed cells again, or with null all that are in view; then `overlay`. */
export function paintNear(pen, board, camera, inks, changes, overlay) {
  const inView = Math.min(board.ways.length, (camera.width * camera.height) / camera.scale ** 2);
  const isWhole = !changes || changes.length * 12 > inView;
  // Small cells change by the hundred, and the ragged edges of painting straight over them cannot be seen.
  const isTouchUp = !isWhole && camera.scale < LEAST_CLEARED && board.grid.name !== "square";
  pen.save();
  const cells = isTouchUp ? new Set(changes) : clear(pen, board, camera, isWhole ? null : changes);
  pen.setTransform(camera.scale, 0, 0, camera.scale, camera.left, camera.top);
  paintCells(pen, board, cells, inks, camera.scale);
  pen.resetTransform();
  overlay();
  pen.restore();
}

/** Wipes the pixels around the changes, keeps the pen within them, and returns the cells that reach into them. */
function clear(pen, board, camera, changes) {
  const boxes = changes ? boxesAround(changes, board, camera) : [[0, 0, camera.width, camera.height]];
  const cells = new Set();
  const slack = board.maze.look.wall;
  pen.beginPath();
  for (const [x, y, width, height] of boxes) {
    pen.clearRect(x, y, width, height);
    pen.rect(x, y, width, height);
    const [left, top, right, bottom] = [...camera.pointAt(x, y), ...camera.pointAt(x + width, y + height)];
    const reach = [left - slack, top - slack, right + slack, bottom + slack];
    board.grid.eachIn(reach, (cell) => board.ways[cell] && cells.add(cell));
  }
  pen.clip();
  return cells;
}

function boxesAround(cells, { grid, maze }, camera) {
  const reach = Math.ceil((grid.reach + maze.look.wall / 2) * camera.scale) + 1;
  return [...new Set(cells)].map((cell) => {
    const [x, y] = camera.pixelAt(grid.x(cell), grid.y(cell));
    return [Math.round(x) - reach, Math.round(y) - reach, 2 * reach, 2 * reach];
  });
}

function paintCells(pen, board, cells, inks, scale) {
  const { look, unit } = board.maze;
  paintFloors(pen, board, cells, inks, scale);
  let wall = Math.max(1, look.wall * scale);
  if (board.grid.name === "square" && unit === "cells") {
    wall = Math.round(wall);
    pen.translate((wall % 2) / 2 / scale, (wall % 2) / 2 / scale);
  }
  if (!look.fillsRoute) paintTrails(pen, board, cells, inks, unit === "cells" ? 1 - wall / scale : 1);
  if (unit === "cells") paintWalls(pen, board, cells, inks, wall / scale);
  if (look.outlined) paintOutlines(pen, board, cells, inks, scale);
  if (look.arrows && board.isFinished) {
    Object.assign(pen, { strokeStyle: inks.wall, lineWidth: Math.max(0.09, 1 / scale), lineCap: "round" });
    pen.stroke(new Path2D(look.arrows));
  }
}

/** The flat colour of a cell, as one of `inks`. */
export function floorOf(board, cell, inks) {
  const { fillsRoute, tints } = board.maze.look;
  if (board.ways[cell] === WALL) return inks.wall;
  if (fillsRoute && board.trail[cell]) return inks.route;
  if (board.ink[cell] === ROCK) return inks.rock;
  if (board.ink[cell] === NOTED) return inks.noted;
  return tints ? inks.tints[tints.labels[cell]] : inks.floor;
}

function paintFloors(pen, board, cells, inks, scale) {
  const { grid } = board;
  let color;
  pen.lineWidth = 1 / scale;
  for (const cell of cells) {
    const next = floorOf(board, cell, inks);
    if (next !== color) pen.fillStyle = pen.strokeStyle = color = next;
    if (grid.name === "square") {
      pen.fillRect(grid.x(cell) - 0.5, grid.y(cell) - 0.5, 1, 1);
      continue;
    }
    pen.beginPath();
    grid.traceCell(pen, cell);
    pen.fill();
    pen.stroke(); // or hairlines would show between the cells
  }
}

function strokeAll(pen, [...cells], style, trace) {
  Object.assign(pen, { lineJoin: "round", lineCap: "round" }, style);
  for (let first = 0; first < cells.length; first += BATCH) {
    pen.beginPath();
    for (const cell of cells.slice(first, first + BATCH)) trace(cell);
    pen.stroke();
  }
}

function paintTrails(pen, board, cells, inks, corridor) {
  const { grid, trail, faded } = board;
  const { outlined, blocks } = board.maze.look;
  const style = outlined ? { lineWidth: corridor, lineCap: "butt" } : { lineWidth: corridor * (blocks ? 0.55 : 0.36) };
  // A turn is rounded, and a dead end branches off the trail that goes on.
  const trace = (cell, ways, trunk) => {
    const [first, ...others] = WAY_LISTS[ways];
    if (outlined) return traceTiles(pen, grid, cell, ways, corridor);
    if (trunk !== undefined || !others.length) grid.traceTurn(pen, cell, first, trunk);
    for (const way of others) grid.traceTurn(pen, cell, way, trunk ?? first);
  };
  const [left, kept] = [faded, trail].map((bits) => [...cells].filter((cell) => bits[cell]));
  strokeAll(pen, left, { ...style, strokeStyle: inks.faded }, (cell) =>
    trace(cell, faded[cell], WAY_LISTS[trail[cell]][0]),
  );
  strokeAll(pen, kept, { ...style, strokeStyle: inks.route }, (cell) => trace(cell, trail[cell]));
}

function traceTiles(pen, grid, cell, ways, width) {
  const [x, y] = [grid.x(cell), grid.y(cell)];
  for (const way of WAY_LISTS[ways]) {
    const [right, down] = [grid.gate(cell, way)[0] - x, grid.gate(cell, way)[1] - y];
    pen.moveTo(x - right * width, y - down * width);
    pen.lineTo(x + right * 1.1, y + down * 1.1);
  }
}

/** Visits the walls of a cell, but for those that another of `cells` will visit. */
function eachWall({ grid, ways }, cells, cell, visit) {
  for (let way = 0; way < grid.ways; way++) {
    if (has(ways[cell], way)) continue;
    const beyond = grid.neighbor(cell, way);
    if (beyond > cell || !cells.has(beyond)) visit(way);
  }
}

function paintWalls(pen, board, cells, inks, width) {
  const { grid } = board;
  const isSquare = grid.name === "square";
  const style = { strokeStyle: inks.wall, lineWidth: width, lineCap: isSquare ? "square" : "round" };
  strokeAll(pen, cells, style, (cell) => eachWall(board, cells, cell, (way) => grid.traceSide(pen, cell, way)));
  if (!isSquare || (board.isFinished && !board.maze.look.blocks)) return;
  pen.fillStyle = inks.wall;
  for (const cell of cells) pen.fillRect(grid.x(cell) + 0.5 - width / 2, grid.y(cell) + 0.5 - width / 2, width, width);
}

/** The classic theme's frame within each tile of wall. */
function paintOutlines(pen, board, cells, inks, scale) {
  const { grid } = board;
  const isTiles = board.maze.unit !== "cells";
  const side = isTiles ? 0.8 : 0.4;
  const frame = (x, y) => pen.rect(x - side / 2, y - side / 2, side, side);
  const style = { strokeStyle: inks.outline, lineWidth: Math.max(side / 12, 0.6 / scale), lineJoin: "miter" };
  strokeAll(pen, cells, style, (cell) => {
    const [x, y] = [grid.x(cell), grid.y(cell)];
    if (isTiles) return board.ways[cell] === WALL && frame(x, y);
    for (const corner of grid.kinds[0].corners) frame(x + corner[0], y + corner[1]);
    eachWall(board, cells, cell, (way) => frame(...grid.gate(cell, way)));
  });
}
