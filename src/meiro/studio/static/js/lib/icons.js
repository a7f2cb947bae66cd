import { svg } from "./dom.js";

// Strokes in a box of 24 by 24.
const ICONS = {
  watch: "M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7-10-7-10-7ZM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  make: "M9 3h12v18h-1M15 21H3V3h1M3 9h6v6M15 3v6M21 15h-6v6",
  draw: "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8Z",
  flag: "M6 21V4M6 4h13l-3 4.5 3 4.5H6",
  book: "M12 6c-2-2-6-2-9-2v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v14",
  play: "M8 5v14l11-7Z",
  pause: "M8.5 5v14M15.5 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  next: "M5 6v12l9-6ZM18 6v12",
  dice: "M4 7a3 3 0 0 1 3-3h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3ZM8.5 8.5h.2M12 12h.2M15.5 15.5h.2",
  route: "M4 4v5a3 3 0 0 0 3 3h10a3 3 0 0 1 3 3v5",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 10l5-5 5 5M5 20h14",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6 6 18",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  outline: "M4 9h5V4h6v5h5v6h-5v5H9v-5H4Z",
  wall: "M4 19v-7h8V5h8",
  erase: "M20 20H8l-5-5L14 4l7 7-9 9M8.5 9.5l7 7",
  start: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Z",
  again: "M4 4v6h6M4.5 10a8 8 0 1 1 0 5",
  shade: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 3v18M12 8h8M12 12h9M12 16h8",
  link: "M10 14l4-4M8.5 11 6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0 0 13.5 6L11 8.5",
  check: "M5 12.5l4.5 4.5L19 7",
};

export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}
