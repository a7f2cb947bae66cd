import { clamp, everyFrame, prefersStill } from "../lib/dom.js";

/** Plays a reel once through in a few seconds, or shows its end at once. It stops when the view shows another board. */
export function unroll(view, reel, signal, animated = true) {
  const seconds = clamp(Math.sqrt(reel.length) / 9, 1, 5);
  let share = animated && !prefersStill() ? 0 : 1;
  const show = () => {
    reel.seek(Math.round(share * reel.length));
    view.paint();
  };
  show();
  everyFrame(signal, (elapsed) => {
    if (view.board !== reel.board || share >= 1) return false;
    share += elapsed / seconds;
    show();
  });
}
