"""Scores and times picture mazes, on art that is drawn here. docs/picture-mazes.md explains the scores."""

import time

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage, stats

import meiro

SEEDS = 1, 2, 3
WORDS = "MAZE", "PUZZLE", "1984", "Meiro"
# Each figure is discs (x, y, radius) and polygons on a sheet 100 wide, in ink or cut out again.
INK, CUT = 0, 255
FIGURES = {
    "moon": [(INK, (50, 50, 43)), (CUT, (70, 38, 34))],
    "fish": [(INK, (40, 50, 33)), (INK, [(65, 50), (93, 25), (93, 75)]), (CUT, (24, 42, 5))],
    "paw": [(INK, disc) for disc in [(50, 68, 23), (17, 44, 11), (36, 22, 12), (64, 22, 12), (83, 44, 11)]],
    "house": [
        (INK, [(7, 46), (50, 8), (93, 46), (82, 46), (82, 92), (18, 92), (18, 46)]),
        (CUT, [(28, 55), (44, 55), (44, 71), (28, 71)]),
        (CUT, [(55, 62), (71, 62), (71, 93), (55, 93)]),
    ],
}


def drawn(figure, scale=8):
    sheet = Image.new("L", (100 * scale, 100 * scale), CUT)
    pen = ImageDraw.Draw(sheet)
    for color, outline in FIGURES[figure]:
        points = np.multiply(outline, scale)
        if points.ndim == 1:
            pen.circle(points[:2].tolist(), points[2], color)
        else:
            pen.polygon(points.ravel().tolist(), color)
    return sheet


def scores(maze):
    from_start, from_goal = meiro.distances(maze), meiro.distances(maze.marked(maze.goal, [maze.start]))
    steps = from_start[maze.goal[::-1]]
    depth = (from_start + from_goal - steps) // 2  # how far off the route a cell is
    forks = np.unique((from_start - depth)[depth >= 10])
    route, walls = depth == 0, maze.tiles() == meiro.Tile.WALL
    return {
        "fidelity": np.sum(route & maze.picture) / np.sum(route | maze.picture),
        "leak": max(separation(texture, maze.picture) for texture in textures(walls)),
        "outline": np.mean([*traced(walls, maze.picture), *traced(walls.T, maze.picture.T)]),
        "decoys": len(forks),
        "longest calm": np.diff([0, *forks, steps]).max() / steps,
    }


def textures(walls):
    """For each cell: whether it is a dead end, a fork or straight, its lean, and its part in a pattern of 2×2."""
    above, below, left, right = walls[:-1:2, 1::2], walls[2::2, 1::2], walls[1::2, :-1:2], walls[1::2, 2::2]
    level, upright = np.add(above, below, dtype=int), np.add(left, right, dtype=int)
    rows, columns = np.indices(level.shape) % 2
    pattern = np.add(right == columns, below == rows, dtype=int)
    return level + upright == 3, level + upright < 2, abs(level - upright) == 2, level - upright, pattern


def separation(texture, picture):
    """How often a blurred texture ranks a cell of the picture and one of the background the same way round."""
    seen, inside = ndimage.gaussian_filter(texture[1:-1, 1:-1].astype(float), 2), picture[1:-1, 1:-1]
    ranks = stats.rankdata(seen).reshape(seen.shape)
    return 0.5 + abs(ranks[inside].mean() - ranks[~inside].mean()) / seen.size


def traced(walls, picture):
    """For each level edge of the picture, whether it is part of a straight wall of 8 cells or more."""
    return ndimage.binary_opening(walls[2:-1:2, 1::2], np.ones((1, 8)))[picture[1:] ^ picture[:-1]]


def measured(seeds, **options):
    """The mean scores and CPU seconds."""
    results = []
    for seed in seeds:
        began = time.process_time()
        maze = meiro.picture(**options, seed=seed)
        seconds = time.process_time() - began
        results.append(scores(maze) | {"seconds": seconds})
    return {name: np.mean([result[name] for result in results]) for name in results[0]}


def main():
    names = measured([0], text="warm up")
    jobs = [(figure, SEEDS, {"image": drawn(figure), "width": 120, "height": 120}) for figure in FIGURES]
    jobs += [(word, SEEDS, {"text": word, "width": 120, "height": 44}) for word in WORDS]
    jobs += [("paw, 400 wide", [1], {"image": drawn("paw"), "width": 400, "height": 400})]
    print(" " * 14, *(f"{name:>12}" for name in names))
    for label, seeds, options in jobs:
        print(f"{label:14}", *(f"{value:12.3g}" for value in measured(seeds, **options).values()), flush=True)


if __name__ == "__main__":
    main()
