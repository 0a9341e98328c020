"""What the staff do: run the event through the API, and walk the floor with its pages."""

import asyncio
from itertools import cycle
from time import perf_counter
from typing import Any
from urllib.parse import urlencode, urlsplit

from benchmarks.hall.visitors import Browser, expect
from tests.shared_data import read_jsonl

_JUDGES = 4
_SECONDS_BETWEEN_SEARCHES = 2


class Staff:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.code = self._token = ""

    async def create_event(self, setup_url: str, **settings: object) -> None:
        setup, password = urlsplit(setup_url).path, "correct horse"
        _, hidden = (await self.browser.get("Staff", setup)).form()
        account = {"username": "organiser", "password1": password, "password2": password}
        await self.browser.post("Staff", setup, hidden | account)
        credentials = {"username": "organiser", "password": password}
        self._token = (await self.api("POST", "/api/token/", **credentials))["token"]
        self.code = (await self.api("POST", "/api/events/", **settings))["code"]

    async def api(self, method: str, path: str, **body: object) -> Any:
        """A path that does not start with a slash is within the event."""
        path = path if path.startswith("/") else f"/api/events/{self.code}/{path}"
        headers = {"Authorization": f"Token {self._token}"} if self._token else {}
        reply = await self.browser.send("Staff", method, path, (200, 201, 202), headers, json=body or None)
        return reply.body if reply.body.startswith(b"%PDF") else reply.json()

    async def is_done(self, job: dict[str, Any]) -> bool:
        job.update(await self.api("GET", f"/api/jobs/{job['id']}/"))
        expect(job["state"] != "failed", f"{job['title']} failed: {job['message']}")
        return bool(job["state"] == "done")

    async def pair(self, number: int, kind: str) -> list[dict[str, Any]]:
        """Gives the draft's matches."""
        started = perf_counter()
        job = await self.api("POST", f"rounds/{number}/pair/", allow_rematches=False)
        while not await self.is_done(job):
            await asyncio.sleep(0.05)
        self.browser.meter.tallies[kind].latencies.append(perf_counter() - started)
        return list((await self.api("GET", f"rounds/{number}/"))["matches"])

    async def post_round(self, number: int, kind: str) -> list[dict[str, Any]]:
        """Pairs, publishes and starts it, and gives its matches."""
        await self.pair(number, kind)
        await self.api("POST", f"rounds/{number}/publish/")
        return list((await self.api("POST", f"rounds/{number}/start/"))["matches"])

    async def walk_the_floor(self) -> None:
        """Until it is cancelled."""
        asked = [each["question"] for each in read_jsonl("questions.jsonl") if each["game"] == "pokemon"]
        await asyncio.gather(self._watch(), *(self._search(asked[at::_JUDGES]) for at in range(_JUDGES)))

    async def _search(self, questions: list[str]) -> None:
        for question in cycle(questions):
            await self.browser.get(
                "Judge's search", f"/lookup/?{urlencode({'game': 'pokemon', 'q': question})}"
            )
            await asyncio.sleep(_SECONDS_BETWEEN_SEARCHES)

    async def _watch(self) -> None:
        for page in cycle(("desk", "floor")):
            await self.browser.get("Desk and floor pages", f"/e/{self.code}/{page}/")
            await asyncio.sleep(2.5)
