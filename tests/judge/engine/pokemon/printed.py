"""The printed texts in the shared data, read once for every test that needs them."""

from functools import cache

from cards.catalogue.shipped import shipped_pokemon
from judge.engine.pokemon.wording.build import printed_texts
from judge.engine.pokemon.wording.lexicon import Lexicon
from tests.shared_data import SHARED_DATA


@cache
def texts():
    return printed_texts([SHARED_DATA / "pokemon" / "cards"])


@cache
def lexicon():
    return Lexicon(shipped_pokemon())
