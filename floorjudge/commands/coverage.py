"""`floorjudge coverage`"""

import argparse
from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES
from cards.catalogue.index import CardIndex
from decklists.checker import Terms, checker_for
from decklists.checker.games import default_format
from floorjudge.commands import installed_cards, print_json
from floorjudge.runtime.usage import UsageError
from judge.engine.games import rules_for, why_no_engine
from judge.engine.naming import is_playable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, choices=GAME_NAMES)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(args: argparse.Namespace) -> int:
    if reason := why_no_engine(args.game):
        raise UsageError(reason)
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
            print(f"{status:10}{card.name} ({card.code}){f': lacks {missing}' if missing else ''}")
    if not args.json:
        unchecked = f", {tally['unchecked']} unchecked" * bool(tally["unchecked"])
        rest = f"{tally['partial']} partial, {tally['manual']} manual"
        print(f"{tally['full']} of {tally.total()} full{unchecked}, {rest}")
    return 0


def _playable_today(game: str, cards: CardIndex[Card]) -> Iterator[Card]:
    deck_rules = checker_for(
        Terms(game, default_format(game), datetime.now().astimezone().date()), cards
    ).rules
    return (card for card in cards.distinct(cards) if is_playable(deck_rules, card))
