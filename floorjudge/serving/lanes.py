"""The threads that Django runs on.

Django's own ASGI handler would start a thread, and open a database connection, for every request.
"""

from typing import cast
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware

from floorjudge.serving.asgi import Application, Message, Receive, Send

_PLAYERS_PATHS = ("/p/", "/api/players/")


def in_lanes(site: WSGIApplication) -> Application:
    """Separate threads, so that neither writes that wait for a lock nor slow pages keep anyone from a seat.

    Python runs one thread at a time, so more of them would only add to the switching.
    """
    seats, players_writes, pages, writes = (_lane(site, threads) for threads in (2, 2, 4, 4))

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        is_reading = scope["method"] in ("GET", "HEAD")
        if scope["path"].startswith(_PLAYERS_PATHS):
            lane = seats if is_reading else players_writes
        else:
            lane = pages if is_reading else writes
        await lane(scope, receive, send)

    return application


def _lane(site: WSGIApplication, threads: int) -> Application:
    # The queue has no limit, so that a thread never waits for a stalled phone to take its answer.
    return cast("Application", WSGIMiddleware(site, threads, send_queue_size=0))  # type: ignore[arg-type]
