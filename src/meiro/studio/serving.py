"""Starts the server on this computer's loopback address."""

from __future__ import annotations

import socket
import threading

import uvicorn

from meiro.core.errors import MazeError, whole_number
from meiro.studio.app import new_app

HOST = "127.0.0.1"
USUAL_PORT = 8416


def listen(port: int | None = None) -> socket.socket:
    """A socket on `port`. With none, on the usual port, or on a free one if that is taken."""
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else whole_number("--port", port, 0, 65535)))
    except OSError as error:
        if port is None:
            return listen(0)
        raise MazeError(f"cannot listen on port {port}: {error.strerror}; choose another --port") from None


def address_of(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/"


def new_server(warm: threading.Event) -> uvicorn.Server:
    """Start it with `run([listener])`."""
    config = uvicorn.Config(new_app(warm), log_level="error", ws="none", lifespan="off", proxy_headers=False)
    return uvicorn.Server(config)
