"""What a player does on their phone, through the pages and forms that a browser would use."""

import re
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

from benchmarks.hall.visitors import Browser, Reply

REGISTRATION, REPORT = "Registration with a list", "Result from a phone"

_SYLLABLES = "an bel cor da el fi go ha is jo ka lu mé no ri sa"


def made_up_name(chance: Random) -> str:
    """With 256 first names, many players share a public name, as they do in a real hall."""
    return " ".join("".join(chance.choices(_SYLLABLES.split(), k=length)).title() for length in (2, 4))


@dataclass
class Phone:
    browser: Browser
    details: dict[str, str]
    decklist: str
    page: str = ""
    seat: Reply = field(default=Reply(0, b"", ""))
    round: int = 0
    table: int | None = None
    """Where the staff's copy of the round has them."""
    stream: str = ""
    """Empty on a site that is polled."""
    is_in_touch: bool = False
    table_seen: str = ""
    table_seen_at: float = 0
    changed_at: float = 0

    async def register(self, code: str) -> None:
        address = f"/e/{code}/"
        _, hidden = (await self.browser.get("Other pages", address)).form()
        answers = {"text": self.decklist, "is_own_device": "on"}
        sent = await self.browser.post(REGISTRATION, address, hidden | self.details | answers)
        self.page = sent.location
        await self.open_page()

    async def open_page(self) -> None:
        self.show(await self.browser.get("Other pages", self.page))
        self.stream = "".join(re.findall(r'id="seat" data-stream="([^"]+)"', self.seat.text))

    async def poll(self) -> None:
        reply = await self.browser.get("Poll", f"{self.page}seat/", (200, 304), self.seat.poll_headers())
        self.is_in_touch = True
        if reply.status == 200:
            self.show(reply)

    async def report(self, outcome: str) -> None:
        """Either way it ends with the seat on the screen."""
        address, hidden = self.seat.form("/matches/")
        if self.stream:
            headers = {"HX-Request": "true", "X-CSRFToken": self.browser.cookies["csrftoken"]}
            self.show(
                await self.browser.send(REPORT, "POST", address, (200,), headers, data={"outcome": outcome})
            )
        else:
            await self.browser.post(REPORT, address, hidden | {"outcome": outcome})
            await self.open_page()

    def show(self, seat: Reply) -> None:
        self.seat, self.changed_at = seat, perf_counter()
        self.note_table("".join(re.findall(r'class="table-number">([^<]+)<', seat.text)))

    def note_table(self, name: str) -> None:
        if name != self.table_seen:
            self.table_seen, self.table_seen_at = name, perf_counter()

    def has_its_panel(self) -> bool:
        shown = rf">Table {self.table}<.*/matches/" if self.table else ">Bye<"
        return bool(re.search(rf"Round {self.round}\b.*{shown}", self.seat.text, re.S))
