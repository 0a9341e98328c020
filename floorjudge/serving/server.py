"""The web server, sized for a hall in which every phone keeps a connection open."""

import contextlib
import socket
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from wsgiref.types import WSGIApplication

import uvicorn
from django.db import connection

from floorjudge.serving.bridge import Bridge

# asyncio's own loops will not do on Windows: one takes 512 sockets, and the other stops listening for
# good when a client vanishes as it connects (python/cpython#93821). These two are both libuv.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "uvloop:new_event_loop"
_IDLE_SECONDS = 25  # longer than the wait between any page's polls
_WAITING_CONNECTIONS = 4096


class Lanes:
    """Separate threads, so that neither writes that wait for a lock nor slow pages keep anyone from a seat.

    Python runs one thread at a time, so more of them would only add to the switching.
    """

    def __init__(self) -> None:
        # SQLite answers within the thread. A database server leaves it waiting, while another could work.
        self._seats = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 3, "seats")
        self._pages = ThreadPoolExecutor(4, "pages")
        self._players_writes = ThreadPoolExecutor(2, "players-writes")
        self._writes = ThreadPoolExecutor(4, "writes")

    def __call__(self, method: str, path: str) -> Executor:
        if path.startswith("/p/"):
            return self._seats if method in ("GET", "HEAD") else self._players_writes
        return self._pages if method in ("GET", "HEAD") else self._writes


def serve_forever(application: WSGIApplication, listener: socket.socket) -> None:
    allow_many_connections()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # phones leave without a goodbye
    web_server(application).run([listener])


def web_server(application: WSGIApplication) -> uvicorn.Server:
    config = uvicorn.Config(
        Bridge(application, Lanes()),
        loop=_LOOP,
        http="httptools",
        ws="none",
        lifespan="off",
        backlog=_WAITING_CONNECTIONS,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=5,
        proxy_headers=False,  # the settings decide whether there is a proxy to believe
        server_header=False,
        access_log=False,  # addresses hold players' secrets
        log_config=None,
    )
    return uvicorn.Server(config)


def allow_many_connections() -> None:
    """A process starts with room for 256 open files on macOS and often 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 65_536):  # some systems refuse the higher one
            wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, allowed), most))
