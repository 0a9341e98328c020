"""A hall of open pages: what they cost while nothing happens, and how soon they show what does."""

import asyncio
from time import perf_counter

from benchmarks.hall.day import Day
from benchmarks.hall.following import all_following, all_showing
from benchmarks.hall.phones import Phone, made_up_name
from benchmarks.hall.visitors import Browser, Figures, Tally

_NAMES_IN_A_PASTE = 5000


async def watch_the_hall(day: Day, players: int, idle_seconds: int) -> Figures:
    staff, server = day.staff, day.server
    await _fill(day, players)
    phones = list(day.phones.values())
    async with all_following(phones, server.site.url):
        web, everything = server.web_seconds(), server.seconds()
        await asyncio.sleep(idle_seconds)
        figures = {
            "Idle: web process, % of a core": 100 * (server.web_seconds() - web) / idle_seconds,
            "Idle: with workers, % of a core": 100 * (server.seconds() - everything) / idle_seconds,
        }

        day.rounds = 1
        day.seat(await staff.pair(1, "Pairing"))
        pressed = perf_counter()
        await staff.api("POST", "rounds/1/publish/")
        await all_showing(phones, Phone.has_its_panel)
        figures |= _waits("Publish to the table", [phone.table_seen_at - pressed for phone in phones])
        figures |= _waits("Publish to the result buttons", [phone.changed_at - pressed for phone in phones])

        await asyncio.to_thread(server.restart)
        restarted = perf_counter()
        await staff.api("POST", "rounds/1/start/")
        playing = [phone for phone in phones if phone.table]
        await all_showing(playing, lambda phone: b"data-ticking" in phone.seat.body)
        return figures | _waits("Restart to the truth", [phone.changed_at - restarted for phone in playing])


async def _fill(day: Day, players: int) -> None:
    await day.create_event("2026-12-26", None)
    names: set[str] = set()
    while len(names) < players:
        names.add(made_up_name(day.chance))
    for start in range(0, players, _NAMES_IN_A_PASTE):
        pasted = "\n".join(sorted(names)[start : start + _NAMES_IN_A_PASTE])
        await day.staff.api("POST", "players/names/", names=pasted)
    for player in await day.staff.api("GET", "players/"):
        day.phones[player["id"]] = Phone(Browser(day.session, day.meter), {}, "", player["secret_url"])
    await day.meter.rush("Other pages", day.phones.values(), Phone.open_page)


def _waits(what: str, seconds: list[float]) -> Figures:
    shares = {"half": 0.5, "95%": 0.95, "all": 1}
    return {f"{what}: {name}, s": Tally(seconds).percentile(share) for name, share in shares.items()}
