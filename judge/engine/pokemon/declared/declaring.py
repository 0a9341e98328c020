from typing import NamedTuple

from judge.engine.pokemon.state.board import OriginKind
from judge.engine.pokemon.state.text import Form, Reading
from judge.engine.pokemon.vocabulary.flow import steps
from judge.engine.pokemon.vocabulary.forms import Does
from judge.engine.pokemon.vocabulary.terms import Effect


class Declared(NamedTuple):
    kind: OriginKind
    name: str
    text_hashes: tuple[str, ...]
    """The wordings that it was written from. A card with any other is not covered."""
    reading: Reading


def declare(kind: OriginKind, name: str, text_hashes: str, *parts: Form | Effect) -> Declared:
    effects = [part for part in parts if isinstance(part, Effect)]
    forms = [part for part in parts if isinstance(part, Form)] + [Does(steps(*effects))] * bool(effects)
    return Declared(kind, name, tuple(text_hashes.split()), tuple(forms))
