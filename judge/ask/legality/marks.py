"""Questions about a regulation mark that name no card, such as "are G cards legal"."""

import re

from cards.catalogue.pokemon_index import PokemonIndex
from decklists.checker.pokemon.pools import Standard
from judge.ask.answer import Answer, verdict_of
from judge.ask.legality.reading import DeckQuestion
from judge.ask.question import Question

_MARK = r"(?:(?:regulation|reg)(?: marks?)?|marks?|marked|block)"
_ASKED = re.compile(
    r"(?:is|are|can i(?: still)? (?P<played>play|use|run))(?: cards with)?(?: the| a| my)? "
    rf"(?:(?P<before>[d-j])(?: {_MARK})?|{_MARK} (?P<after>[d-j]))(?: cards?)?"
    r"(?(played)|(?: still)? (?:legal|allowed|playable))(?: (?:in|for) format)?(?: \?)?"
)
_SOURCES = ("pokemon:tcg:4.1.1", "pokemon:tcg:4.1.3")


def about_a_mark(question: Question, asked: DeckQuestion) -> Answer | None:
    found = _ASKED.fullmatch(asked.rest)
    if not (found and asked.format == "standard" and isinstance(question.cards, PokemonIndex)):
        return None
    if not (oldest := Standard(question.cards, question.day).oldest_mark):
        return None
    mark = (found["before"] or found["after"]).upper()
    fate = (
        f"Cards marked {mark} are in, once their set is legal."
        if mark >= oldest
        else f"A card marked {mark} is out, unless a legal card has the same name and effect."
    )
    text = f"Standard takes regulation mark {oldest} and later. {fate}"
    return Answer("legality", text, verdict_of(mark >= oldest), _SOURCES)
