"""How far a TOM file has got."""

import re

from events.tom.records import TomEvent

_STAMP = re.compile(r"([0-9]{2})/([0-9]{2})/([0-9]{4}) ([0-9]{2}:[0-9]{2}:[0-9]{2})")


def last_change(event: TomEvent) -> str:
    """When a match was last paired or scored, by TOM's own clock, as text that sorts. Empty if unknown."""
    stamps = event.original.iterfind(".//match/timestamp") if event.original is not None else ()
    found = (_STAMP.fullmatch((each.text or "").strip()) for each in stamps)
    return max((each.expand(r"\3-\1-\2 \4") for each in found if each), default="")


def seats(event: TomEvent) -> dict[tuple[int, str], bool]:
    """Whether each round of each player has its result."""
    return {
        (each.number, id_): match.outcome is not None
        for pod in event.pods
        for each in pod.rounds
        for match in each.matches
        for id_ in (match.first, match.second)
        if id_
    }
