"""Runs a WSGI application behind an ASGI server, so that a thread is held only while Django works.

The general-purpose bridges read the request and write the response from that thread. On a venue's Wi-Fi,
a few stalled phones would then hold every thread that there is.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

MAX_REQUEST_BYTES = 64 * 2**20
MAX_SILENT_SECONDS = 60

_IN_MEMORY_BYTES = 2**20
_CHUNK_BYTES = 2**18


class _RefusedError(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        self.status, self.reason = status, reason


class Bridge:
    def __init__(self, application: WSGIApplication, threads_for: Callable[[str, str], Executor]) -> None:
        """`threads_for` takes a request's method and path."""
        self._application, self._threads_for = application, threads_for

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        with (
            SpooledTemporaryFile(_IN_MEMORY_BYTES) as asked,
            SpooledTemporaryFile(_IN_MEMORY_BYTES) as answer,
        ):
            try:
                await _read_body(environ, receive, asked)
            except _RefusedError as refusal:
                headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
                start = {"status": refusal.status.value, "headers": headers}
                answer.write(refusal.reason.encode())
            else:
                threads = self._threads_for(scope["method"], scope["path"])
                start = await asyncio.get_running_loop().run_in_executor(threads, self._run, environ, answer)
            await send({"type": "http.response.start", **start})
            await _send_body(answer, send)

    def _run(self, environ: WSGIEnvironment, answer: IO[bytes]) -> dict[str, Any]:
        start: dict[str, Any] = {}

        def start_response(status: str, headers: list[tuple[str, str]], _error: Any = None) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
            return answer.write

        chunks = self._application(environ, start_response)
        try:
            for chunk in chunks:
                answer.write(chunk)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        return start


def _environ(scope: Message) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if b"_" in name:
            continue  # X_Forwarded_For would pass for the proxy's X-Forwarded-For
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
        joint = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = f"{environ[key]}{joint}{text}" if key in environ else text
    return environ


async def _read_body(environ: WSGIEnvironment, receive: Receive, body: IO[bytes]) -> None:
    """All of it or none: half of a form must never be saved as if it were the whole."""
    _refuse_oversized(int(environ.get("CONTENT_LENGTH", 0)))
    is_more = "CONTENT_LENGTH" in environ or "HTTP_TRANSFER_ENCODING" in environ
    while is_more:
        try:
            async with asyncio.timeout(MAX_SILENT_SECONDS):
                message = await receive()
        except TimeoutError:
            message = {"type": "http.disconnect"}
        if message["type"] == "http.disconnect":
            raise _RefusedError(HTTPStatus.REQUEST_TIMEOUT, "Only part of that arrived. Send it again.")
        body.write(message["body"])
        _refuse_oversized(body.tell())
        is_more = message["more_body"]
    environ["CONTENT_LENGTH"], environ["wsgi.input"] = str(body.tell()), body
    body.seek(0)


def _refuse_oversized(size: int) -> None:
    if size > MAX_REQUEST_BYTES:
        reason = f"A request may hold at most {MAX_REQUEST_BYTES // 2**20} MB."
        raise _RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)


async def _send_body(body: IO[bytes], send: Send) -> None:
    size, is_more = body.tell(), True
    body.seek(0)
    while is_more:
        chunk = body.read(_CHUNK_BYTES)
        is_more = body.tell() < size
        await send({"type": "http.response.body", "body": chunk, "more_body": is_more})
