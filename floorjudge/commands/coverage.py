"""`floorjudge coverage`"""

import argparse
from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES
from cards.catalogue.index import CardIndex
from decklists.checker import Severity, Terms, checker_for
from decklists.checker.games import default_format
from floorjudge.commands import installed_cards, print_json
from judge.engine.games import rules_for


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, choices=GAME_NAMES)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(args: argparse.Namespace) -> int:
    cards = installed_cards(args.game)
    rules = rules_for(args.game, cards)
    tally: Counter[str] = Counter()
    for card in _playable_today(args.game, cards):
        status, missing = rules.coverage(card)
        tally[status] += 1
        if args.json:
            prints = list(dict.fromkeys(printing.code for printing in cards.printings(card)))
            print_json({"name": card.name, "prints": prints, "status": status, "missing": missing})
        else:
            print(f"{status:8}{card.name} ({card.code}){f': lacks {missing}' if missing else ''}")
    if not args.json:
        print(
            f"{tally['full']} of {tally.total()} full, {tally['partial']} partial, {tally['manual']} manual"
        )
    return 0


def _playable_today(game: str, cards: CardIndex[Card]) -> Iterator[Card]:
    deck_rules = checker_for(
        Terms(game, default_format(game), datetime.now().astimezone().date()), cards
    ).rules
    for card in cards.distinct(cards):
        problem = deck_rules.card_problem(card, False)
        if deck_rules.in_main_deck(card) and not (problem and problem.severity == Severity.ERROR):
            yield card
