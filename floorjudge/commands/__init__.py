"""One module for each command, with `configure(parser)` and `run(args)`, and what they share."""

import json

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.shipped import shipped_cards


class UsageError(Exception):
    """Wrong usage, or an input that cannot be read: exit code 2, with the message on standard error."""


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def installed_cards(game: str) -> CardIndex[Card]:
    return shipped_cards(game)
