"""The publisher's Q&A on particular cards, which outranks the engine."""

import re
from collections.abc import Sequence
from pathlib import Path

from cards.catalogue.games import PALWORLD
from cards.catalogue.palworld import PalworldCard
from judge.ask.answer import Answer, verdict_of
from judge.ask.palworld.reading.names import Named
from judge.ask.points import points_in
from judge.rulings.library import Entry, entries, entry_named

_POINTS = Path(__file__).with_name("published.toml")
_MOST_SHOWN = 3
_ASK = re.compile(
    r"(?:^|[,.?;:] |\b(?:so|and|but) |(?=\b(?:can|do|must) (?:i|it|the|opponent|@\d+) ))"
    r"((?:can|do|is|must|what|howmuch|which|how|who) .*)"
)
_TURNED = re.compile(r"\b(not|never|no longer|illegal|skip|opposite|stop|stopped|without)\b")


def rulings_on(cards: Sequence[PalworldCard]) -> tuple[Entry, ...]:
    """The Q&A that concern every one of these cards, or else only cards that are among them."""
    names = {card.name for card in cards}
    published = [
        each for each in entries(PALWORLD) if each.cards and each.sources[0].startswith("palworld:qa:")
    ]
    found = [each for each in published if names <= set(each.cards) or set(each.cards) <= names]
    return tuple(
        sorted(found, key=lambda each: (-len(names & set(each.cards)), len(each.cards)))[:_MOST_SHOWN]
    )


def settled(named: Named) -> Answer | None:
    asks = _ASK.search(named.text)
    asked = asks[1] if asks else named.text
    for point in points_in(_POINTS):
        entry = entry_named(PALWORLD, point.entry)
        concerned = point.cards or entry.cards
        strangers = sum(
            not any({card.name, card.main_name} & set(concerned) for card in cards) for cards in named.cards
        )
        if strangers == len(named.cards) or strangers > point.others:
            continue
        if point.is_raised_by(named.text):
            is_so = point.is_so(asked, _TURNED) if re.match("can|do|is|must", asked) else None
            return Answer("rule", f"{entry.title}. {entry.text}", verdict_of(is_so), entry.sources)
    return None
