"""The event, from the first registration to the final, and the check that every write was kept."""

import asyncio
import contextlib
import io
import sys
from collections import Counter
from collections.abc import AsyncIterator
from random import Random
from typing import Any

import aiohttp
from pypdf import PdfReader

from benchmarks.hall.following import all_following, all_showing
from benchmarks.hall.phones import REGISTRATION, REPORT, Phone, made_up_name
from benchmarks.hall.processes import Server
from benchmarks.hall.staff import Staff
from benchmarks.hall.visitors import Browser, Meter, expect
from tests.decklists.real_lists import as_text, event_lists

_POINTS = {"first": (3, 0), "second": (0, 3), "tie": (1, 1), "bye": (3, 0)}


class Day:
    def __init__(self, server: Server, session: aiohttp.ClientSession, meter: Meter) -> None:
        self.server, self.session, self.meter = server, session, meter
        self.staff, self.chance = Staff(Browser(session, meter)), Random(1)
        self.phones: dict[int, Phone] = {}
        self.reported: dict[tuple[int, int], str] = {}
        self.points: Counter[int] = Counter()
        self.rounds = 0

    async def play(self, players: int, swiss_rounds: int | None) -> None:
        await self._register(players, swiss_rounds)
        sheets = await self.staff.api("POST", "sheets/", paper="a4")
        async with all_following(list(self.phones.values()), self.server.site.url):
            while (step := await self._next_step()) != "done":
                is_printing = not await self.staff.is_done(sheets)
                await self._play_round(
                    step == "cut", "Pairing, while sheets print" if is_printing else "Pairing"
                )
        while not await self.staff.is_done(sheets):
            await asyncio.sleep(1)
        printed = PdfReader(io.BytesIO(await self.staff.api("GET", sheets["file"])))
        expect(len(printed.pages) >= players, "Some players have no sheet.")
        await self._check_results()

    async def write(self, players: int) -> None:
        """Registrations and one round's results, with nothing else going on."""
        await self._register(players, None)
        self.rounds = 1
        matches = await self.staff.post_round(1, "Pairing")
        await self.meter.rush("Other pages", self.seat(matches), Phone.open_page)
        await self.meter.rush(REPORT, matches, lambda match: self._report(match, is_cut=False))
        await self._check_results()

    async def create_event(self, date: object, swiss_rounds: int | None) -> None:
        await self.staff.create_event(
            self.server.site.setup_url or "",
            name="Full hall",
            game="pokemon",
            level="championship",
            time_zone="UTC",
            date=date,
            players_report=True,
            planned_rounds=swiss_rounds,
        )

    def seat(self, matches: list[dict[str, Any]]) -> list[Phone]:
        seated = []
        for match in matches:
            for phone in (self.phones[id_] for id_ in (match["first"], match["second"]) if id_):
                phone.round, phone.table = self.rounds, match["table"]
                seated.append(phone)
        return seated

    async def _next_step(self) -> str:
        return str((await self.staff.api("GET", "pods/"))[0]["step"])

    async def _register(self, players: int, swiss_rounds: int | None) -> None:
        lists = [(date, as_text(cards)) for name, date, cards in event_lists() if name == "standard-HIJ"]
        await self.create_event(max(lists)[0], swiss_rounds)
        phones = [
            Phone(
                Browser(self.session, self.meter),
                {"name": made_up_name(self.chance), "official_id": str(1_000_000 + n), "birth_year": "1995"},
                lists[n % len(lists)][1],
            )
            for n in range(players)
        ]
        await self.meter.rush(REGISTRATION, phones, lambda phone: phone.register(self.staff.code))
        stored = {each["secret_url"]: each for each in await self.staff.api("GET", "players/")}
        expect(len(stored) == players, f"{players} registered, and {len(stored)} are stored.")
        self.phones = {stored[phone.page]["id"]: phone for phone in phones}

        async def check(id_: int) -> None:
            phone, kept = self.phones[id_], await self.staff.api("GET", f"players/{id_}/list/")
            expect(stored[phone.page]["name"] == phone.details["name"], f"Player {id_} has another name.")
            expect(kept["text"] == phone.decklist, f"Player {id_} has another list.")

        await self.meter.rush("Checking", self.phones, check, at_once=2)

    async def _play_round(self, is_cut: bool, pairing: str) -> None:
        self.rounds += 1
        print(f"Round {self.rounds}", file=sys.stderr)
        matches = await self.staff.post_round(self.rounds, pairing)
        seated = self.seat(matches)
        await all_showing(seated, Phone.has_its_panel)
        async with self._judges_at_work():
            await self.meter.rush(REPORT, matches, lambda match: self._report(match, is_cut))
        await self._read_public_pages(self.chance.sample(list(self.phones), len(seated) // 10))

    async def _report(self, match: dict[str, Any], is_cut: bool) -> None:
        outcome = match["outcome"]
        if not outcome:
            outcome = self.chance.choices(["first", "second", "tie"], [44, 44, 0 if is_cut else 12])[0]
            await self.phones[match["first"]].report(outcome)
            await self.phones[match["second"]].report(outcome)
            self.reported[self.rounds, match["table"]] = outcome
        if not is_cut:
            self.points.update(dict(zip((match["first"], match["second"]), _POINTS[outcome], strict=True)))

    async def _read_public_pages(self, readers: list[int]) -> None:
        pages = {"Pairings": "pairings/", "Standings": "standings/", "Own place, explained": "standings/{}/"}
        for kind, page in pages.items():

            async def read(id_: int, kind: str = kind, page: str = page) -> None:
                await self.phones[id_].browser.get(kind, f"/e/{self.staff.code}/{page.format(id_)}")

            await self.meter.rush(kind, readers, read)

    @contextlib.asynccontextmanager
    async def _judges_at_work(self) -> AsyncIterator[None]:
        walking = asyncio.create_task(self.staff.walk_the_floor())
        try:
            yield
        finally:
            walking.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await walking

    async def _check_results(self) -> None:
        stored = {
            (round_["number"], match["table"]): (match["outcome"], match["version"])
            for round_ in await self.staff.api("GET", "rounds/")
            for match in round_["matches"]
            if match["table"]
        }
        once = {place: (outcome, 1) for place, outcome in self.reported.items()}
        expect(stored == once, "The stored results are not the reported ones, each once.")
        points = {row["player"]: row["points"] for row in await self.staff.api("GET", "standings/")}
        expect(points == {id_: self.points[id_] for id_ in self.phones}, "The standings have other points.")
