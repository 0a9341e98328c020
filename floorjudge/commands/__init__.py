"""One module for each command, with `configure(parser)` and `run(args)`, and what they share."""

import json

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.shipped import shipped_cards
from floorjudge import environment


class UsageError(Exception):
    """Wrong usage, or an input that cannot be read: exit code 2, with the message on standard error."""


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def installed_cards(game: str) -> CardIndex[Card]:
    """The shipped catalogue, with whatever this installation has imported. Creates and stores nothing."""
    if not environment.has_database():
        return shipped_cards(game)
    # Starting Django takes longer than checking a list, so it waits until there is a database to read.
    from floorjudge.startup import stored_cards

    return stored_cards(game)
