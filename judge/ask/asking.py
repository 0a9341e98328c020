"""The way in: each kind of question is tried in turn, and the first that knows it answers."""

from collections.abc import Callable
from pkgutil import resolve_name

from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from judge.ask.answer import Answer, declined
from judge.ask.question import MAX_CHARACTERS, MAX_WORDS, Question

Answerer = Callable[[Question], Answer | None]
"""Gives None for a question that is not of its kind, and a declined answer for one that it cannot settle."""

_STORIES = "judge.ask.stories.answering:answer"
_LEGALITY = "judge.ask.legality.answering:answer"
_PALWORLD_CARDS = "judge.ask.palworld.answering"
_POLICY = "judge.ask.policy.answering:answer"
# By name, so that a question imports only the engine that it uses.
_ANSWERERS: dict[str, tuple[str, ...]] = {
    PALWORLD: (_STORIES, _LEGALITY, f"{_PALWORLD_CARDS}:answer", _POLICY, f"{_PALWORLD_CARDS}:best_effort"),
    POKEMON: (_STORIES, _LEGALITY, "judge.ask.pokemon.answering:answer", _POLICY),
    POCKET: ("judge.ask.no_engine:answer",),
}
ASKED_GAMES = list(_ANSWERERS)


def ask(question: Question) -> Answer:
    if len(question.text) > MAX_CHARACTERS or len(question.text.split()) > MAX_WORDS:
        return declined(f"That is too long. A question has at most {MAX_WORDS} words.")
    if not any(word.text.isalnum() for word in question.words):
        return declined("Type a question, such as whether one card stops another, or what went wrong.")
    for name in _ANSWERERS[question.game]:
        answerer: Answerer = resolve_name(name)
        if answer := answerer(question):
            return answer
    return declined("Floorjudge cannot tell. Name the cards, or say what went wrong.")
