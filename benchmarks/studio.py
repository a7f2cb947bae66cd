"""How quickly the studio answers, in headless Chromium and on the wall clock: python benchmarks/studio.py"""

import os
import runpy
import statistics
import tempfile
import time
from pathlib import Path

from measuring import print_table

driver = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "studio" / "driver.py"))

# From a change of an option until the frame that shows the new maze has been drawn.
TIME_A_CHANGE = """async ([control, value]) => {
    const [stage, input] = [document.querySelector(".stage"), document.querySelector(control)];
    const answered = new Promise((done) => {
        new MutationObserver(() => stage.hasAttribute("aria-busy") || done()).observe(stage, { attributes: true });
    });
    const began = performance.now();
    input.value = value;
    input.dispatchEvent(new Event("change"));
    await answered;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - began;
}"""
COUNT_FRAMES = """async (seconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    let [began, frames] = [await frame(), 1];
    while ((await frame()) - began < 1000 * seconds) frames++;
    return frames / seconds;
}"""
SEED = ".seed input"
KINDS = {
    "squares": ("", (20, 150, 1500)),
    "hexagons": ("grid=hex", (20, 150, 1500)),
    "rings": ("grid=polar", (10, 75, 750)),
    "a heat map": ("heatmap=true", (20, 150, 1500)),
    "a shape": ("kind=shape&text=O", (20, 150, 1500)),
    "a hidden picture": ("kind=picture&text=O", (30, 60, 600)),
}


def opened(browser, address, screen):
    page = browser.new_page(viewport=driver["DESKTOP"])
    page.goto(f"{address}#/{screen}")
    driver["settle"](page)
    return page


def milliseconds_to_show(browser, address, size, runs, settings=""):
    with opened(browser, address, f"make?width={size}&seed=0&{settings}") as page:
        return statistics.median(page.evaluate(TIME_A_CHANGE, [SEED, seed + 1]) for seed in range(runs))


def frame_rate(browser, address):
    """The lowest of a method that works all over the maze, on two grids, one that digs in one place, and a search."""
    rates = []
    for maze, share in (("kruskal", 0), ("kruskal&grid=hex", 0), ("backtracker", 0), ("prim", 0.75)):
        with opened(browser, address, f"watch?width=200&algorithm={maze}&solver=shortest&seed=1") as page:
            driver["slide"](page, "Position", share)
            page.get_by_role("button", name="Go on").click()
            rates.append(page.evaluate(COUNT_FRAMES, 3))
    return min(rates)


def clicks_while_warming(browser, address):
    """The milliseconds of each click on a method, from the first page until every kernel is compiled."""
    with opened(browser, address, "make?width=50&seed=0") as page:
        methods = page.locator("[name=algorithm]").evaluate_all("(inputs) => inputs.map((input) => input.value)")
        clicks = []
        while not page.request.get(f"{address}api/status").json()["warm"]:
            method = methods[len(clicks) % len(methods)]
            clicks.append(page.evaluate(TIME_A_CHANGE, [f"[name=algorithm][value={method}]", method]))
            time.sleep(0.5)
        return clicks


def rows(browser, address):
    began = time.perf_counter()
    clicks = clicks_while_warming(browser, address)
    yield "a click at 50×50 while the kernels first compile: median", f"{statistics.median(clicks):.0f} ms", None
    yield f"the slowest of those {len(clicks)} clicks", f"{max(clicks):.0f} ms", "no wait for the compiler"
    yield "compiling them all, once, in the background", f"{time.perf_counter() - began:.0f} s", None
    yield "a changed option at 50×50", f"{milliseconds_to_show(browser, address, 50, 15):.0f} ms", "100 ms"
    yield "a 200×200 animation", f"{frame_rate(browser, address):.0f} frames a second", "60"
    yield "a 1000×1000 maze", f"{milliseconds_to_show(browser, address, 1000, 5):.0f} ms", "1,000 ms"


def size_rows(browser, address):
    for kind, (settings, sizes) in KINDS.items():
        times = (float(milliseconds_to_show(browser, address, size, 3, settings)) for size in sizes)
        yield f"{kind}, of size {', '.join(map(str, sizes))}", *times


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as empty_cache,
        driver["chromium"]() as browser,
        driver["studio_command"](env=os.environ | {"NUMBA_CACHE_DIR": empty_cache}) as address,
    ):
        print_table(["in the studio", "measured", "target"], rows(browser, address))
        print_table(["a new maze in Make", "small, ms", "usual, ms", "hundredfold, ms"], size_rows(browser, address))
