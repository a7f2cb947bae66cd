// Files that come in, by drop, paste or dialog, and those that go out.

import { upload } from "../lib/api.js";
import { h, write } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { keptFile } from "../lib/kept.js";
import { iconButton } from "./fields.js";

/** Gives `take` each file that is dropped or pasted anywhere on the page. */
export function catchFiles(signal, take) {
  const mark = (isOver) => document.body.classList.toggle("dropping", isOver);
  const receive = (event, files) => {
    mark(false);
    if (!files.length) return;
    event.preventDefault();
    take(files[0]);
  };
  const hover = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    mark(true);
  };
  addEventListener("dragover", hover, { signal });
  addEventListener("dragleave", () => mark(false), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer.files), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData.files), { signal });
}

/**
 * A place to choose a file, or `many`. The setting holds the keys of their uploads, with commas between them.
 * `also` gives the settings to change with it.
 */
export function fileField({ settings, stage, menu }, key, prompt, { accept, many, also = () => ({}) } = {}) {
  const take = (...files) =>
    stage.attempt(async () => {
      const keys = await Promise.all(files.map((file) => upload(file, menu.maxUpload)));
      settings.set({ ...also(), [key]: keys.join() });
    });
  const onchange = () => {
    if (input.files.length) take(...input.files);
    input.value = "";
  };
  const input = h("input", { type: "file", accept, multiple: many, "aria-label": prompt, onchange });
  const name = h("span");
  const remove = iconButton("close", "Remove the file", () => settings.set({ [key]: "" }));
  settings.follow(
    () => settings.get(key),
    async (chosen) => {
      remove.hidden = !chosen;
      const files = await Promise.all(chosen.split(",").map(keptFile));
      if (chosen === settings.get(key)) write(name, files.flatMap((file) => file?.name ?? []).join(", ") || prompt);
    },
  );
  return Object.assign(h(".file", h("label", input, icon("upload"), name), remove), { take });
}

export function saveFile(bytes, name) {
  const href = URL.createObjectURL(new Blob([bytes]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
