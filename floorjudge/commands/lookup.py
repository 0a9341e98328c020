"""`floorjudge lookup`"""

import argparse
import os
import sys
import textwrap
from collections.abc import Callable

from cards.catalogue.games import GAME_NAMES
from floorjudge.commands import installed_cards, print_json
from floorjudge.runtime import paths
from foundation.text import decode
from judge.rulings.lookup import Found, Result, as_results, find, number_note


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, choices=GAME_NAMES)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("query", nargs="+", metavar="QUERY", help="or - to read one query a line")


def run(args: argparse.Namespace) -> int:
    cards, official_results = installed_cards(args.game), _official_results(args.game)
    from_input = args.query == ["-"]
    for query in decode(sys.stdin.buffer.read()).splitlines() if from_input else [" ".join(args.query)]:
        found = find(args.game, query, cards)
        results = as_results(found, official_results(found))
        if args.json:
            print_json({"query": query, "results": [result.as_json() for result in results]})
        else:
            if note := number_note(args.game, query):
                print(textwrap.fill(note, 100), end="\n\n")
            _print_results(query, results)
    return 0


def _official_results(game: str) -> Callable[[Found], list[Result]]:
    """From whatever official text this installation holds. Creates and stores nothing."""
    if os.environ.get("DATABASE_URL") or paths.sqlite_file().exists():
        # Starting Django takes longer than a search, and models load only once it has started.
        from floorjudge.runtime.startup import start_django

        start_django()
        from judge.rulings.official.finding import has_tables, official_text

        if has_tables():
            return official_text(game).results
    return lambda found: []


def _print_results(query: str, results: list[Result]) -> None:
    if not results:
        print(f"Nothing fits “{query}”.")
    for result in results:
        print(f"{result.title} [{', '.join(result.sources)}]")
        print(textwrap.fill(result.text, 100, initial_indent="  ", subsequent_indent="  "), end="\n\n")
