// Controls that show one setting and change it.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { titled } from "../lib/words.js";

export const section = (title, ...content) => h("section.group", h("h2", title), ...content);
export const row = (...content) => h(".row", ...content);
export const aside = (text) => h("p.aside", text);

export function fold(title, ...content) {
  return h("details.group.fold", h("summary", h("h2", title), icon("forward")), h(".folded", ...content));
}

export function button(iconName, label, onclick, kind = "") {
  return h(`button.button${kind}`, { type: "button", onclick }, icon(iconName), h("span", label));
}

export function iconButton(iconName, label, onclick, kind = "") {
  return h(`button.round${kind}`, { type: "button", onclick, title: label, "aria-label": label }, icon(iconName));
}

/** Its content shows only while `applies` is true. */
export function when(settings, applies, ...content) {
  const element = h(".when", ...content);
  settings.watch(() => {
    element.hidden = !applies();
  });
  return element;
}

/** Options with a `value`, a `label` and perhaps a `picture`, of which one is chosen. */
export function choice(settings, key, label, options, { kind = "segments", allows, current, choose } = {}) {
  const items = options.map((option) => {
    const onchange = () => (choose ? choose(option.value) : settings.set({ [key]: option.value }));
    const input = h("input", { type: "radio", name: key, value: option.value, onchange });
    settings.watch(() => {
      input.checked = (current ? current() : settings.get(key)) === option.value;
      input.disabled = allows ? !allows(option) : false;
    });
    return h("label", { title: option.summary }, input, option.picture, h("span", option.label));
  });
  return h(`.${kind}`, { role: "radiogroup", "aria-label": label }, items);
}

export const named = (names) => names.map((value) => ({ value, label: titled(value) }));

export function select(settings, key, label, options) {
  const items = options.map((option) => h("option", { value: option.value, title: option.summary }, option.label));
  return labelled(label, bound(settings, key, h("select", items), "change"));
}

export function text(settings, key, label, attributes = {}, event = "change") {
  const input = h("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes });
  return labelled(label, bound(settings, key, input, event));
}

export function number(settings, key, label, attributes = {}) {
  return text(settings, key, label, { type: "number", placeholder: "auto", ...attributes });
}

export function toggle(settings, key, label) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    onchange: () => settings.set({ [key]: input.checked }),
  });
  settings.watch(() => {
    input.checked = Boolean(settings.get(key));
  });
  return h("label.toggle", h("span", label), input);
}

/** A range whose `usual` value is left out of the settings. `says` puts a value in words. */
export function slider(settings, key, label, { usual, says = String, ...range }) {
  const oninput = () => settings.set({ [key]: Number(input.value) === usual ? "" : input.value });
  const input = h("input", { type: "range", "aria-label": label, ...range, oninput });
  const output = h("span.value");
  settings.watch(() => {
    input.value = settings.get(key) || usual;
    output.textContent = says(Number(settings.get(key) || usual));
    input.setAttribute("aria-valuetext", output.textContent);
  });
  return h("label.field", h("span", label, output), input);
}

export function color(settings, key, label, usual) {
  const input = h("input", { type: "color", oninput: () => settings.set({ [key]: input.value }) });
  settings.watch(() => {
    input.value = settings.get(key) || usual();
  });
  return h("label.color", input, h("span", label));
}

export const labelled = (label, control) => h("label.field", h("span", label), control);

function bound(settings, key, control, event) {
  control.addEventListener(event, () => settings.set({ [key]: control.value }));
  const show = () => {
    control.value = settings.get(key);
  };
  control.addEventListener("blur", show);
  settings.watch(() => control.matches(":focus") || show());
  return control;
}
