"""Likeness, hiding and wrong turns, by the benchmark's scores."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np

import meiro

benchmark = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "picture_mazes.py")))


def mean_scores(mazes):
    results = [benchmark.scores(maze) for maze in mazes]
    return {name: np.mean([result[name] for result in results]) for name in results[0]}


def test_solid_shapes():
    scores = mean_scores(meiro.picture(benchmark.drawn(figure), 120, 120, seed=1) for figure in benchmark.FIGURES)
    assert scores["fidelity"] >= 0.96
    assert scores["leak"] <= 0.6
    assert scores["outline"] <= 0.08
    assert scores["decoys"] >= 40
    assert scores["longest calm"] <= 0.15


def test_words():
    scores = mean_scores(meiro.picture(text=word, width=120, height=44, seed=1) for word in benchmark.WORDS)
    assert scores["fidelity"] >= 0.93
    assert scores["leak"] <= 0.68
    assert scores["outline"] <= 0.08
    assert scores["decoys"] >= 40


def test_the_scores_do_see_a_picture_that_is_not_camouflaged():
    assert benchmark.scores(meiro.picture(benchmark.drawn("moon"), 60, algorithm="prim", seed=1))["leak"] > 0.9
