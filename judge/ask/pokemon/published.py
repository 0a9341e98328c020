"""Published rulings on particular cards, which outrank the engine."""

import re
from collections.abc import Sequence
from pathlib import Path

from cards.catalogue.games import POKEMON
from judge.ask.answer import Answer, verdict_of
from judge.ask.points import points_in
from judge.ask.pokemon.reading.words import AUX, main_part
from judge.ask.pokemon.story import Subject
from judge.ask.question import Question, split_words
from judge.rulings.library import Entry, entries, entry_named

POINTS = Path(__file__).with_name("published.toml")
_MOST_SHOWN = 2
_ASKS = re.compile(rf"(?:^|[,.?;:] |\b(?=(?:can|may) i ))((?:{AUX}|may|must|am) [^,.?]*)")
_TURNING = re.compile(
    r"\b(?:not|never|no longer|illegal|skip|instead|unless|or|fails?|lose"
    r"|(?:stop|block|prevent|protect)\w*)\b"
)


def rulings_on(named: Sequence[Subject]) -> tuple[Entry, ...]:
    """On two of these cards together, or on the only one."""
    names = {each.card.name for each in named}
    published = (entry for entry in entries(POKEMON) if entry.sources[0].startswith("pokemon:ruling:"))
    fitting = (each for each in published if len(names & set(each.cards)) > 1 or names == set(each.cards))
    return tuple(fitting)[:_MOST_SHOWN]


def settled(question: Question, named: Sequence[Subject]) -> Answer | None:
    cards = [each for each in named if not each.card.is_basic_energy]
    names = " , ".join(f"{each.card.name} {each.part.name if each.part else ''}" for each in cards)
    text = " ".join([question.plain, ".", *(word.text for word in split_words(names))])
    asks = _ASKS.search(question.plain)
    for point in points_in(POINTS):
        entry = entry_named(POKEMON, point.entry)
        strangers = sum(not _is_among(each, point.cards or entry.cards) for each in cards)
        if strangers < len(cards) and strangers <= point.others and point.is_raised_by(text):
            is_so = point.is_so(main_part(asks[1]), _TURNING) if asks else None
            return Answer("rule", f"{entry.title}. {entry.text}", verdict_of(is_so), entry.sources)
    return None


def has_a_point(source: str) -> bool:
    return any(entry_named(POKEMON, point.entry).sources[0] == source for point in points_in(POINTS))


def _is_among(subject: Subject, names: Sequence[str]) -> bool:
    is_fossil = (
        "Fossil" in subject.card.name and subject.is_pokemon and any("Fossil" in name for name in names)
    )
    return is_fossil or any(card.name in names for card in (subject.card, *subject.namesakes))
