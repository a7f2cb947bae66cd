const ROLES = ["floor", "wall", "route", "start", "goal", "walker", "trail", "noted"];

const channels = (color) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
const hex = (values) => `#${[...values].map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

export function mix(one, other, share) {
  const far = channels(other);
  return hex(channels(one).map((near, index) => near + (far[index] - near) * share));
}

/** A colour as one item of an `ImageData` that is read as 32-bit numbers. */
export const pixelOf = (color) => new Uint32Array(new Uint8Array([...channels(color), 255]).buffer)[0];

/** The colours to draw in: those of the maze's theme, or else the page's own, which follow light and dark. */
export function inksFor(look, themed) {
  const inks = themed ? { ...look.colors } : pageInks();
  inks.rock = mix(inks.floor, inks.wall, 0.16);
  inks.faded = look.outlined ? inks.trail : mix(inks.floor, inks.trail, 0.55);
  const palette = look.tints?.palette ?? [];
  inks.tints = Array.from({ length: palette.length / 3 }, (_, label) =>
    hex(palette.subarray(3 * label, 3 * label + 3)),
  );
  return inks;
}

function pageInks() {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(ROLES.map((role) => [role, style.getPropertyValue(`--maze-${role}`).trim()]));
}
