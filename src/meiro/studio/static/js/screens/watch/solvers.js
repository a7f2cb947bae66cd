import { h } from "../../lib/dom.js";
import { titled } from "../../lib/words.js";

const [FEWEST, MOST] = [2, 4];
const USUAL_RIVALS = ["left-hand", "right-hand", "astar", "dead-end-filling"];

export const solversOf = (settings) => settings.get("solver").split(",");

/** One solver, or in a race two to four. */
export function solverPicker(settings, menu) {
  const chosen = () => solversOf(settings);
  const isRace = () => chosen().length > 1;
  const choose = (names) => settings.set({ solver: [...new Set(names)].slice(0, MOST).join() });

  const chips = menu.solvers.map(({ name, summary }) => {
    const input = h("input", { name: "solver", value: name });
    input.addEventListener("change", () => {
      if (!isRace()) choose([name]);
      else choose(input.checked ? [...chosen().slice(1 - MOST), name] : chosen().filter((other) => other !== name));
    });
    settings.watch(() => {
      input.type = isRace() ? "checkbox" : "radio";
      input.checked = chosen().includes(name);
    });
    return h("label", { title: summary }, input, h("span", titled(name)));
  });

  const race = h("input", { type: "checkbox", role: "switch" });
  race.addEventListener("change", () => choose(race.checked ? [...chosen(), ...USUAL_RIVALS] : chosen().slice(0, 1)));
  settings.watch(() => {
    race.checked = chosen().length >= FEWEST;
  });
  return [
    h(".chips", { role: "group", "aria-label": "Solver" }, chips),
    h("label.toggle", h("span", "Race two to four of them"), race),
  ];
}
