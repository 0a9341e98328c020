"""The publisher's Q&A on particular cards, which outranks the engine."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cards.catalogue.games import PALWORLD
from cards.catalogue.palworld import PalworldCard
from judge.ask.answer import Answer, verdict_of
from judge.ask.palworld.reading.names import Named
from judge.rulings.library import Entry, entries, entry_named

_MOST_SHOWN = 3
_ASK = re.compile(
    r"(?:^|[,.?;:] |\b(?:so|and|but) |(?=\b(?:can|do|must) (?:i|it|the|opponent|@\d+) ))"
    r"((?:can|do|is|must|what|howmuch|which|how|who) .*)"
)
_TURNED = re.compile(r"\b(not|never|no longer|illegal|skip|opposite|stop|stopped|without)\b")


class Point(NamedTuple):
    """How to know the question that one digest entry settles. `published.toml` explains the fields."""

    entry: str
    about: Sequence[str]
    yes: str = ""
    no: str = ""
    unless: str = ""
    cards: Sequence[str] = ()
    others: int = 0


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
    for point in _points():
        entry = entry_named(PALWORLD, point.entry)
        concerned = point.cards or entry.cards
        strangers = sum(
            not any({card.name, card.main_name} & set(concerned) for card in cards) for cards in named.cards
        )
        if strangers == len(named.cards) or strangers > point.others:
            continue
        if all(_has(each, named.text) for each in point.about) and not _has(point.unless, named.text):
            is_yes, is_no = _has(point.yes, asked), _has(point.no, asked)
            rest = re.sub("|".join(filter(None, (point.yes, point.no, *point.about))), "", asked)
            is_plain = is_yes != is_no and not _TURNED.search(rest) and re.match("can|do|is|must", asked)
            verdict = verdict_of(is_yes if is_plain else None)
            return Answer("rule", f"{entry.title}. {entry.text}", verdict, entry.sources)
    return None


def _has(pattern: str, text: str) -> bool:
    return bool(pattern and re.search(rf"(?<!\S)(?:{pattern})(?!\S)", text))


@cache
def _points() -> list[Point]:
    tables = tomllib.loads(Path(__file__).with_name("published.toml").read_text(encoding="utf-8"))
    return [Point(entry, **table) for entry, table in tables.items()]
