import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import meiro
from meiro.batches.data_sets import data_set
from meiro.core import maze

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")

RECIPE = {"count": 30_000, "width": 8, "seed": 6, "split": "8,1,1", "ends": "random", "shard_size": 300}


def local_cluster(workers, **options):
    """Even with no dashboard a scheduler serves HTTP, on every interface unless it is told where."""
    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    return distributed.LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", **quiet, **options)


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def wait_for_shards(folder, running):
    while not running.done() and len(list(folder.glob("*/*.parquet"))) < 5:
        time.sleep(0.005)


def test_a_cluster_that_loses_a_worker_makes_the_same_data(tmp_path):
    data_set(tmp_path / "here", **RECIPE)
    with local_cluster(2) as cluster, ThreadPoolExecutor() as pool:
        workers = [psutil.Process(nanny.pid) for nanny in cluster.workers.values()]
        sockets = [each for process in (psutil.Process(), *workers) for each in process.net_connections()]
        assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
        running = pool.submit(data_set, tmp_path / "there", **RECIPE, scheduler=cluster.scheduler_address)
        wait_for_shards(tmp_path / "there", running)
        workers[0].kill()
        assert not running.done()
        running.result()
    assert files_of(tmp_path / "there") == files_of(tmp_path / "here")


def test_a_run_whose_cluster_closes_is_finished_without_it(tmp_path):
    data_set(tmp_path / "here", **RECIPE)
    with ThreadPoolExecutor() as pool:
        with local_cluster(1, processes=False, protocol="tcp") as cluster:
            running = pool.submit(data_set, tmp_path / "there", **RECIPE, scheduler=cluster.scheduler_address)
            wait_for_shards(tmp_path / "there", running)
        with pytest.raises(meiro.MazeError, match="repeat the command"):
            running.result()
    data_set(tmp_path / "there", **RECIPE)
    assert files_of(tmp_path / "there") == files_of(tmp_path / "here")


def test_a_cluster_without_workers_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr("meiro.batches.cluster.DESERTED_SECONDS", 0.3)
    with local_cluster(0) as cluster, pytest.raises(meiro.MazeError, match="has no workers"):
        data_set(tmp_path, **RECIPE, scheduler=cluster.scheduler_address)


def test_a_worker_with_another_recipe_version_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(maze, "RECIPE_VERSION", 0)  # in this process only
    with local_cluster(1) as cluster, pytest.raises(meiro.MazeError, match="a worker makes recipe version"):
        data_set(tmp_path, **RECIPE, scheduler=cluster.scheduler_address)


def test_an_address_with_no_scheduler_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("meiro.batches.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(meiro.MazeError, match="cannot reach a Dask scheduler"):
            data_set(tmp_path / "mazes", **RECIPE, scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert not (tmp_path / "mazes").exists()
