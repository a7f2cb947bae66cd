"""The routes of the studio."""

from __future__ import annotations

import mimetypes
import threading
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from meiro.core.errors import MazeError
from meiro.core.progress import under_way
from meiro.studio import uploads
from meiro.studio.asks import Ask, Download, Hint, Show
from meiro.studio.books import Pdf, Spread
from meiro.studio.guard import Guard, TooLargeError, body_of
from meiro.studio.jobs import Jobs, OutOfDateError
from meiro.studio.limits import MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES
from meiro.studio.menu import menu
from meiro.studio.wording import first_fault, in_plain_words

_ASKS: dict[str, type[Ask]] = {"show": Show, "hint": Hint, "download": Download, "spread": Spread, "pdf": Pdf}


def new_app(warm: threading.Event) -> FastAPI:
    """`warm` is set once every kernel is compiled."""
    app, jobs = FastAPI(openapi_url=None), Jobs(warm)
    app.add_middleware(Guard)
    for kind in (MazeError, ValidationError, MemoryError, OutOfDateError, ClientDisconnect):
        app.add_exception_handler(kind, _refusal)

    @app.get("/api/menu")
    async def _menu() -> Response:
        return JSONResponse(await jobs.run(menu, work=0))

    @app.get("/api/status")
    async def _status() -> Response:
        return JSONResponse({"warm": warm.is_set(), "stages": [stage.label for stage in under_way[:]]})

    @app.post("/api/files")
    async def _upload(request: Request) -> Response:
        return JSONResponse({"key": uploads.keep(await body_of(request, MAX_UPLOAD_BYTES, "the file"))})

    @app.post("/api/{name}")
    async def _ask(name: str, request: Request) -> Response:
        if name not in _ASKS:
            raise HTTPException(404)
        ask = _ASKS[name].model_validate_json(await body_of(request, MAX_REQUEST_BYTES, "the request"))
        answer = await jobs.run(ask.answer, ask.work(), request.headers.get("meiro-lane"))
        return Response(answer, media_type="application/octet-stream")

    mimetypes.add_type("text/javascript", ".js")  # Windows may have it registered as plain text
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app


async def _refusal(_: Request, error: Exception) -> Response:
    match error:
        case OutOfDateError() | ClientDisconnect():
            return Response(status_code=204)
        case ValidationError():
            return _message(first_fault(error))
        case uploads.MissingUploadError():
            return _message(str(error), 404, missing=error.key)
        case TooLargeError():
            return _message(str(error), 413)
        case MazeError():
            # A fault in a sketch is shown on its spot, so it needs no line and column.
            position = error.position and list(map(int, error.position))
            return _message(getattr(error, "problem", str(error)), position=position)
    return _message("there is not enough memory for this maze; choose a smaller size")


def _message(text: str, status: int = 400, **details: object) -> Response:
    return JSONResponse({"message": in_plain_words(text), **details}, status)
