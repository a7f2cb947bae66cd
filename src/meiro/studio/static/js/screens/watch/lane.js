import { h, write } from "../../lib/dom.js";
import { counted, titled } from "../../lib/words.js";
import { Reel } from "../../maze/reel.js";
import { MazeView } from "../../maze/view.js";

const PLACES = ["1st", "2nd", "3rd", "4th"];

/** One solver's copy of the maze, with its count beneath. */
export class Lane {
  #name = h("b");
  #count = h("span.count");
  #place = h("span.place");

  constructor(signal) {
    this.view = new MazeView(signal);
    this.element = h(".lane", this.view.element, h("p.score", this.#place, this.#name, this.#count));
  }

  load(maze, run, themed) {
    this.reel = new Reel(this.view.show(maze, { themed }), run);
  }

  /** `rivals` are all the lanes, this one too. */
  seek(position, rivals) {
    const { building, solving, run } = this.reel;
    this.reel.seek(position);
    this.view.paint();
    const done = Math.min(position - building, solving);
    const isAlone = rivals.length === 1;
    const ahead = rivals.filter(({ reel }) => reel.run.route && reel.solving < solving).length;
    write(this.#name, done < 0 && isAlone ? "Building" : titled(run.solver));
    write(this.#place, done < solving || isAlone ? "" : run.route ? PLACES[ahead] : "lost");
    if (done < 0) write(this.#count, isAlone ? counted(position, "step") : "");
    else if (run.walks) write(this.#count, counted(done, "step"));
    else
      write(
        this.#count,
        counted(done, "cell") + (done === solving && run.route ? `, route of ${run.route.length - 1}` : ""),
      );
  }
}
