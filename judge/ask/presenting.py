"""The answer that leads the search page."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from django.http import QueryDict

from cards.catalogue.games import GAME_NAMES
from cards.live import current_cards
from judge.ask.answer import Answer, Assumption
from judge.ask.asking import ask
from judge.ask.question import Question
from judge.engine.games import why_no_engine
from judge.floor.policy.penalties import policy
from judge.rulings.library import Entry

_ASSUME = "assume."
_FEWEST_WORDS = 4
_NAMED = r"\b(?:in|for|tcg|pok[eé]mon) %s\b"
"""As a game is, and not as in "a card in his pocket"."""
_SUREST_FIRST = ("engine", "legality", "penalty", "rule", "none")


class Chip(NamedTuple):
    text: str
    changes: list[tuple[str, str]]
    """Each other choice, as its label and the query string that asks again with it."""


class Shown(NamedTuple):
    game: str
    answer: Answer
    chips: list[Chip]

    @property
    def game_name(self) -> str:
        return GAME_NAMES[self.game]

    @property
    def penalty_name(self) -> str:
        return policy(self.game).ranks[self.answer.penalty] if self.answer.penalty else ""

    def covers(self, entry: Entry) -> bool:
        return entry in self.answer.rulings or entry.text in self.answer.text


def answers_to(
    asked: QueryDict, games: Iterable[str], day: date, listed: frozenset[str] = frozenset()
) -> list[Shown]:
    """Of several games, those that answer most surely. A few words to search by get no refusal."""
    text = asked.get("q", "").strip()
    assuming = {key.removeprefix(_ASSUME): asked.get(key, "") for key in asked if key.startswith(_ASSUME)}
    answers = {
        game: ask(Question(text, game, current_cards(game), day, assuming, listed))
        for game in games_meant(list(games), text)
        if text
    }
    best = min((answer.kind for answer in answers.values()), key=_SUREST_FIRST.index, default="none")
    is_sentence = len(text.split()) >= _FEWEST_WORDS or text.endswith("?") or len(text) > 100
    if best in ("rule", "none") and not is_sentence:
        return []
    shown = [
        Shown(game, answer, [Chip(each.text, list(_changes(asked, game, each))) for each in answer.assumed])
        for game, answer in answers.items()
        if answer.kind == best
    ]
    return [max(shown, key=lambda each: len(each.answer.text))] if best == "none" else shown


def games_meant(games: list[str], text: str) -> list[str]:
    """A game with no engine has little to say, so it leads only where it is chosen or named."""
    named = [game for game in games if why_no_engine(game) and re.search(_NAMED % game, text, re.IGNORECASE)]
    return named or [game for game in games if not why_no_engine(game)] or games


def _changes(asked: QueryDict, game: str, assumption: Assumption) -> Iterator[tuple[str, str]]:
    for value, label in assumption.others:
        changed = asked.copy()
        changed["game"], changed[_ASSUME + assumption.key] = game, value
        yield label, changed.urlencode()
