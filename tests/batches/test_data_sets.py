import hashlib
import json
import os
import shlex
import subprocess
import sys
import time

import numpy as np
import pytest

import meiro
from meiro.batches import sifting
from meiro.batches.data_sets import data_set
from meiro.batches.folder import Folder
from meiro.cli import run
from meiro.core.kernels import engine
from meiro.core.maze import RECIPE_VERSION

pq = pytest.importorskip("pyarrow.parquet")

SMALL = {"count": 300, "width": 5, "height": 4, "seed": 1, "split": "60,20,20", "shard_size": 50}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def walls_by_split(folder):
    columns = {split.name: pq.read_table(split)["passages"] for split in folder.iterdir() if split.is_dir()}
    return {name: [str(passages) for passages in column.to_pylist()] for name, column in columns.items()}


def test_each_row_is_the_maze_of_its_seed(tmp_path):
    options = {"algorithm": "quad-division", "braid": 0.4, "bias": 0.6}
    data_set(tmp_path, 40, 6, 4, seed=3, ends="random", tiles=True, shard_size=15, **options)
    rows = pq.read_table(tmp_path / "train").to_pylist()
    assert len(rows) == 40
    for row in rows:
        maze = meiro.generate(6, 4, seed=row["seed"], start=row["start"], goal=row["goal"], **options)
        solution, floor = meiro.solve(maze), maze.tiles() == meiro.Tile.FLOOR
        assert row["tiles"] == maze.tiles().tolist()
        assert row["passages"] == [floor[2::2, 1::2].tolist(), floor[1::2, 2::2].tolist()]
        assert (row["route"], row["steps"]) == (solution.path.tolist(), solution.steps)


def test_the_rows_are_the_batch_without_its_repeats(tmp_path):
    data_set(tmp_path, 150, 3, algorithm="wilson", seed=4, shard_size=40)
    mazes, firsts = meiro.batch(2000, 3, algorithm="wilson", seed=4), {}
    for seed, passages in zip(mazes.seeds.tolist(), mazes.passages, strict=True):
        firsts.setdefault(passages.tobytes(), seed)
    assert pq.read_table(tmp_path / "train")["seed"].to_pylist() == list(firsts.values())[:150]


def test_a_crowded_filter_lets_no_repeat_through(tmp_path, monkeypatch):
    monkeypatch.setattr(sifting, "LEAST_FILTER_BYTES", 1)
    data_set(tmp_path, 3000, 4, algorithm="wilson", seed=1)
    assert len(set(walls_by_split(tmp_path)["train"])) == 3000


@pytest.mark.parametrize(
    ("size", "options", "possible"),
    [((3, 3), {"algorithm": "wilson"}, 192), ((4, 3), {"algorithm": "binary-tree"}, 64), ((1, 9), {}, 1)],
)
def test_too_few_different_mazes(tmp_path, size, options, possible):
    with pytest.raises(meiro.MazeError, match=f"too few different .* --count {possible} or less"):
        data_set(tmp_path, 10**8, *size, seed=1, **options)
    assert not contents(tmp_path)
    data_set(tmp_path, possible, *size, seed=1, **options)
    assert len(set(walls_by_split(tmp_path)["train"])) == possible


def test_a_maze_has_one_split_whatever_the_seed_and_method(tmp_path):
    data_set(tmp_path / "a", 192, 3, algorithm="wilson", seed=1, split=(0.5, 0.25, 0.25))
    data_set(tmp_path / "b", 100, 3, algorithm="kruskal", seed=2, split="2,1,1", ends="random")
    every, some = walls_by_split(tmp_path / "a"), walls_by_split(tmp_path / "b")
    assert len(some) == 3
    assert len(set().union(*every.values())) == sum(map(len, every.values()))
    assert all(set(some[split]) <= set(every[split]) for split in some)


def test_splits_get_their_shares(tmp_path):
    rows = data_set(tmp_path, 20_000, 6, seed=1, split="90/0/10").rows
    assert list(rows) == ["train", "test"]
    assert rows["test"] == pq.read_table(tmp_path / "test").num_rows == pytest.approx(2000, abs=170)


def test_the_data_is_the_same_however_it_is_computed(tmp_path, monkeypatch):
    with engine("interpreted"):
        data_set(tmp_path / "a", **SMALL, threads=1)
    monkeypatch.setattr(sifting, "PIECE_WORK", 1000)
    with engine("compiled"):
        data_set(tmp_path / "b", **SMALL, threads=4)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_a_recipe_keeps_its_data_within_a_version(tmp_path):
    data_set(tmp_path, **SMALL, ends="random")
    rows = [pq.read_table(tmp_path / split).to_pylist() for split in ("train", "validation", "test")]
    assert (RECIPE_VERSION, hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]) == (1, "2ddc71695f8fd682")


