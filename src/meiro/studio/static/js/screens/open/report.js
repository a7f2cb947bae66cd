import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { figure, titled } from "../../lib/words.js";

const VERDICTS = { solvable: "No route", closed: "Not closed", perfect: "Not perfect" };
const TOLD_ELSEWHERE = ["grid", "unit", "width", "height", "start", "goals", "levels", "format", "read_as", "notes"];

/** The figures of `meiro check`. */
export function reportCard(report) {
  const isShown = (name) => report[name] !== null;
  const verdicts = Object.entries(VERDICTS)
    .filter(([name]) => isShown(name))
    .map(([name, denial]) =>
      h(report[name] ? "li.yes" : "li", icon(report[name] ? "check" : "close"), report[name] ? titled(name) : denial),
    );
  const figures = Object.entries(report)
    .filter(([name]) => isShown(name) && !(name in VERDICTS) && !TOLD_ELSEWHERE.includes(name))
    .map(([name, value]) =>
      h("div", h("dt", titled(name)), h("dd", typeof value === "number" ? figure(value) : titled(String(value)))),
    );
  return [h("ul.verdicts", verdicts), h("dl.figures", figures)];
}
