"""`floorjudge sync`"""

import argparse
import sys

from cards.catalogue.games import GAME_NAMES
from cards.syncing.sources import SOURCES
from floorjudge.commands.load import report
from floorjudge.runtime.startup import prepare_database
from floorjudge.runtime.usage import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=GAME_NAMES, help="default: every game that has a source")
    parser.add_argument("--source", choices=SOURCES, help="one source alone")
    parser.add_argument("--all-text", action="store_true", help="fetch the text of old cards too (slow)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    keys = [
        key for key, each in SOURCES.items() if args.game in (None, each.game) and args.source in (None, key)
    ]
    if not keys:
        lacking = f"{args.source} has no" if args.source else "there is no source to fetch for"
        raise UsageError(f"{lacking} {GAME_NAMES[args.game]} cards; load its files with `floorjudge import`")
    prepare_database()
    from cards.services import sync  # models load only once Django has started

    account = sync(None, keys, _show_progress, args.all_text)
    return report("sync", account.loaded, account.passed_over, account.failed, as_json=args.json)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\rFetched {done} of {total}  ", end="\n" if done == total else "", file=sys.stderr)
