"""The printed texts in the shared data, read once for every test that needs them."""

from functools import cache

from cards.catalogue.games import POKEMON
from cards.catalogue.shipped import shipped_pokemon
from cards.importing.absorb import absorb
from cards.importing.build import read_folders
from cards.importing.records import Records
from judge.engine.pokemon.wording.build import printed_texts
from judge.engine.pokemon.wording.lexicon import Lexicon
from tests.shared_data import SHARED_DATA


@cache
def texts():
    return printed_texts([SHARED_DATA / "pokemon" / "cards"])


@cache
def second_source():
    """By printing id, as pokemontcg.io words it, for the one set that is in both layouts."""
    found = read_folders([SHARED_DATA / "pokemon" / "cards" / "pokemontcg-layout-sample"])
    return {each.card_id: each.text for each in absorb(POKEMON, Records(), found).news.texts}


@cache
def lexicon():
    return Lexicon(shipped_pokemon())
