"""`floorjudge pair`: one more Swiss round of a TOM file."""

import argparse
import sys
from pathlib import Path

from events.swiss.pairing import NoLegalPairingError
from events.tom.swiss import PairedPod, pair_next_round
from floorjudge.commands import print_json
from floorjudge.commands.standings import tom_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same round (default: 0)"
    )
    parser.add_argument(
        "--allow-rematches", action="store_true", help="allow the fewest rematches if there is no other way"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each table")
    parser.add_argument("file", metavar="FILE.tdf", type=Path, help="an event saved by TOM")


def run(args: argparse.Namespace) -> int:
    with tom_file(args.file) as event:
        try:
            pods = pair_next_round(event, args.seed, allow_rematches=args.allow_rematches)
        except NoLegalPairingError as error:
            hint = " To allow them, add --allow-rematches." if error.rematches_would_help else ""
            print(f"floorjudge pair: {error}{hint}", file=sys.stderr)
            return 1
    names = {player.id: player.name for player in event.players}
    for pod in pods:
        if args.json:
            _print_json(pod)
        else:
            _print_tables(pod, names)
    return 0


def _print_json(pod: PairedPod) -> None:
    for each in pod.pairings:
        players = [each.first] if each.second is None else [each.first, each.second]
        print_json(
            {"table": each.table, "players": players, "note": each.note, "pod": pod.label, "round": pod.round}
        )


def _print_tables(pod: PairedPod, names: dict[str, str]) -> None:
    print(f"{pod.label}, round {pod.round}")
    for each in pod.pairings:
        players = " v ".join(names[id_] for id_ in (each.first, each.second) if id_ is not None)
        print(f"{each.table or 'Bye':>5}  {players}")
        if each.note:
            print(f"       {each.note}")
    print()
