"""Small TOM events of our own, and the real ones in the shared data."""

from datetime import date
from itertools import groupby

from events.tom.records import TomEvent, TomMatch, TomPlayer, TomPod, TomRound
from tests.events.swiss.simulation import played
from tests.shared_data import SHARED_DATA

FINISHED = sorted((SHARED_DATA / "events/tdf-finished").glob("*.tdf"))
FINISHED.append(SHARED_DATA / "events/synthetic-assigned-bye.tdf")
IN_PROGRESS = sorted((SHARED_DATA / "events/tdf-in-progress").glob("*.tdf"))


def tom_pod(ids, *rounds, category=2, swiss_rounds=99):
    return TomPod(
        category,
        (tuple(ids),),
        tuple(
            TomRound(
                number,
                tuple(
                    TomMatch(m.first, m.second, m.outcome, m.second and n) for n, m in enumerate(matches, 1)
                ),
                elimination=number > swiss_rounds,
            )
            for number, matches in groupby(played(*rounds), key=lambda match: match.round)
        ),
    )


def tom_event(ids, *pods, **changes):
    """Masters, apart from what `changes` says of each: `A={"birth_year": 2016}`."""
    players = tuple(
        TomPlayer(id_, "Zoë", f"O'{id_} & Co", **{"birth_year": 1990} | changes.get(id_, {})) for id_ in ids
    )
    return TomEvent("Test <Cup>", date(2026, 3, 1), players, pods)
