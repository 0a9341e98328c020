"""`floorjudge sync`"""

import argparse
import sys

from cards.catalogue.games import GAME_NAMES
from cards.syncing.sources import SOURCES
from floorjudge.commands import UsageError
from floorjudge.commands.load import report
from floorjudge.startup import prepare_database


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=GAME_NAMES, help="default: both")
    parser.add_argument("--source", choices=SOURCES, help="one source, in place of the game's usual one")
    parser.add_argument("--all-text", action="store_true", help="fetch the text of old cards too (slow)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    keys = [
        key
        for key, source in SOURCES.items()
        if args.game in (None, source.game) and (key == args.source if args.source else source.is_default)
    ]
    if not keys:
        raise UsageError(f"{args.source} has no {GAME_NAMES[args.game]} cards")
    prepare_database()
    from cards.services import sync  # models load only once Django has started

    account = sync(None, keys, _show_progress, args.all_text)
    return report("sync", account.loaded, account.passed_over, account.failed, as_json=args.json)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\rFetched {done} of {total}  ", end="\n" if done == total else "", file=sys.stderr)