def test_a_killed_run_resumes_to_the_same_data(tmp_path):
    command = ["batch", "--count", "30000", "--size", "6", "--split", "8,1,1", "--shard-size", "100", "-o"]
    killed, whole = tmp_path / "killed", tmp_path / "whole"
    with subprocess.Popen([sys.executable, "-m", "meiro", *command, killed]) as process:
        while process.poll() is None and len(list(killed.glob("*/*.parquet"))) < 5:
            time.sleep(0.005)
        process.kill()
    kept = {path: path.stat().st_ino for path in killed.glob("*/*.parquet")}
    assert 5 <= len(kept) < 300
    assert all(pq.read_table(path).num_rows == 100 for path in kept if path.parent.name == "train")
    assert run([*command, str(killed)]) == 0  # with the seed that the first run drew
    assert kept == {path: path.stat().st_ino for path in kept}
    from_card = shlex.split((killed / "README.md").read_text().splitlines()[-1].replace("-o FOLDER", ""))
    assert run([*from_card[1:], "-o", str(whole)]) == 0
    assert contents(killed) == contents(whole)


def test_a_run_that_stops_at_any_file_resumes(tmp_path, monkeypatch):
    data_set(tmp_path / "whole", **SMALL)
    whole = contents(tmp_path / "whole")
    for files in range(len(whole) + 3):  # with the three lists of seeds
        folder, allowed = tmp_path / str(files), iter(range(files))

        def stop(_, allowed=allowed):
            if next(allowed, None) is None:
                raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
            patch.setattr(os, "fsync", stop)
            data_set(folder, **SMALL)
        (folder / ".meiro-0123.part").write_bytes(b"the draft that a kill would leave")
        data_set(folder, **SMALL)
        assert contents(folder) == whole


def test_a_lost_shard_is_made_again(tmp_path):
    data_set(tmp_path, **SMALL)
    whole = contents(tmp_path)
    next(tmp_path.glob("train/00001-*")).unlink()
    data_set(tmp_path, **SMALL)
    assert contents(tmp_path) == whole


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seed": 2}, "--seed 1, and this run has --seed 2"),
        ({"count": 301}, "--count 301"),
        ({"height": 5}, "--size 5x4, and this run has --size 5x5"),
        ({"algorithm": "prim"}, "--algorithm prim"),
        ({"split": None}, "--split 3,1,1, and this run has no --split"),
        ({"braid": 0.5}, "no --braid"),
        ({"tiles": True}, "no --tiles"),
    ],
)
def test_another_recipe_is_refused(tmp_path, change, words):
    data_set(tmp_path, **SMALL)
    before = contents(tmp_path)
    with pytest.raises(meiro.MazeError, match=f"another recipe.*{words}"):
        data_set(tmp_path, **SMALL | change)
    assert contents(tmp_path) == before


def test_a_run_that_is_overtaken_in_its_folder_stops(tmp_path):
    late = Folder(tmp_path)
    data_set(tmp_path, **SMALL)
    with pytest.raises(meiro.MazeError, match="another run"):
        late.begin({}, [])


def test_another_recipe_version_is_refused(tmp_path):
    data_set(tmp_path, **SMALL)
    card = tmp_path / "README.md"
    card.write_text(card.read_text().replace(f'"version": {RECIPE_VERSION}', '"version": 0'))
    with pytest.raises(meiro.MazeError, match="recipe version 0"):
        data_set(tmp_path, **SMALL)


@pytest.mark.parametrize(
    ("begun", "name"),
    [(False, "README.md"), (False, "notes.txt"), (False, "train/a.parquet"), (True, "train/a.parquet")],
)
def test_a_folder_with_other_contents_is_refused(tmp_path, begun, name):
    if begun:
        data_set(tmp_path, **SMALL)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(meiro.MazeError, match="no part of this data set"):
        data_set(tmp_path, **SMALL)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--split", "80,20"], "three shares"),
        (["--split", "0,0,0"], "three shares"),
        (["--split", "-1,1,1"], "three shares"),
        (["--count", "0"], "--count"),
        (["--count", "2000000000"], "--count"),
        (["--count", "1000000000", "--size", "1000"], "at most"),
        (["--shard-size", "0"], "--shard-size"),
        (["--threads", "2", "--scheduler", "tcp://127.0.0.1:0"], "--threads does not apply"),
    ],
)
def test_bad_options_write_nothing(tmp_path, capsys, options, words):
    assert run(["batch", "-o", str(tmp_path / "mazes"), *options]) == 2
    assert words in capsys.readouterr().err
    assert not (tmp_path / "mazes").exists()


@pytest.mark.parametrize(("module", "extra"), [("pyarrow", "data"), ("distributed", "cluster")])
def test_a_missing_extra_gets_its_command(tmp_path, monkeypatch, capsys, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert run(["batch", "-o", str(tmp_path), "--scheduler", "tcp://127.0.0.1:0"]) == 2
    assert f'pip install ".[{extra}]"' in capsys.readouterr().err


def test_hugging_face_loads_a_finished_folder_only(tmp_path):
    for name in ("whole", "cut"):
        rows = data_set(tmp_path / name, **SMALL).rows
    next(tmp_path.glob("cut/train/00001-*")).unlink()
    code = """if True:
        import json, datasets, pytest
        whole = datasets.load_dataset("whole")
        print(json.dumps([whole.num_rows, whole["test"].with_format("numpy")[:]["passages"].tolist()]))
        with pytest.raises(datasets.exceptions.NonMatchingSplitsSizesError):
            datasets.load_dataset("cut")
    """
    offline = os.environ | {"HF_HOME": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1"}
    counts, passages = json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=offline))
    assert counts == rows
    assert np.shape(passages) == (rows["test"], 2, 4, 5)
    assert passages == pq.read_table(tmp_path / "whole/test")["passages"].to_pylist()
