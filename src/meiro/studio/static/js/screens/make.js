import { isNarrow } from "../lib/dom.js";
import { Preview } from "../lib/preview.js";
import { newSeed } from "../lib/settings.js";
import { counted, sizeOf, titled } from "../lib/words.js";
import { Reel, routeRun } from "../maze/reel.js";
import { unroll } from "../maze/unrolling.js";
import { MazeView } from "../maze/view.js";
import { downloadMenu } from "../ui/downloads.js";
import { button } from "../ui/fields.js";
import { playButton } from "../ui/links.js";
import { sizePicker } from "../ui/pickers.js";
import { makeControls } from "./make/controls.js";
import { hidesPicture, lookOf, orderOf } from "./make/order.js";

export function makeScreen(screen) {
  const { settings, stage, menu, signal } = screen;
  const isFirstVisit = !Object.keys(settings.allBut("version")).length;
  const size = isNarrow() ? { width: 16, height: 16 } : { width: 30, height: 20 };
  settings.begin({ kind: "plain", grid: "square", theme: "paper" }, { ...(isFirstVisit && size), seed: newSeed() });

  const view = new MazeView(signal);
  const sizes = sizePicker(
    settings,
    () => (hidesPicture(settings) ? 400 : 1000),
    () => view.board?.grid,
  );
  const reveal = button("route", "Solution", () => settings.set({ solution: !settings.get("solution") }));
  let shown = {};

  function draw(animated) {
    const { maze } = shown;
    const isRevealed = Boolean(settings.get("solution"));
    reveal.setAttribute("aria-pressed", isRevealed);
    if (!maze) return;
    const board = view.show(maze, { themed: true, marks: false });
    unroll(view, new Reel(board, isRevealed ? routeRun(maze.route) : null), signal, animated);
  }

  function show(maze, { order }) {
    shown = { maze, order };
    const steps = maze.route ? ` · ${counted(maze.route.length - 1, "step")} from start to goal` : "";
    stage.caption(titleOf(order), `${sizeOf(maze)}${steps}`);
    stage.remark(...maze.notes, maze.failure);
    draw(false);
    sizes.refresh();
  }

  const preview = new Preview("show", stage, signal, show);
  settings.follow(
    () => ({ order: orderOf(settings, menu), look: lookOf(settings), solution: true }),
    (question) => preview.ask(question),
  );
  settings.follow(
    () => settings.get("solution"),
    () => draw(true),
  );

  const options = () => ({ ...lookOf(settings), ...settings.pick("solution", "page", "corridor") });
  stage.caption("Your maze", "");
  stage.floor.append(view.element);
  stage.zoomButtons(() => [view]);
  stage.bar.append(
    button("dice", "Another", () => settings.set({ seed: newSeed() })),
    reveal,
    playButton(() => shown.order),
    downloadMenu(stage, menu, () => ({ ...shown, options: options() })),
  );
  return makeControls(screen, sizes);
}

function titleOf(order) {
  const words = (order.text ?? order.shape_text)?.replaceAll("\n", " ");
  if (order.job === "picture") return words ? `A maze that hides “${words}”` : "A maze that hides your picture";
  if (words || order.shape) return words ? `A maze shaped like “${words}”` : "A maze shaped like your picture";
  const kind = { square: "", hex: "of hexagons", triangle: "of triangles", polar: "of rings" }[order.grid] ?? "";
  if (order.difficulty) return `${titled(order.difficulty)} maze ${kind}`;
  return kind ? `A maze ${kind}` : "Your maze";
}
