import { ask } from "../lib/api.js";
import { everyFrame, h, isNarrow, write } from "../lib/dom.js";
import { Preview } from "../lib/preview.js";
import { addressOf, newSeed } from "../lib/settings.js";
import { clock, counted, figure, sizeOf } from "../lib/words.js";
import { MazeView } from "../maze/view.js";
import { aside, button, choice, named, section, toggle } from "../ui/fields.js";
import { gridPicker } from "../ui/pickers.js";
import { Game } from "./play/game.js";
import { keepInSight, steerByDrag, steerByKeys } from "./play/steering.js";

const NOT_OF_THE_ORDER = ["version", "runs"];
const LEAST_CELL = 7; // CSS pixels; a finer maze is begun zoomed in
const PLAYING_CELL = 22;
const HINT_STEPS = 10;

export function playScreen({ settings, stage, menu, signal }) {
  const own = { job: "generate", difficulty: isNarrow() ? "easy" : "medium", seed: newSeed() };
  settings.begin({ grid: "square" }, settings.get("job") ? {} : own);
  const view = new MazeView(signal);
  const [time, steps, shortest] = [0, 1, 2].map(() => h("dd", "0"));
  const cheer = h(".cheer", { role: "status" });
  let shown = null;
  let game = null;

  function begin() {
    if (!shown) return;
    const { maze } = shown;
    game = new Game(view.show(maze), moved);
    cheer.replaceChildren();
    write(shortest, figure(maze.route.length - 1));
    const cell = view.camera.scale / view.camera.density / (maze.unit === "cells" ? 1 : 0.5);
    if (cell < LEAST_CELL && !maze.image) view.steer(() => view.camera.zoomBy(PLAYING_CELL / cell));
    moved();
    view.element.focus({ preventScroll: true });
  }

  function moved() {
    write(steps, figure(game.steps));
    view.paint();
    keepInSight(view, game.here);
    if (!game.isWon || cheer.firstChild) return;
    view.steer(() => view.camera.fit());
    cheer.append(...verdict(game, shown.maze.route.length - 1));
  }

  function show(maze, { order }) {
    stage.caption(
      order.job === "picture" ? "Find the picture" : "Find the way",
      `${sizeOf(maze)}. Take the yellow walker to the red goal.`,
    );
    if (!maze.route) throw new Error(maze.failure ?? "This maze has no start. Place one on the Open screen.");
    shown = { maze, order };
    begin();
  }

  const hint = () =>
    stage.attempt(async () => {
      if (!game || game.isWon) return;
      const { board, here } = game;
      const { route } = await ask("hint", { order: shown.order, position: board.grid.position(here) });
      const length = Math.max(HINT_STEPS, Math.round(shown.maze.route.length / 20));
      board.hint = route.subarray(0, length + 1);
      game.hints++;
      view.redraw();
    });

  const preview = new Preview("show", stage, signal, show);
  settings.follow(
    () => settings.allBut(...NOT_OF_THE_ORDER),
    (order) => preview.ask({ order, solution: true }),
  );
  steerByKeys(signal, (direction) => game?.push(direction, Boolean(settings.get("runs"))), hint);
  steerByDrag(view, () => game);
  everyFrame(signal, () => write(time, clock(game?.seconds ?? 0)));

  const tally = Object.entries({ Time: time, Steps: steps, Shortest: shortest }).map(([name, value]) =>
    h("div", h("dt", name), value),
  );
  stage.floor.append(view.element, cheer);
  stage.zoomButtons(() => [view]);
  const another = settings.get("seed") && button("dice", "Another", () => settings.set({ seed: newSeed() }));
  stage.bar.append(h("dl.tally", tally), button("hint", "Hint", hint), button("again", "Again", begin), another);
  return [
    newMazeControls(settings, menu),
    section("How to move", keyboard(), toggle(settings, "runs", "Run on to the next fork")),
  ];
}

function verdict(game, shortest) {
  const extra = game.steps - shortest;
  const way = extra ? `${counted(extra, "step")} more than the shortest` : "the shortest way there is";
  const hints = game.hints ? `, with ${counted(game.hints, "hint")}` : "";
  return [
    h("b", extra ? "You are through!" : "Perfect!"),
    h("span", `${counted(game.steps, "step")} in ${clock(game.seconds)}: ${way}${hints}.`),
  ];
}

/** A level or a grid leaves whatever maze was brought here for a new one. */
function newMazeControls(settings, menu) {
  const fresh = (changes) => {
    const order = {
      job: "generate",
      difficulty: "medium",
      ...settings.pick("difficulty", "grid", "runs"),
      seed: newSeed(),
    };
    location.hash = addressOf("play", { ...order, ...changes });
  };
  const levels = choice(settings, "difficulty", "Difficulty", named(menu.difficulties), {
    choose: (difficulty) => fresh({ difficulty }),
  });
  const grids = gridPicker(settings, menu, { choose: (grid) => fresh({ grid }) });
  return section("A new maze", levels, grids, aside("Or press Play on any maze in Watch, Make, Draw or Open."));
}

function keyboard() {
  const keys = (letters) =>
    h(
      ".keyboard",
      { "aria-hidden": "true" },
      [...letters].map((key) => (key === " " ? h("i") : h("kbd", key))),
    );
  const words =
    "Drag from where you stand, or use the arrows or W, A, S and D. Q, E, Z and C go aslant, and H gives a hint.";
  return h(".when", h(".keyboards", keys(" ↑ ←↓→"), keys("QWEASDZ C")), aside(words));
}
