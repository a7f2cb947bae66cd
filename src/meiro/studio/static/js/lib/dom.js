// Every element is built here, and every string goes in as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("button.primary", { onclick }, "Go")`. An attribute or a child that is false or null is left out. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag || "div"), classes, content);
}

export function svg(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS(SVG, tag), classes, content);
}

function fill(element, classes, content) {
  if (classes.length) element.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...content.flat(Number.POSITIVE_INFINITY).filter((child) => child || child === 0));
  return element;
}

/** Sets an element's text only if it differs, which spares the layout in an animation. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const isNarrow = () => matchMedia("(max-width: 860px)").matches;
export const clamp = (number, least, most) => Math.min(most, Math.max(least, number));

/** Whether a key press belongs to the control that has the focus, and so is no shortcut. */
export function isForControl(event) {
  const takesKeys = event.key === " " ? "input, textarea, select, button, summary, a" : "input, textarea, select";
  return event.altKey || event.ctrlKey || event.metaKey || event.target.matches(takesKeys);
}

/** Calls `tick` with the seconds since the last frame, until it returns false or `signal` is aborted. */
export function everyFrame(signal, tick) {
  let last;
  requestAnimationFrame(function frame(now) {
    const seconds = Math.min(0.1, (now - (last ?? now)) / 1000); // a hidden tab does not catch up
    last = now;
    if (!signal.aborted && tick(seconds) !== false) requestAnimationFrame(frame);
  });
}
