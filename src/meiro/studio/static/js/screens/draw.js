import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { Preview } from "../lib/preview.js";
import { newSeed } from "../lib/settings.js";
import { titled } from "../lib/words.js";
import { Reel, routeRun } from "../maze/reel.js";
import { unroll } from "../maze/unrolling.js";
import { MazeView } from "../maze/view.js";
import { downloadMenu } from "../ui/downloads.js";
import { button, choice, fold, iconButton, labelled, row, section, toggle } from "../ui/fields.js";
import { playButton } from "../ui/links.js";
import { entry, methodPicker, seedPicker, steering, steeringOf } from "../ui/pickers.js";
import { example } from "./draw/example.js";
import { Sheet } from "./draw/sheet.js";
import { Sketch } from "./draw/sketch.js";
import { TOOLS } from "./draw/tools.js";

export function drawScreen({ settings, stage, menu, signal }) {
  settings.begin({ tool: "wall", algorithm: "wall-extension" }, { sketch: example(), seed: newSeed() });
  const sketch = new Sketch(settings.get("sketch"));
  const tool = () => (Object.hasOwn(TOOLS, settings.get("tool")) ? TOOLS[settings.get("tool")] : TOOLS.wall);
  const method = () => entry(menu.algorithms, settings.get("algorithm"));
  const edited = () => settings.set({ sketch: sketch.code, finished: false });
  const edit = (change) => () => {
    change();
    sketch.commit();
    edited();
  };
  const sheet = new Sheet(sketch, tool, edited);
  const view = new MazeView(signal);
  const undo = iconButton(
    "undo",
    "Undo",
    edit(() => sketch.undo()),
  );
  const redo = iconButton(
    "redo",
    "Redo",
    edit(() => sketch.redo()),
  );
  let shown = {};

  const drawingBar = [
    undo,
    redo,
    button("make", "Finish the maze", () => settings.set({ finished: true }), ".primary"),
  ];
  const finishedBar = [
    button("draw", "Draw on", () => settings.set({ finished: false })),
    button("dice", "Another", () => settings.set({ seed: newSeed() })),
    playButton(() => shown.order),
    downloadMenu(stage, menu, () => shown),
  ];

  function turnTo(element, bar) {
    if (element.isConnected) return;
    const hadFocus = stage.bar.contains(document.activeElement);
    stage.floor.replaceChildren(element);
    stage.bar.replaceChildren(...bar);
    if (hadFocus) element.focus({ preventScroll: true });
  }

  function showSheet() {
    turnTo(sheet.element, drawingBar);
    stage.caption("The sheet of posts", tool().help);
    sheet.draw();
    sheet.element.classList.toggle("unruled", Boolean(settings.get("unruled")));
    [undo.disabled, redo.disabled] = [!sketch.canUndo, !sketch.canRedo];
  }

  function showMaze(maze, { order }) {
    shown = { maze, order };
    turnTo(view.element, finishedBar);
    stage.caption(`Finished by ${titled(order.algorithm).toLowerCase()}`, method()?.summary ?? "");
    unroll(view, new Reel(view.show(maze), routeRun(maze.route)), signal);
  }

  function showFault(error) {
    settings.set({ finished: false });
    stage.complain(error);
    sheet.showFault(error.position);
  }

  const preview = new Preview("show", stage, signal, showMaze, showFault);
  const order = () => ({
    job: "complete",
    sketch: sketch.text,
    ...settings.pick("algorithm", "seed"),
    ...steeringOf(settings, method()),
  });
  showSheet();
  settings.watch(() => settings.get("finished") || showSheet());
  settings.follow(
    () => settings.get("sketch"),
    () => {
      stage.complain(null);
      sheet.showFault(null);
    },
  );
  settings.follow(
    () => settings.get("finished") && order(),
    (order) => (order ? preview.ask({ order, trace: true, solution: true }) : preview.cancel()),
  );

  function onKey(event) {
    const key =
      (event.ctrlKey || event.metaKey) &&
      !event.target.matches("[type=text], [type=number]") &&
      event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  }
  addEventListener("keydown", onKey, { signal });

  const tools = Object.entries(TOOLS).map(([value, each]) => ({
    value,
    label: titled(value),
    picture: icon(each.icon),
  }));
  const chooseTool = (name) => settings.set({ tool: name, finished: false });
  const clear = button(
    "erase",
    "Clear the sheet",
    edit(() => sketch.replace(Sketch.blank(sketch.width, sketch.height))),
  );
  return [
    section("Pen", choice(settings, "tool", "Tool", tools, { kind: "cards.tools", choose: chooseTool })),
    section("Sheet", sheetSize(settings, sketch, edit), toggle(settings, "unruled", "Hide the grid lines"), clear),
    section("Finished by", methodPicker(settings, menu, { isSquare: () => true })),
    fold("Texture", steering(settings, method)),
    h(".group", seedPicker(settings)),
  ];
}

function sheetSize(settings, sketch, edit) {
  const onchange = edit(() => sketch.resize(width.value, height.value));
  const [width, height] = [0, 1].map(() => h("input", { type: "number", min: 2, max: 60, onchange }));
  settings.watch(() => {
    [width.value, height.value] = [sketch.width, sketch.height];
  });
  return row(labelled("Width", width), labelled("Height", height));
}
