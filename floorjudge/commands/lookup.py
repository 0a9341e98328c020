"""`floorjudge lookup`"""

import argparse
import sys
import textwrap

from cards.catalogue.games import GAME_NAMES
from floorjudge.commands import installed_cards, print_json
from foundation.text import decode
from judge.rulings.lookup import Result, as_results, find


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, choices=GAME_NAMES)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("query", nargs="+", metavar="QUERY", help="or - to read one query a line")


def run(args: argparse.Namespace) -> int:
    cards = installed_cards(args.game)
    from_input = args.query == ["-"]
    for query in decode(sys.stdin.buffer.read()).splitlines() if from_input else [" ".join(args.query)]:
        results = as_results(find(args.game, query, cards))
        if args.json:
            print_json({"query": query, "results": [result.as_json() for result in results]})
        else:
            _print_results(query, results)
    return 0


def _print_results(query: str, results: list[Result]) -> None:
    if not results:
        print(f"Nothing fits “{query}”.")
    for result in results:
        print(f"{result.title} [{', '.join(result.sources)}]")
        print(textwrap.fill(result.text, 100, initial_indent="  ", subsequent_indent="  "), end="\n\n")
