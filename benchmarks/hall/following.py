"""Keeps phones' pages open as their script would: by a stream, or by polling where the site has none."""

import asyncio
import contextlib
import json
import random
import re
from collections.abc import AsyncIterator, Callable, Sequence
from itertools import count
from time import perf_counter

import aiohttp

from benchmarks.hall.phones import Phone
from benchmarks.hall.visitors import Reply, expect, open_session

_POLL_SECONDS = 10
_PATIENCE_SECONDS = 180
_ARRIVALS_A_SECOND = 400


@contextlib.asynccontextmanager
async def all_following(phones: Sequence[Phone], url: str) -> AsyncIterator[None]:
    async with open_session(url) as session:
        tasks = [
            asyncio.create_task(
                _listen(phone, session, at / _ARRIVALS_A_SECOND) if phone.stream else _keep_polling(phone)
            )
            for at, phone in enumerate(phones)
        ]
        try:
            await all_showing(phones, lambda phone: phone.is_in_touch)
            yield
        finally:
            for task in tasks:
                task.cancel()
            for ending in await asyncio.gather(*tasks, return_exceptions=True):
                if isinstance(ending, Exception):
                    raise ending


async def all_showing(phones: Sequence[Phone], is_right: Callable[[Phone], bool]) -> None:
    deadline = perf_counter() + _PATIENCE_SECONDS
    while phones := [phone for phone in phones if not is_right(phone)]:
        expect(perf_counter() < deadline, f"{len(phones)} phones never showed the truth.")
        await asyncio.sleep(0.25)


async def _keep_polling(phone: Phone) -> None:
    await asyncio.sleep(random.uniform(0, _POLL_SECONDS))
    while True:
        with contextlib.suppress(aiohttp.ClientError):
            await phone.poll()
        await asyncio.sleep(_POLL_SECONDS)


async def _listen(phone: Phone, session: aiohttp.ClientSession, arrives_after: float) -> None:
    await asyncio.sleep(arrives_after)
    failures, silence = count(), aiohttp.ClientTimeout(sock_read=45)
    while True:
        stamp = re.findall(r'data-stamp="(\w+)"', phone.seat.text)[0]
        with contextlib.suppress(aiohttp.ClientError):
            async with session.get(f"{phone.stream}?panel={stamp}", timeout=silence) as answer:
                expect(answer.status == 200, f"{phone.stream} answered {answer.status}.")
                async for line in answer.content:
                    if line.startswith(b"data:"):
                        failures = count()
                        _hear(phone, json.loads(line[5:]))
        await asyncio.sleep((0.25 + random.random()) * min(2 ** next(failures), 8))  # as in live.js


def _hear(phone: Phone, message: dict[str, object]) -> None:
    phone.is_in_touch = True
    if message.get("match"):
        phone.note_table(str(message["table_name"]))
    if panel := message.get("panel"):
        phone.show(Reply(200, str(panel).encode(), ""))
