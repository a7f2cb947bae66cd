// Keys and drags, turned into a player's moves.

import { isForControl } from "../../lib/dom.js";

// By the place of the key, so that it works on any layout. The four slanting ones are for hexagons, triangles and rings.
const DIRECTIONS = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  KeyW: [0, -1],
  KeyD: [1, 0],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
};
const GRASP = 48; // CSS pixels from the player within which a drag is a walk, where it could also be a pan

export function steerByKeys(signal, push, hint) {
  function onKey(event) {
    const isOnSwitch =
      event.target.matches("[type=checkbox]") || (event.target.matches("[type=radio]") && event.code.startsWith("Key"));
    if (isForControl(event) && !isOnSwitch) return;
    if (event.code === "KeyH") return hint();
    if (!Object.hasOwn(DIRECTIONS, event.code)) return;
    event.preventDefault();
    push(DIRECTIONS[event.code]);
  }
  addEventListener("keydown", onKey, { signal });
}

export function steerByDrag(view, game) {
  view.onGrab = (point) => {
    const { board, camera } = view;
    const { here } = game();
    const gap = Math.hypot(board.grid.x(here) - point[0], board.grid.y(here) - point[1]);
    const isNear = gap < 1.5 || gap * camera.scale < GRASP * camera.density;
    return isNear || camera.zoom === 1 ? (to) => game().pull(to) : null;
  };
  view.onTap = (point) => game().pull(point);
}

/** Brings the player back to the middle of a zoomed view before it reaches the edge. */
export function keepInSight(view, cell) {
  const { board, camera } = view;
  const point = [board.grid.x(cell), board.grid.y(cell)];
  const [x, y] = camera.pixelAt(...point);
  const past = (pixel, room) => pixel - Math.min(0.8 * room, Math.max(0.2 * room, pixel));
  const [right, down] = [past(x, camera.width), past(y, camera.height)];
  if (camera.zoom > 1 && (right || down)) view.steer(() => camera.panBy(-right, -down));
}
