import { h, isForControl, write } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { figure } from "../../lib/words.js";
import { iconButton } from "../../ui/fields.js";
import { SLOWEST } from "./projector.js";

const FASTEST = 50_000; // steps a second; one notch more is instant
const NOTCHES = 50;

/** Pause, step, scrub and speed. */
export function transport(projector, settings, signal) {
  const play = iconButton("pause", "Pause", () => projector.toggle(), ".primary");
  const scrubber = h("input.scrubber", { type: "range", min: 0, "aria-label": "Position" });
  scrubber.addEventListener("input", () => projector.step(scrubber.valueAsNumber - projector.position));

  projector.listen(() => {
    const { position, building, length, isPlaying } = projector;
    if (scrubber.max !== String(length)) scrubber.max = length;
    scrubber.value = position;
    scrubber.style.setProperty("--built", `${(100 * building) / length}%`);
    const label = isPlaying ? "Pause" : "Go on";
    if (play.title === label) return;
    play.title = play.ariaLabel = label;
    play.replaceChildren(icon(isPlaying ? "pause" : "play"));
  });

  function onKey(event) {
    const actions = {
      " ": () => projector.toggle(),
      ArrowLeft: () => projector.step(-1),
      ArrowRight: () => projector.step(1),
      n: projector.next,
    };
    if (isForControl(event) || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  }
  addEventListener("keydown", onKey, { signal });

  const back = iconButton("back", "Step back", () => projector.step(-1));
  const forward = iconButton("forward", "Step forward", () => projector.step(1));
  const buttons = h(".keys", back, play, forward, iconButton("next", "Next maze", projector.next));
  return h(".transport", buttons, scrubber, speedDial(projector, settings));
}

function speedDial(projector, settings) {
  const ratio = FASTEST / SLOWEST;
  const dial = h("input", { type: "range", min: 0, max: NOTCHES + 1, "aria-label": "Speed" });
  const words = h("span.value");
  let shown;
  dial.addEventListener("input", () => {
    const speed = SLOWEST * ratio ** (dial.value / NOTCHES);
    settings.set({ speed: dial.value > NOTCHES ? "instant" : Number(speed.toPrecision(3)) });
  });
  function refresh() {
    const { speed } = projector;
    if (speed === shown) return;
    shown = speed;
    dial.value = Math.min(NOTCHES + 1, (NOTCHES * Math.log(speed / SLOWEST)) / Math.log(ratio));
    write(words, inWords(speed));
    dial.setAttribute("aria-valuetext", words.textContent);
  }
  settings.watch(refresh);
  projector.listen(refresh);
  return h("label.speed", words, dial);
}

function inWords(speed) {
  if (speed === Number.POSITIVE_INFINITY) return "instant";
  return speed < 20 ? `${Math.round(1000 / speed)} ms a step` : `${figure(Number(speed.toPrecision(2)))} steps/s`;
}
