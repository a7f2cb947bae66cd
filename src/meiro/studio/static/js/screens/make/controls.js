import { h, svg } from "../../lib/dom.js";
import { titled } from "../../lib/words.js";
import {
  aside,
  button,
  choice,
  color,
  fold,
  labelled,
  named,
  number,
  row,
  section,
  slider,
  text,
  toggle,
  when,
} from "../../ui/fields.js";
import { catchFiles, fileField } from "../../ui/files.js";
import {
  difficultyPicker,
  endsPicker,
  entry,
  gridPicker,
  methodPicker,
  seedPicker,
  steering,
  themePicker,
} from "../../ui/pickers.js";
import { COLORS, hasBlocks, hidesPicture, isSquare, methodOf, styleOf, USUAL_WORDS } from "./order.js";

const FRAME = "M6 1h19v24h-1M20 25H1V1h1";
const HEART = "M13 24C4 17 1 13 1 8.5 1 2 10 0 13 7c3-7 12-5 12 1.5C25 13 22 17 13 24Z";
const KINDS = [
  ["plain", "Plain", `${FRAME}M7 1v6h6M1 13h6v6M13 13h6V7M13 13v12M19 19h6`],
  ["shape", "In a shape", `${HEART}M13 7v4H6V7M17 11V7h4M21 11v4h-8v4M4 15h5`],
  ["picture", "Hidden picture", FRAME, "M7 7h4v2h4V7h4v2h2v5h-2v2h-2v2h-2v2h-4v-2H9v-2H7v-2H5V9h2Z"],
];

export function makeControls(screen, sizes) {
  const { settings, menu } = screen;
  const is = (kind) => () => settings.get("kind") === kind;
  const generating = (...content) => when(settings, () => !hidesPicture(settings), ...content);
  const percent = (share) => (share ? `${Math.round(100 * share)}% of dead ends opened` : "no loops");
  const braid = slider(settings, "braid", "Braid", { min: 0, max: 1, step: 0.05, usual: 0, says: percent });
  const grids = gridPicker(settings, menu, { allows: (grid) => grid.name !== "polar" || !is("shape")() });
  const difficulty = difficultyPicker(settings, menu, (level) =>
    settings.set({ difficulty: level, ...(level && { width: "", height: "" }) }),
  );
  return [
    section(
      "Kind of maze",
      kindPicker(settings),
      when(settings, () => !is("plain")(), inkControls(screen)),
    ),
    section(
      "Grid and size",
      generating(grids),
      sizes,
      when(settings, is("picture"), number(settings, "margin", "Margin, in cells", { min: 0 })),
    ),
    generating(section("Difficulty", difficulty)),
    section("Method", methodControls(settings, menu)),
    generating(
      fold(
        "Texture",
        steering(settings, () => methodOf(settings, menu)),
        braid,
      ),
    ),
    fold("Start and goal", endsPicker(settings, menu)),
    fold("Look", lookControls(settings, menu)),
    fold("Size of downloads", downloadControls(settings)),
    h(".group", seedPicker(settings)),
  ];
}

/** A picture chooses its own size, and a plain maze goes back to the usual one. */
function changeOfKind(settings, kind) {
  const size = kind === "plain" ? { width: 30, height: 20 } : { width: "", height: "" };
  const grid = kind === "plain" || settings.get("grid") === "polar" ? { grid: "" } : {};
  return { kind, ...size, ...grid, start: "", goal: "", algorithm: "" };
}

function kindPicker(settings) {
  const options = KINDS.map(([value, label, lines, fill]) => {
    const paths = [svg("path", { d: lines }), fill && svg("path.filled", { d: fill })];
    return { value, label, picture: svg("svg.sample", { viewBox: "0 0 26 26", "aria-hidden": "true" }, paths) };
  });
  const choose = (kind) => settings.set(changeOfKind(settings, kind));
  return choice(settings, "kind", "Kind of maze", options, { kind: "cards.kinds", choose });
}

function inkControls(screen) {
  const { settings, signal } = screen;
  const hasImage = () => Boolean(settings.get("image"));
  const also = () => (settings.get("kind") === "plain" ? changeOfKind(settings, "shape") : {});
  const image = fileField(screen, "image", "or drop a picture", { accept: "image/*", also });
  catchFiles(signal, image.take);
  const words = h(
    "textarea.words",
    { rows: 1, placeholder: USUAL_WORDS, maxlength: 200, spellcheck: "false" },
    settings.get("text"),
  );
  words.addEventListener("input", () => settings.set({ text: words.value }));
  const threshold = number(settings, "threshold", "Threshold: what is darker is the picture", {
    min: 0,
    max: 255,
    step: "any",
  });
  const font = fileField(screen, "font", "Use a font of your own", { accept: ".ttf,.otf,.ttc" });
  const colorize = when(
    settings,
    () => settings.get("kind") === "shape",
    toggle(settings, "colorize", "Keep its colours"),
  );
  return [
    when(settings, () => !hasImage(), labelled("Type a word", words)),
    image,
    when(settings, hasImage, threshold, colorize),
    when(settings, () => !hasImage(), font),
    toggle(settings, "invert", "Invert: swap it with its background"),
  ];
}

function methodControls(settings, menu) {
  const method = () => methodOf(settings, menu);
  const summary = aside("");
  settings.watch(() => {
    const unchosen = hidesPicture(settings)
      ? "Without a method, the picture is camouflaged until it is solved."
      : "The difficulty chooses.";
    summary.textContent = method()?.summary ?? unchosen;
  });
  const isOptional = () => settings.get("algorithm") && (hidesPicture(settings) || settings.get("difficulty"));
  return [
    methodPicker(settings, menu, { isSquare: () => isSquare(settings), current: () => method()?.name }),
    summary,
    when(
      settings,
      isOptional,
      button("close", "Choose no method", () => settings.set({ algorithm: "" })),
    ),
  ];
}

function lookControls(settings, menu) {
  const theme = () => entry(menu.themes, settings.get("theme")) ?? menu.themes[0];
  const colors = Object.entries(COLORS).map(([key, role]) => color(settings, key, titled(role), () => theme()[role]));
  const unset = Object.fromEntries(Object.keys(COLORS).map((key) => [key, ""]));
  const hasOwn = () => Object.keys(COLORS).some((key) => settings.get(key));
  return [
    themePicker(settings, menu, false),
    when(
      settings,
      () => isSquare(settings),
      choice(settings, "style", "Style", named(menu.styles), { current: () => styleOf(settings) }),
    ),
    h(".colors", colors),
    when(
      settings,
      hasOwn,
      button("again", "The theme's own colours", () => settings.set(unset)),
    ),
    toggle(settings, "heatmap", "Heat map of the distance from the start"),
  ];
}

function downloadControls(settings) {
  const wallWidth = when(
    settings,
    () => !hasBlocks(settings),
    text(settings, "wall_width", "Wall width", { placeholder: "2 or 1pt" }),
  );
  return [
    row(text(settings, "cell_size", "Cell size", { placeholder: "24 or 5mm" }), wallWidth),
    row(
      number(settings, "dpi", "DPI", { min: 1 }),
      text(settings, "page", "Page of a PDF", { placeholder: "A4 or Letter" }),
    ),
    when(settings, () => isSquare(settings), number(settings, "corridor", "Corridors of a map, in tiles", { min: 1 })),
  ];
}
