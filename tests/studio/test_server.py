import asyncio
import io
import itertools
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import pytest
from PIL import Image
from studio.driver import studio_command
from studio.seeing import png_of

import meiro
from meiro.core import kernels
from meiro.core.grids import GRIDS
from meiro.generators import GENERATORS
from meiro.solvers import SOLVERS
from meiro.studio import asks, orders, serving
from meiro.studio.jobs import SHORT_WORK, Jobs, OutOfDateError
from meiro.studio.rehearsals import quick_rehearsals
from meiro.studio.wording import in_plain_words

PLAIN = {"job": "generate", "seed": 1}


@pytest.fixture
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
        yield client


def show(client, **order):
    return client.post("api/show", json={"order": order})


def upload(client, data):
    return client.post("api/files", content=data).json()["key"]


def refusal(response, status=400):
    assert response.status_code == status
    return response.json()["message"]


def test_the_command_prints_an_address_that_serves_the_page():
    with studio_command() as address:
        assert address.startswith("http://127.0.0.1:")
        assert "<title>Meiro</title>" in httpx.get(address, trust_env=False, timeout=60).text


def test_a_taken_port_is_left_unless_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(serving, "USUAL_PORT", taken)
        with serving.listen() as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != taken
        with pytest.raises(meiro.MazeError, match="choose another --port"):
            serving.listen(taken)


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "elsewhere.example"},
        {"host": "127.0.0.1.elsewhere.example"},
        {"origin": "http://elsewhere.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("/", headers=headers).status_code == 403
    assert client.post("api/show", json={"order": PLAIN}, headers=headers).status_code == 403


def test_its_own_origin_is_answered(client, address):
    response = client.post("api/show", json={"order": PLAIN}, headers={"origin": address.rstrip("/")})
    assert response.status_code == 200
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_no_request_names_a_path(client, tmp_path):
    meiro.save(meiro.generate(4, seed=1), path := tmp_path / "maze.png")
    for order in (
        {**PLAIN, "shape": str(path)},
        {**PLAIN, "shape_text": "A", "font": str(path)},
        {"job": "picture", "seed": 1, "image": str(path)},
        {"job": "load", "file": str(path)},
    ):
        assert "should match pattern" in refusal(show(client, **order))
    book = {"seed": 1, "shape": [str(path)]}
    assert "should match pattern" in refusal(client.post("api/spread", json={"book": book}))
    assert "not a picture" in refusal(show(client, **PLAIN, shape=upload(client, str(path).encode())))


@pytest.mark.parametrize(
    "order",
    [
        {"width": 2001, "height": 2000},
        {"width": 30_000},
        {"width": 1500, "grid": "polar"},
        {"width": 1500, "shape_text": "I\nI\nI\nI"},
        {"height": 1500, "shape_text": "WIDE WORDS"},
    ],
)
def test_a_maze_over_the_limit_is_refused_before_it_is_made(client, monkeypatch, order):
    monkeypatch.delattr(orders, "generate")
    assert "the limit is 4,000,000" in refusal(show(client, **PLAIN, **order))


def test_a_small_file_of_a_vast_maze_is_refused(client):
    ragged = b"#" * 20_000 + b"\n#" * 20_000
    assert "the limit is" in refusal(show(client, job="load", file=upload(client, ragged)))
    blank = png_of(Image.new("1", (5000, 5000)))
    assert "the limit is" in refusal(show(client, job="load", file=upload(client, blank)))


def test_an_upload_over_20_mb_is_refused_with_or_without_its_length(client):
    assert client.post("api/files", content=bytes(20_000_000)).status_code == 200
    for content in (bytes(20_000_001), (bytes(1_000_000) for _ in range(21))):
        assert "larger than 20 MB" in refusal(client.post("api/files", content=content), 413)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"width": "many"}, "The width cannot be used"),
        ({"colour": "red"}, "The option colour does not apply"),
        ({"algorithm": "krusk"}, "did you mean 'kruskal'?"),
        ({"long_walls": 3}, "Long walls does not apply to backtracker"),
        ({"start": "99,99"}, "is off the map"),
    ],
)
def test_bad_options_are_refused_in_plain_words(client, order, words):
    assert words in refusal(show(client, **PLAIN, **order))


def test_a_drawing_of_walls_is_not_taken_for_an_option():
    assert in_plain_words("o---o or +--+ needs --from") == "O---o or +--+ needs format."


def test_the_cells_are_the_librarys(client):
    packet = io.BytesIO(show(client, job="generate", seed=str(2**63 - 1), width=9, grid="hex").content)
    cells = json.loads(packet.read(int.from_bytes(packet.read(4), "little")))["cells"]
    sent = np.frombuffer(packet.read(), cells["array"], cells["length"], cells["offset"])
    assert np.array_equal(sent, meiro.generate(9, grid="hex", seed=2**63 - 1).cells)


def test_long_jobs_do_not_hold_up_a_short_one(client, monkeypatch):
    begun, released, make = threading.Semaphore(0), threading.Event(), asks.maze_for

    def slow(order, trace):
        if order.width:
            begun.release()
            released.wait(60)
            raise meiro.MazeError("released")
        return make(order, trace)

    monkeypatch.setattr(asks, "maze_for", slow)
    with ThreadPoolExecutor() as pool:
        long = [pool.submit(show, client, **PLAIN, width=1000) for _ in range(3)]
        assert begun.acquire(timeout=60)
        assert begun.acquire(timeout=60)
        assert show(client, **PLAIN).status_code == 200
        assert not any(job.done() for job in long)
        released.set()


def test_of_the_previews_that_wait_only_the_newest_is_made():
    async def scene():
        jobs, released = Jobs(threading.Event()), threading.Event()
        busy = [asyncio.create_task(jobs.run(released.wait, 0)) for _ in range(2)]
        lanes = {"old": "mine", "other": "theirs", "new": "mine"}
        waiting = [asyncio.create_task(jobs.run(name.upper, 0, lane)) for name, lane in lanes.items()]
        await asyncio.sleep(0)
        released.set()
        return (await asyncio.gather(*busy, *waiting, return_exceptions=True))[2:]

    with ThreadPoolExecutor() as pool:  # Playwright has a loop running in this thread
        old, other, new = pool.submit(asyncio.run, scene()).result()
    assert (type(old), other, new) == (OutOfDateError, "OTHER", "NEW")


def test_no_short_job_meets_the_compiler_before_the_kernels_are_warm(client, monkeypatch):
    monkeypatch.delattr(kernels, "_compile")
    monkeypatch.setattr(kernels, "_compiled", {})
    for seed in range(SHORT_WORK // 80**2):
        assert show(client, job="generate", seed=seed, width=80, algorithm="binary-tree").status_code == 200


def test_the_rehearsals_reach_every_kernel_that_a_method_or_solver_needs(monkeypatch):
    reached = set()
    monkeypatch.setattr(kernels, "_compiled", {})
    monkeypatch.setattr(kernels, "_still_small", lambda variant, work: not reached.add(variant))
    for rehearse in quick_rehearsals():
        rehearse()
    rehearsed = reached.copy()
    for method, grid in itertools.product(GENERATORS.values(), GRIDS):
        if grid == "square" or not method.squares_only:
            order = {"job": "generate", "seed": 2, "width": 7, "grid": grid, "algorithm": method.name}
            for solver in SOLVERS:
                asks.Show.model_validate({"order": order, "trace": True, "solvers": [solver]}).answer()
    assert len(rehearsed) > len(GENERATORS)
    assert reached == rehearsed
