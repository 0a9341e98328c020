"""Lets a request through only once all of it has arrived.

On a venue's Wi-Fi a few stalled phones would otherwise hold every thread that there is, and half of a form
could be saved as if it were the whole.
"""

import asyncio
import string
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import quote_from_bytes

from floorjudge.serving.asgi import Application, Message, Receive, Send

MAX_REQUEST_BYTES = 64 * 2**20
MAX_SILENT_SECONDS = 60

_IN_MEMORY_BYTES = 2**20


class _RefusedError(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        self.status, self.reason = status, reason


def only_whole_requests(application: Application) -> Application:
    async def guarded(scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(_IN_MEMORY_BYTES) as body:
            try:
                size = await _read_body(dict(scope["headers"]), receive, body)
            except _RefusedError as refusal:
                headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
                await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
                await send({"type": "http.response.body", "body": refusal.reason.encode()})
                return

            async def replay() -> Message:
                chunk = body.read(_IN_MEMORY_BYTES)
                return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

            await application(_fit_for_wsgi(scope, size), replay, send)

    return guarded


async def _read_body(headers: dict[bytes, bytes], receive: Receive, body: IO[bytes]) -> int:
    _refuse_oversized(int(headers.get(b"content-length", 0)))
    is_more = b"content-length" in headers or b"transfer-encoding" in headers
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
    size = body.tell()
    body.seek(0)
    return size


def _refuse_oversized(size: int) -> None:
    if size > MAX_REQUEST_BYTES:
        reason = f"A request may hold at most {MAX_REQUEST_BYTES // 2**20} MB."
        raise _RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)


def _fit_for_wsgi(scope: Message, size: int) -> Message:
    # In WSGI, X_Forwarded_For would pass for the proxy's X-Forwarded-For.
    headers = [each for each in scope["headers"] if b"_" not in each[0] and each[0] != b"content-length"]
    return {
        **scope,
        "headers": [*headers, (b"content-length", b"%d" % size)],
        "query_string": quote_from_bytes(scope["query_string"], string.punctuation).encode(),
    }
