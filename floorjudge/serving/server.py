"""The web server, sized for a hall in which every phone keeps a connection open."""

import asyncio
import gc
import socket
import ssl
import sys
from wsgiref.types import WSGIApplication

import uvicorn

from events.live.hub import Hub
from floorjudge.serving.guards import only_whole_requests
from floorjudge.serving.lanes import in_lanes
from floorjudge.serving.network import allow_many_connections
from floorjudge.serving.streams import with_streams

# asyncio's own loops will not do on Windows: one takes 512 sockets, and the other stops listening for
# good when a client vanishes as it connects (python/cpython#93821). These two are both libuv.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "uvloop:new_event_loop"
_IDLE_SECONDS = 25
_WAITING_CONNECTIONS = 4096
# At Python's default of 700, the collector walks the whole catalogue every few dozen pages.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

Https = tuple[socket.socket, ssl.SSLContext]


class _Server(uvicorn.Server):
    """Runs the hub, and ends its streams first when stopping: uvicorn waits for every open response."""

    def __init__(self, config: uvicorn.Config, hub: Hub, https: Https | None) -> None:
        super().__init__(config)
        self._hub, self._https = hub, https

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn gives every socket of one start the same TLS, so the HTTPS side has a start of its own."""
        await super().startup(sockets)
        if self._https:
            plain, (listener, self.config.ssl) = self.servers, self._https
            await super().startup([listener])
            self.servers += plain

    async def main_loop(self) -> None:
        pushing = asyncio.create_task(self._hub.run())
        try:
            await super().main_loop()
        finally:
            pushing.cancel()


def serve_forever(application: WSGIApplication, listener: socket.socket, https: Https | None = None) -> None:
    allow_many_connections()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for each in (listener, https[0]) if https else (listener,):
        each.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # phones leave without a goodbye
    web_server(application, https).run([listener])


def web_server(application: WSGIApplication, https: Https | None = None) -> uvicorn.Server:
    hub = Hub()
    config = uvicorn.Config(
        with_streams(only_whole_requests(in_lanes(application)), hub),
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
    return _Server(config, hub, https)
