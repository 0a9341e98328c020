"""Phones and staff as HTTP clients, and the figures taken from their requests."""

import asyncio
import html
import json
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from math import ceil
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

import aiohttp

CONNECTIONS = 64
PATIENCE = aiohttp.ClientTimeout(total=60)

T = TypeVar("T")
Figures = dict[str, float]

_HIDDEN_FIELD = re.compile(r'<input type="hidden" name="([^"]+)" value="([^"]*)"')


class WrongAnswerError(Exception):
    """Ends the run: the benchmark allows no error at all."""


def expect(holds: object, what: str) -> None:
    if not holds:
        raise WrongAnswerError(what)


class Reply(NamedTuple):
    status: int
    body: bytes
    location: str

    @property
    def text(self) -> str:
        return self.body.decode()

    def json(self) -> Any:
        return json.loads(self.body)

    def form(self, action: str = "") -> tuple[str, dict[str, str]]:
        """The address and hidden fields of the first form that posts to an address with `action` in it."""
        for attributes, inside in re.findall(r'<form method="post"([^>]*)>(.*?)</form>', self.text, re.S):
            if action in attributes:
                address = re.search(r'action="([^"]+)"', attributes)
                fields = {name: html.unescape(value) for name, value in _HIDDEN_FIELD.findall(inside)}
                return address[1] if address else "", fields
        raise WrongAnswerError(f"The page has no form for “{action}”.")

    def poll_headers(self) -> dict[str, str]:
        """What htmx would send when it next refreshes the page."""
        found = re.search(r"hx-headers='([^']+)'", self.text)
        return {"HX-Request": "true", **(json.loads(html.unescape(found[1])) if found else {})}


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    """Stays 0 for requests that were only ever mixed with others."""
    cpu_seconds: float = 0

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def percentile(self, share: float) -> float:
        return sorted(self.latencies)[ceil(share * len(self.latencies)) - 1]


class Meter:
    def __init__(self, web_seconds: Callable[[], float]) -> None:
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self._web_seconds = web_seconds

    async def rush(
        self,
        kind: str,
        everyone: Iterable[T],
        act: Callable[[T], Awaitable[object]],
        at_once: int = CONNECTIONS,
    ) -> None:
        """Each acts as soon as a connection is free. The time that it all takes is put down to `kind`."""
        queue = iter(everyone)

        async def take_turns() -> None:
            for each in queue:
                await act(each)

        started, cpu_started = perf_counter(), self._web_seconds()
        await asyncio.gather(*(take_turns() for _ in range(at_once)))
        self.tallies[kind].seconds += perf_counter() - started
        self.tallies[kind].cpu_seconds += self._web_seconds() - cpu_started


@dataclass
class Browser:
    """Has its own cookies, and shares the session's connections."""

    session: aiohttp.ClientSession
    meter: Meter
    cookies: dict[str, str] = field(default_factory=dict)

    async def get(
        self, kind: str, path: str, allowed: tuple[int, ...] = (200,), headers: dict[str, str] | None = None
    ) -> Reply:
        return await self.send(kind, "GET", path, allowed, headers)

    async def post(self, kind: str, path: str, fields: dict[str, str]) -> Reply:
        return await self.send(kind, "POST", path, (302,), data=fields)

    async def send(
        self,
        kind: str,
        method: str,
        path: str,
        allowed: tuple[int, ...],
        headers: dict[str, str] | None = None,
        **body: Any,
    ) -> Reply:
        headers = {"Cookie": "; ".join(map("=".join, self.cookies.items())), **(headers or {})}
        started = perf_counter()
        async with self.session.request(method, path, headers=headers, allow_redirects=False, **body) as sent:
            reply = Reply(sent.status, await sent.read(), sent.headers.get("Location", ""))
        self.meter.tallies[kind].latencies.append(perf_counter() - started)
        for line in sent.headers.getall("Set-Cookie", ()):
            name, _, value = line.partition(";")[0].partition("=")
            self.cookies[name] = value
            if value == '""':
                del self.cookies[name]
        expect(reply.status in allowed, f"{kind}: {method} {path} answered {reply.status}.")
        return reply


def open_session(url: str, connections: int = 0) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(limit=connections)
    return aiohttp.ClientSession(
        url, connector=connector, cookie_jar=aiohttp.DummyCookieJar(), timeout=PATIENCE
    )
