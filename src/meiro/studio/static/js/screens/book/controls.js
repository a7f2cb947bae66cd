import { h } from "../../lib/dom.js";
import { titled } from "../../lib/words.js";
import { aside, choice, fold, labelled, named, number, row, section, select, text } from "../../ui/fields.js";
import { fileField } from "../../ui/files.js";
import { gridMixer, seedPicker } from "../../ui/pickers.js";

const SINGLE = [
  "seed",
  "count",
  "page",
  "title",
  "subtitle",
  "author",
  "font",
  "ages",
  "difficulty",
  "width",
  "height",
  "algorithm",
  "grid",
  "per_page",
  "answers_per_page",
  "start_picture",
  "goal_picture",
];
const LISTS = ["shape", "shape_text", "picture", "picture_text"];
const PAGES = ["A4", "A5", "Letter", "6x9in", "8x10in"];

/** The keywords of `meiro.book`. */
export function bookOf(settings) {
  const items = (key) =>
    settings
      .get(key)
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  return { ...settings.pick(...SINGLE), ...Object.fromEntries(LISTS.map((key) => [key, items(key)])) };
}

export function bookControls(screen) {
  const { settings, menu } = screen;
  const any = { value: "", label: "Any" };
  const ages = menu.ages.map((value) => ({ value, label: titled(value).replace(" ", "–") }));
  const counts = (key, label, values) => {
    const options = values.map((value) => ({ value: String(value), label: value || "None" }));
    return h(".field", h("span", label), choice(settings, key, label, options));
  };
  const page = text(settings, "page", "Page", { list: "pages" });
  const pages = h(
    "datalist",
    { id: "pages" },
    PAGES.map((value) => h("option", { value })),
  );
  const picture = (key, prompt, many) => fileField(screen, key, prompt, { accept: "image/*", many });
  const words = (key, label) => text(settings, key, label, { placeholder: "CAT, DOG" });
  return [
    section(
      "Title page",
      titleField(settings),
      row(text(settings, "subtitle", "Subtitle"), text(settings, "author", "Author")),
    ),
    section("For ages", choice(settings, "ages", "Ages", [any, ...ages])),
    section("Grids to mix", gridMixer(settings, menu)),
    section(
      "Pages",
      row(number(settings, "count", "Mazes", { min: 1, placeholder: menu.bookCount }), page, pages),
      counts("per_page", "Mazes on a page", menu.perPage),
      counts("answers_per_page", "Answers on a page", menu.answersPerPage),
    ),
    fold(
      "Shapes and hidden pictures",
      words("shape_text", "Mazes shaped like these words"),
      picture("shape", "or like these pictures", true),
      words("picture_text", "Mazes that hide these words"),
      picture("picture", "or these pictures", true),
    ),
    fold(
      "Difficulty, size and method",
      select(settings, "difficulty", "Difficulty", [any, ...levelRanges(menu.difficulties)]),
      row(number(settings, "width", "Width", { min: 2 }), number(settings, "height", "Height", { min: 2 })),
      aside("Without a size, the mazes grow from page to page."),
      select(settings, "algorithm", "Method", [any, ...named(menu.algorithms.map((method) => method.name))]),
    ),
    fold(
      "Your own marks and font",
      picture("start_picture", "A picture for the start"),
      picture("goal_picture", "A picture for the finish"),
      fileField(screen, "font", "A font, as Japanese titles need", { accept: ".ttf,.otf,.ttc" }),
    ),
    h(".group", seedPicker(settings)),
  ];
}

/** Typing a title turns to the page that shows it. */
function titleField(settings) {
  const input = h("input.words", { type: "text", placeholder: "Mazes", maxlength: 200, value: settings.get("title") });
  input.addEventListener("input", () => settings.set({ title: input.value, spread: "" }));
  return labelled("Title", input);
}

function levelRanges(levels) {
  const range = (first, last) => ({ value: `${first}-${last}`, label: `${titled(first)} to ${last}` });
  return [
    ...named(levels),
    ...levels.flatMap((first, index) => levels.slice(index + 1).map((last) => range(first, last))),
  ];
}
