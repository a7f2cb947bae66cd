import { addressOf } from "../lib/settings.js";
import { button } from "./fields.js";

/** Takes the maze of the order that `current` gives to the Play screen. */
export function playButton(current) {
  return button("flag", "Play", () => {
    const order = current();
    if (order) location.hash = addressOf("play", order);
  });
}
