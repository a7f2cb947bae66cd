import { upload } from "../lib/api.js";
import { h, isForControl } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { keptFile } from "../lib/kept.js";
import { Preview } from "../lib/preview.js";
import { sizeOf, titled } from "../lib/words.js";
import { Reel, routeRun } from "../maze/reel.js";
import { unroll } from "../maze/unrolling.js";
import { MazeView } from "../maze/view.js";
import { downloadMenu } from "../ui/downloads.js";
import { aside, button, choice, fold, named, number, row, section, select, text, when } from "../ui/fields.js";
import { catchFiles, fileField } from "../ui/files.js";
import { playButton } from "../ui/links.js";
import { endsPicker } from "../ui/pickers.js";
import { EXAMPLES } from "./open/examples.js";
import { reportCard } from "./open/report.js";

const READING = ["level", "format", "legend", "encoding", "unit", "start", "goal"];
const FRESH = Object.fromEntries(READING.map((key) => [key, ""]));
const MOST_SHOWN = 200_000; // bytes of a map that the text box will hold

export function openScreen(screen) {
  const { settings, stage, menu, signal } = screen;
  settings.begin({ placing: "start" }, {});
  const view = new MazeView(signal);
  const report = h(".report");
  const level = number(settings, "level", "Level", { min: 1, placeholder: "1" });
  const levels = h(".when", { hidden: true }, level);
  const reveal = button("route", "Solution", () => settings.set({ unsolved: !settings.get("unsolved") }));
  let shown = {};

  function draw(animated) {
    const isRevealed = !settings.get("unsolved");
    reveal.setAttribute("aria-pressed", isRevealed);
    const { maze } = shown;
    if (isRevealed && maze?.solvedImage) view.show({ ...maze, image: maze.solvedImage });
    else if (maze) unroll(view, new Reel(view.show(maze), isRevealed ? routeRun(maze.route) : null), signal, animated);
  }

  function show(maze, { order }) {
    shown = { maze, order };
    stage.caption(sizeOf(maze), `Read as ${maze.report.read_as}.`);
    stage.remark(
      ...maze.notes,
      maze.failure,
      !maze.start && "This maze has no start yet. Click on the floor to place one.",
    );
    stage.floor.replaceChildren(view.element);
    report.replaceChildren(...reportCard(maze.report));
    levels.hidden = maze.report.levels < 2;
    level.firstChild.textContent = `Level, of ${maze.report.levels}`;
    level.lastChild.max = maze.report.levels;
    draw(false);
  }

  function invite() {
    preview.cancel();
    shown = {};
    levels.hidden = true;
    stage.complain(null);
    stage.remark();
    stage.caption("Open a maze", "A map in any usual characters, a picture of a maze, or a .json or .npy file.");
    stage.floor.replaceChildren(invitation(source.open));
    report.replaceChildren(aside("The figures of the maze will stand here."));
  }

  view.onTap = (point) => {
    const cell = view.board.grid.cellAt(...point);
    if (cell >= 0) settings.set({ [settings.get("placing")]: view.board.grid.position(cell).join() });
  };

  const source = sourceControls(screen);
  const preview = new Preview("show", stage, signal, show);
  settings.follow(
    () => settings.get("file") && { job: "load", ...settings.pick("file", ...READING) },
    (order) => (order ? preview.ask({ order, report: true, overlay: true, solution: true }) : invite()),
  );
  settings.follow(
    () => settings.get("unsolved"),
    () => draw(true),
  );

  // A position that was chosen means nothing in another level or unit.
  settings.follow(
    () => settings.pick("level", "unit"),
    () => shown.maze && settings.set({ start: "", goal: "" }),
  );

  const placing = [
    { value: "start", label: "Start", picture: h("i.dot.start") },
    { value: "goal", label: "Goal", picture: h("i.dot.goal") },
  ];
  const options = () => ({ solution: Boolean(shown.maze?.route) && !settings.get("unsolved") });
  const actions = [
    choice(settings, "placing", "A click moves", placing),
    reveal,
    playButton(() => shown.order),
    downloadMenu(stage, menu, () => ({ ...shown, options: options() })),
  ];
  const zoom = stage.zoomButtons(() => [view]);
  stage.bar.append(...actions);
  settings.watch(() => {
    stage.bar.hidden = zoom.hidden = !settings.get("file");
  });

  return [
    section("Map", source.controls, levels),
    section("Report", report),
    when(
      settings,
      () => settings.get("file"),
      section("Start and goal", aside("Click on the maze, or type a place."), endsPicker(settings, menu)),
    ),
    fold("How to read it", readingControls(settings, menu)),
  ];
}

/** The text box and the file field. Whatever is typed or pasted is sent as a file too. */
function sourceControls(screen) {
  const { settings, stage, menu, signal } = screen;
  const file = fileField(screen, "file", "Choose or drop a file", { also: () => FRESH });
  const box = h("textarea.map", {
    rows: 10,
    wrap: "off",
    spellcheck: "false",
    placeholder: "Paste or type a map",
    "aria-label": "Map as text",
  });
  let typed = null; // the key of what is in the box

  const send = (changes) =>
    stage.attempt(async () => {
      const map = box.value;
      const key = map.trim() ? await upload(new File([map], "Text in the box"), menu.maxUpload) : "";
      if (map !== box.value) return;
      typed = key;
      settings.set({ ...changes, file: key });
    });
  function open(map) {
    box.value = map;
    send(FRESH);
  }

  box.addEventListener("input", (event) => send(event.inputType === "insertFromPaste" ? FRESH : {}));
  catchFiles(signal, file.take);
  const onPaste = (event) => isForControl(event) || event.defaultPrevented || open(event.clipboardData.getData("text"));
  addEventListener("paste", onPaste, { signal });
  settings.follow(
    () => settings.get("file"),
    async (key) => {
      if (key === typed) return;
      const kept = key && (await keptFile(key));
      const map = kept && kept.size < MOST_SHOWN ? await kept.text() : "";
      if (key === settings.get("file")) box.value = map.includes("\0") || map.includes("\uFFFD") ? "" : map;
    },
  );
  return { controls: h(".when", box, file), open };
}

function invitation(open) {
  const examples = Object.entries(EXAMPLES).map(([name, map]) =>
    h("button.button", { type: "button", onclick: () => open(map) }, name),
  );
  return h(
    ".invitation",
    icon("open"),
    h("b", "Drop a file here, or paste a map"),
    h("p", "Or try one of these:"),
    h(".examples", examples),
  );
}

function readingControls(settings, menu) {
  const formats = menu.readFormats.map(({ name, summary }) => ({ value: name, label: `${titled(name)}: ${summary}` }));
  return [
    select(settings, "format", "Format", [{ value: "", label: "Tell from the text" }, ...formats]),
    text(settings, "legend", "Legend", { placeholder: "wall=X floor=. start=S goal=E" }),
    row(
      text(settings, "encoding", "Encoding", { placeholder: "auto" }),
      select(settings, "unit", "Unit", [{ value: "", label: "As it is" }, ...named(["cells", "tiles"])]),
    ),
  ];
}
