"""The examples in the README and the docs run, and their tables and links are true."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import meiro
from meiro.cli import COMMANDS, _app, run
from meiro.formats.writers import FORMATS
from meiro.generators import GENERATORS
from meiro.solvers import SOLVERS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def run_line(line):
    words = shlex.split(line, comments=True)
    if not {"|", ">", "<", "&&"} & set(words):
        return run(words[1:])
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(line, shell=True, env=os.environ | {"PATH": path}).returncode


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, code in re.findall(r"^```(\w*)\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
        elif language == "sh":
            for line in code.replace("\\\n", " ").splitlines():
                assert not line.startswith("meiro ") or run_line(line) == 0, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    targets = re.findall(r'(?:\]\(|src=")([^):#"]+)[)#"]', text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    assert page.name == "README.md" or f"docs/{page.name}" in text_of("README.md")


def test_the_reference_pages_name_everything():
    options = {
        name
        for command in typer.main.get_command(_app(None)).commands.values()
        for parameter in command.params
        for name in parameter.opts
        if name.startswith("--")
    }
    manual = "".join(map(text_of, PAGES))
    assert {option for option in options if not re.search(rf"{option}\b", manual)} == set()
    for page, names in {
        "docs/commands.md": [*(f"meiro {command}" for command in COMMANDS), *FORMATS],
        "docs/library.md": meiro.__all__,
        "docs/algorithms.md": [method.summary for method in (*GENERATORS.values(), *SOLVERS.values())],
    }.items():
        assert [name for name in names if name not in " ".join(text_of(page).split())] == []
