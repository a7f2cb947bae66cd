"""When the compiler runs, and what it keeps. Each test needs a process that has not compiled anything."""

import os
import subprocess
import sys
from textwrap import dedent


def python(script, folder=None, **environment):
    done = subprocess.run(
        [sys.executable, "-B", "-c", dedent(script)],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_small_maze_never_meets_the_compiler(tmp_path):
    script = """
        import sys, meiro
        from meiro.generators import GENERATORS
        from meiro.solvers import SOLVERS
        for algorithm in GENERATORS:
            maze = meiro.generate(30, algorithm=algorithm, seed=1)
        for solver in SOLVERS:
            solution = meiro.solve(maze, solver)
        for name in ("a.txt", "a.json", "a.png", "a.svg", "a.pdf", "a.gif"):
            meiro.save(maze, name, solution=solution)
        print(meiro.check(meiro.load("a.txt")).perfect, "numba" in sys.modules)
    """
    assert python(script, tmp_path) == ["True", "False"]


def test_small_work_that_adds_up_is_compiled():
    script = """
        import sys, meiro
        for seed in range(200):
            meiro.generate(20, seed=seed)
        print("numba" in sys.modules)
    """
    assert python(script) == ["True"]


def test_the_cache_notices_a_helper_that_changed_in_another_file(tmp_path):
    header = "from meiro.core.kernels import kernel\n"
    (tmp_path / "outer.py").write_text(f"{header}from inner import part\n@kernel\ndef whole(n): return part(n) + 1")
    script = "from meiro.core.kernels import run; from outer import whole; print(run(10**6, whole, 10))"
    for factor in (2, 3):
        (tmp_path / "inner.py").write_text(f"{header}FACTOR = {factor}\n@kernel\ndef part(n): return n * FACTOR")
        assert python(script, tmp_path, NUMBA_CACHE_DIR="") == [str(10 * factor + 1)]
    assert list(tmp_path.rglob("*.nbc"))


def test_kernels_run_with_no_place_for_a_cache():
    script = "import meiro; print(meiro.generate(300, algorithm='binary-tree').width)"
    assert python(script, NUMBA_CACHE_LOCATOR_CLASSES="UserProvidedCacheLocator", NUMBA_CACHE_DIR="") == ["300"]


def test_compiled_kernels_stay_in_bounds():
    script = """
        import meiro
        from meiro.core.kernels import engine
        from meiro.generators import GENERATORS
        from meiro.solvers import SOLVERS
        with engine("compiled"):
            for size in [(1, 2), (2, 1), (7, 5), (900, 600)]:
                for algorithm in GENERATORS:
                    maze = meiro.generate(*size, algorithm=algorithm, seed=1)
                print(len({meiro.solve(maze, solver).steps for solver in SOLVERS}))
    """
    assert python(script, NUMBA_BOUNDSCHECK="1") == ["1"] * 4
