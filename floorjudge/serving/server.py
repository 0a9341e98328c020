"""The web server, sized for a hall in which every phone keeps a connection open."""

import contextlib
import socket
import sys
from wsgiref.types import WSGIApplication

import uvicorn

from floorjudge.serving.guards import only_whole_requests
from floorjudge.serving.lanes import in_lanes

# asyncio's own loops will not do on Windows: one takes 512 sockets, and the other stops listening for
# good when a client vanishes as it connects (python/cpython#93821). These two are both libuv.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "uvloop:new_event_loop"
_IDLE_SECONDS = 25
_WAITING_CONNECTIONS = 4096


def serve_forever(application: WSGIApplication, listener: socket.socket) -> None:
    allow_many_connections()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # phones leave without a goodbye
    web_server(application).run([listener])


def web_server(application: WSGIApplication) -> uvicorn.Server:
    config = uvicorn.Config(
        only_whole_requests(in_lanes(application)),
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
