import { h, isNarrow, prefersStill } from "../lib/dom.js";
import { Preview } from "../lib/preview.js";
import { newSeed } from "../lib/settings.js";
import { titled } from "../lib/words.js";
import { section } from "../ui/fields.js";
import { playButton } from "../ui/links.js";
import { entry, gridPicker, methodPicker, seedPicker, sizePicker, themePicker } from "../ui/pickers.js";
import { Lane } from "./watch/lane.js";
import { Projector } from "./watch/projector.js";
import { solverPicker, solversOf } from "./watch/solvers.js";
import { transport } from "./watch/transport.js";

export function watchScreen({ settings, stage, menu, signal }) {
  const size = settings.get("width") ? {} : isNarrow() ? { width: 11, height: 11 } : { width: 21, height: 14 };
  const algorithm = (settings.get("grid") || "square") === "square" ? "pole-toppling" : "backtracker";
  settings.begin({ solver: "left-hand", grid: "square" }, { algorithm, ...size, seed: newSeed() });

  const lanes = [];
  const projector = new Projector(settings, signal, () => settings.set({ seed: newSeed() }));
  const sizes = sizePicker(
    settings,
    () => (settings.get("grid") === "polar" ? 150 : 300),
    () => lanes[0]?.view.board?.grid,
  );
  let shown = null;

  function show(maze, question) {
    while (lanes.length < maze.runs.length) lanes.push(new Lane(signal));
    lanes.length = maze.runs.length;
    for (const [index, lane] of lanes.entries()) lane.load(maze, maze.runs[index], Boolean(question.look.theme));
    if (stage.floor.childElementCount !== lanes.length)
      stage.floor.replaceChildren(...lanes.map((lane) => lane.element));
    stage.floor.dataset.lanes = lanes.length;
    const isSame = (key) => JSON.stringify(shown?.[key]) === JSON.stringify(question[key]);
    const built = lanes[0].reel.building;
    const fresh = projector.isPlaying && !isSame("order") ? 0 : built;
    const position = isSame("order") && isSame("solvers") ? projector.position : fresh;
    shown = question;
    projector.load(lanes, position);
    sizes.refresh();
  }

  function caption() {
    if (!shown) return;
    const method = entry(menu.algorithms, shown.order.algorithm) ?? { name: shown.order.algorithm, summary: "" };
    const { solver, failure } = lanes[0].reel.run;
    const { position, building, length } = projector;
    if (position <= building) stage.caption(titled(method.name), method.summary, method.japanese);
    else if (lanes.length === 1) stage.caption(titled(solver), entry(menu.solvers, solver).summary);
    else
      stage.caption(
        "The race",
        "One maze, one clock. A walker counts its steps, and a search the cells that it looks at.",
      );
    stage.remark(position >= length && lanes.length === 1 && failure);
  }

  const preview = new Preview("show", stage, signal, show);
  settings.follow(
    () => ({
      order: { job: "generate", ...settings.pick("algorithm", "grid", "width", "height", "seed") },
      look: settings.pick("theme"),
      solvers: solversOf(settings),
      trace: true,
    }),
    (question) => {
      projector.wait();
      preview.ask(question);
    },
  );
  if (prefersStill()) projector.pause();
  projector.listen(caption);
  stage.zoomButtons(() => lanes.map((lane) => lane.view));
  stage.bar.append(transport(projector, settings, signal));

  return [
    section("Built by", methodPicker(settings, menu)),
    section("Solved by", solverPicker(settings, menu)),
    section("Grid and size", gridPicker(settings, menu), sizes),
    section("Theme", themePicker(settings, menu, true)),
    h(
      ".group",
      h(
        ".row.seed",
        seedPicker(settings),
        playButton(() => shown?.order),
      ),
    ),
  ];
}
