"""What a player does on their phone, through the pages and forms that a browser would use."""

from dataclasses import dataclass, field
from random import Random

from benchmarks.hall.visitors import Browser, Reply, expect

EMPTY, SEAT, PAGE, POLL = "Empty Django view", "New seat, as polled", "Player's whole page", "Unchanged poll"
REGISTRATION, REPORT = "Registration with a list", "Result from a phone"

_SYLLABLES = (
    "an",
    "bel",
    "cor",
    "da",
    "el",
    "fi",
    "go",
    "ha",
    "is",
    "jo",
    "ka",
    "lu",
    "mé",
    "no",
    "ri",
    "sa",
)


def made_up_name(chance: Random) -> str:
    """With 256 first names, many players share a public name, as they do in a real hall."""
    return " ".join("".join(chance.choices(_SYLLABLES, k=length)).title() for length in (2, 4))


@dataclass
class Phone:
    browser: Browser
    details: dict[str, str]
    decklist: str
    page: str = ""
    seat: Reply = field(default=Reply(0, b"", ""))
    table: int | None = None
    """Where the staff's copy of the round has them."""

    async def register(self, code: str) -> None:
        address = f"/e/{code}/"
        _, hidden = (await self.browser.get("Other pages", address)).form()
        sent = await self.browser.post(REGISTRATION, address, hidden | self.details | {"text": self.decklist})
        self.page = sent.location
        self.seat = await self.browser.get("Other pages", self.page)

    async def open_empty_view(self) -> None:
        await self.browser.get(EMPTY, "/p/empty/")

    async def find_new_seat(self) -> None:
        self.seat = await self.browser.get(SEAT, f"{self.page}seat/", headers=self.seat.poll_headers())
        self._check(self.seat)

    async def open_page(self) -> None:
        self._check(await self.browser.get(PAGE, self.page))

    async def poll(self, kind: str = POLL) -> None:
        await self.browser.get(kind, f"{self.page}seat/", (304,), self.seat.poll_headers())

    async def report(self, outcome: str) -> None:
        address, hidden = self.seat.form("/matches/")
        sent = await self.browser.post(REPORT, address, hidden | {"outcome": outcome})
        self.seat = await self.browser.get("Other pages", sent.location)

    def _check(self, reply: Reply) -> None:
        shown = f">Table {self.table}<" if self.table else ">Bye<"
        expect(shown.encode() in reply.body, f"{self.page} does not show {shown}.")
