"""`floorjudge standings`: the standings of a TOM file, computed from its matches."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

from events.swiss.standings import Standing
from events.swiss.wording import percent
from events.tom.document import MAX_BYTES
from events.tom.reading import read_tdf
from events.tom.records import TdfError, TomEvent
from events.tom.swiss import RULES, division_of, event_standings
from floorjudge.commands import print_json
from floorjudge.runtime.usage import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object for each player")
    parser.add_argument("file", metavar="FILE.tdf", type=Path, help="an event saved by TOM")


def run(args: argparse.Namespace) -> int:
    with tom_file(args.file) as event:
        rows = event_standings(event)
        players = {player.id: player for player in event.players}
        disqualified = [
            (players[id_], division_of(event, players[id_], pod))
            for pod in event.pods
            for id_ in pod.members
            if players[id_].disqualified
        ]
    if not args.json:
        _print_tables(rows, {id_: player.name for id_, player in players.items()})
        for player, _ in disqualified:
            print(f"Disqualified, and not placed: {player.name} ({player.id})")
        return 0
    for row in rows:
        print_json(_as_json(row, players[row.id].name))
    for player, division in disqualified:
        who = {"division": division, "id": player.id, "name": player.name, "disqualified": True}
        print_json(who | dict.fromkeys(("place", "points", "owp", "oowp")))
    return 0


@contextmanager
def tom_file(path: Path) -> Iterator[TomEvent]:
    """The event in a file. Whatever is wrong with it, now or while it is in use, is a usage error."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}.") from None
    try:
        yield read_tdf(data)
    except TdfError as error:
        raise UsageError(f"{path}: {error}") from None


def _as_json(row: Standing, name: str) -> dict[str, object]:
    return {
        "division": row.division,
        "place": row.place,
        "id": row.id,
        "name": name,
        "points": row.points,
        "owp": float(row.owp),
        "oowp": float(row.oowp),
        "wins": row.wins,
        "losses": row.losses,
        "ties": row.ties,
        "dropped": row.dropped,
    }


def _print_tables(rows: list[Standing], names: dict[str, str]) -> None:
    if not rows:
        print("There are no standings yet: the event has not started.")
    width = max(len(name) for name in ("Name", *names.values()))
    owp, oowp = RULES.tiebreak_labels
    for division, group in groupby(rows, key=lambda row: row.division):
        print(division.title())
        print(f"Place  {'Name':<{width}}  {'W/L/T':>8}  Points  {owp:>8}  {oowp:>11}")
        for row in group:
            record = f"{row.wins}/{row.losses}/{row.ties}"
            print(
                f"{row.place:>5}  {names[row.id]:<{width}}  {record:>8}  {row.points:>6}  "
                f"{percent(row.owp):>8}  {percent(row.oowp):>11}{'  dropped' if row.dropped else ''}"
            )
        print()
