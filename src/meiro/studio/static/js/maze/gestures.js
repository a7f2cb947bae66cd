// Wheel, pinch and drag, turned into moves of a view's camera.

const TAP_SLOP = 5; // CSS pixels

/**
 * A view may have `onTap(point)`, and `onGrab(point)`, which claims a drag by returning the function that follows it.
 * Points are in the grid's own lengths.
 */
export function listenForGestures(view) {
  const { element, camera } = view;
  const fingers = new Map();
  let follower = null;
  let travel = 0;

  const pixelOf = (event) => {
    const box = element.getBoundingClientRect();
    return [(event.clientX - box.left) * camera.density, (event.clientY - box.top) * camera.density];
  };
  const pointOf = (event) => camera.pointAt(...pixelOf(event));

  function press(event) {
    if (!view.board || event.button > 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    travel = fingers.size > 1 ? Number.POSITIVE_INFINITY : 0;
    follower = fingers.size === 1 ? view.onGrab?.(pointOf(event)) : null;
  }

  function move(event) {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = pixelOf(event);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, to);
    travel += distance(from, to) / camera.density;
    if (follower) return follower(pointOf(event));
    view.steer(() => {
      if (other) camera.zoomBy(distance(to, other) / (distance(from, other) || 1), other);
      camera.panBy((to[0] - from[0]) / fingers.size, (to[1] - from[1]) / fingers.size);
    });
  }

  function lift(event) {
    if (fingers.delete(event.pointerId) && event.type === "pointerup" && travel < TAP_SLOP)
      view.onTap?.(pointOf(event));
  }

  function wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1) * (event.ctrlKey ? 5 : 1); // with Ctrl, it is a pinch
    view.steer(() => camera.zoomBy(Math.exp(-pixels / 400), pixelOf(event)));
  }

  function key(event) {
    const zoom = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 }[event.key];
    const pan =
      event.shiftKey && { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (event.ctrlKey || event.metaKey || (zoom === undefined && !pan)) return;
    event.preventDefault();
    event.stopPropagation();
    view.steer(() => (pan ? camera.panBy(...pan.map((way) => (way * camera.width) / 8)) : camera.zoomBy(zoom)));
  }

  element.addEventListener("pointerdown", press);
  element.addEventListener("pointermove", move);
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  element.addEventListener("wheel", wheel, { passive: false });
  element.addEventListener("keydown", key);
}

const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
