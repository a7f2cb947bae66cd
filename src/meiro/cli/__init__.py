"""The `meiro` command: one module for each subcommand, which parses, calls the library and shows the result."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import typer

import meiro
from meiro.cli.groups import with_groups
from meiro.cli.messages import tell
from meiro.core.errors import MazeError, NoRouteError

COMMANDS = (
    "watch",
    "generate",
    "solve",
    "check",
    "render",
    "picture",
    "complete",
    "template",
    "studio",
    "book",
    "batch",
)

DONE, NO_ROUTE, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def main() -> NoReturn:
    status = run(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, AttributeError):
            stream.flush()
    # Not `sys.exit`: a kernel or the compiler may still be at work in a thread, and nobody should wait for it.
    os._exit(status)


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and return its exit status."""
    try:
        command = typer.main.get_command(_app(arguments[0] if arguments else None))
        with command.make_context("meiro", list(arguments) or ["--help"]) as context:
            command.invoke(context)
        sys.stdout.flush()
    except typer.Exit as stop:
        return stop.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return DONE  # the reader, such as `head`, has all that it wants
    except (MazeError, typer.TyperException, OSError, MemoryError) as error:
        tell(f"meiro: {_message(error)}")
        return NO_ROUTE if isinstance(error, NoRouteError) else BAD_INPUT
    return DONE


def _message(error: Exception) -> str:
    if isinstance(error, typer.TyperException):
        return f"{error.format_message()} (see --help)"
    if isinstance(error, MemoryError):
        return "there is not enough memory for this maze; choose a smaller size"
    return str(error)


def _app(asked: str | None) -> typer.Typer:
    """Only the command that is asked for is imported, which keeps the start short."""
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
    app.callback()(_meiro)
    for name in [asked] if asked in COMMANDS else COMMANDS:
        app.command(name)(with_groups(getattr(import_module(f"meiro.cli.{name}"), name)))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"meiro {meiro.__version__}")
        raise typer.Exit


def _meiro(
    version: bool = typer.Option(False, "--version", callback=_show_version, is_eager=True, help="Show the version."),
) -> None:
    """Meiro (迷路), a maze workshop. Try `meiro watch`."""
