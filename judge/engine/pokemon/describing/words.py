"""What the descriptions share."""

from collections.abc import Callable
from typing import TypeVar

from judge.engine.pokemon.state.scene import Whose
from judge.engine.pokemon.state.text import Term, describe
from judge.engine.pokemon.vocabulary.terms import Comparison

TermT = TypeVar("TermT", bound=Term)

PLAYERS: dict[Whose, str] = {
    "you": "the player",
    "opponent": "the opponent",
    "they": "that player",
    "actor": "that player",
    "both": "each player",
}
POSSESSIVES: dict[Whose, str] = {
    "you": "the player's",
    "opponent": "the opponent's",
    "they": "their",
    "actor": "their own",
    "both": "both players'",
}
COMPARISONS: dict[Comparison, str] = {
    "<": "under",
    "<=": "at most",
    "=": "exactly",
    ">=": "at least",
    ">": "over",
}
OPPOSITES: dict[Comparison, Comparison] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}


def template(kind: type[Term], words: str) -> None:
    """For a term that is always said the same way, with its fields in braces."""
    describe.register(kind, lambda term: words.format(**vars(term)))


def describes(kind: type[TermT]) -> Callable[[Callable[[TermT], str]], Callable[[TermT], str]]:
    return describe.register(kind)


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def bound(comparison: Comparison, number: int) -> str:
    return "no" if (comparison, number) in (("=", 0), ("<", 1)) else f"{COMPARISONS[comparison]} {number}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
