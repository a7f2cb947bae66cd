import { ask } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Preview } from "../lib/preview.js";
import { newSeed } from "../lib/settings.js";
import { figure } from "../lib/words.js";
import { button, iconButton } from "../ui/fields.js";
import { saveFile } from "../ui/files.js";
import { bookControls, bookOf } from "./book/controls.js";

export function bookScreen(screen) {
  const { settings, stage, signal } = screen;
  settings.begin({ per_page: "1", answers_per_page: "6", page: "A4" }, { seed: newSeed() });
  const spread = h(".spread");
  const turnTo = (number) => settings.set({ spread: number || "" });
  const back = iconButton("back", "Turn back", () => turnTo(shown.spread - 1));
  const forward = iconButton("forward", "Turn over", () => turnTo(shown.spread + 1));
  const answers = button("route", "Answers", () => turnTo(shown.answers));
  const leaves = h("input.leaves", {
    type: "range",
    min: 0,
    "aria-label": "Pages",
    oninput: () => turnTo(leaves.value),
  });
  let shown = { spread: 0, answers: 0 };

  async function show(book) {
    const pages = await Promise.all(book.pages.map(pageImage));
    shown = book;
    spread.replaceChildren(...pages);
    spread.style.setProperty("--page", pages[0].naturalWidth / pages[0].naturalHeight);
    const numbers = book.pages.map((page) => page.number).join(" and ");
    const here = `${pages.length > 1 ? "These are pages" : "This is page"} ${numbers}`;
    stage.caption(settings.get("title") || "A book of mazes", `${here} of ${figure(book.pageCount)}, ready to print.`);
    leaves.max = book.spreads - 1;
    if (!leaves.matches(":active")) leaves.value = book.spread;
    [back.disabled, forward.disabled] = [book.spread === 0, book.spread === book.spreads - 1];
    answers.disabled = book.answers === null;
  }

  const preview = new Preview("spread", stage, signal, show);
  settings.follow(
    () => ({ book: bookOf(settings), ...settings.pick("spread") }),
    (question) => preview.ask(question),
  );

  const download = () =>
    stage.attempt(async () => {
      const book = bookOf(settings);
      saveFile((await ask("pdf", { book })).file, `mazes-${book.seed}.pdf`);
    });
  stage.caption("A book of mazes", "");
  stage.floor.append(spread);
  stage.bar.append(back, leaves, forward, answers, button("download", "Download PDF", download, ".primary"));
  return bookControls(screen);
}

async function pageImage({ number, svg }) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = h("img", { src, alt: `Page ${number}` });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  return image;
}
