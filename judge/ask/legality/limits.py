"""Questions about a deck's limits that name no card, such as "is 61 cards ok"."""

import re
from typing import NamedTuple

from cards.catalogue.games import PALWORLD
from decklists.checker.games import DECK_RULES
from decklists.checker.palworld import COLOR_LIMIT, LUCKY_LIMIT, SOULS
from judge.ask.legality.reading import ORDINARY, DeckQuestion

_COLOURS = re.compile(r"\b(?:red|blue|green|purple)\b")
_OF_LIMITS = {
    "lucky",
    "icon",
    "icons",
    "soul",
    "souls",
    "color",
    "colors",
    "colour",
    "colours",
    "colorless",
    "colourless",
}
_OF_LIMITS |= {
    "red",
    "blue",
    "green",
    "purple",
    "size",
    "only",
    "just",
    "different",
    "pal",
    "pals",
    "need",
    "max",
    "maximum",
}


class Limit(NamedTuple):
    about: str
    """A pattern for what is counted."""
    number: int
    is_exact: bool
    rule: str
    source: str

    def allows(self, count: int) -> bool:
        return count == self.number if self.is_exact else count <= self.number


_OWN_LIMITS = {
    PALWORLD: (
        Limit(
            "lucky",
            LUCKY_LIMIT,
            False,
            "A deck holds at most {} cards with the lucky icon.",
            "palworld:cr:6.1.1.3",
        ),
        Limit("soul", SOULS, True, "The soul deck holds exactly {} cards.", "palworld:cr:6.1.2"),
        Limit(
            rf"colou?rs?\b|{_COLOURS.pattern}",
            COLOR_LIMIT,
            False,
            "A deck holds at most {} colours, and any colourless cards besides.",
            "palworld:qa:17",
        ),
    )
}


def limit_asked(game: str, asked: DeckQuestion) -> tuple[Limit, int | None] | None:
    """With the count that the question proposes, if it does."""
    rest = re.sub(r"\b1 deck\b", "deck", asked.rest)
    words = [word for word in rest.split() if word.isalnum()]
    numbers = [int(word) for word in words if word.isdecimal()]
    if len(numbers) > 1 or not all(
        word.isdecimal() or word in ORDINARY or word in _OF_LIMITS for word in words
    ):
        return None
    name, size, source = DECK_RULES[game].formats[asked.format]
    deck = Limit(
        r"\d\d cards?\b.* deck|deck .*\d\d cards|^is \d\d cards|how many cards .*deck",
        size,
        True,
        f"A {name} deck holds exactly {{}} cards.",
        source,
    )
    limit = next((each for each in (*_OWN_LIMITS.get(game, ()), deck) if re.search(each.about, rest)), None)
    count = numbers[0] if numbers else len(set(_COLOURS.findall(rest))) or None
    is_of_a_deck = re.search(r"\b(?:deck|run|legal|list|lucky)\b", rest) or limit is deck
    return (limit, count) if limit and is_of_a_deck and (count or "how many" in rest) else None
