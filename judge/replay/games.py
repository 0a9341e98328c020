from cards.catalogue.games import PALWORLD, POKEMON
from judge.replay.palworld.pages import PALWORLD_PAGES
from judge.replay.pokemon.pages import POKEMON_PAGES

PAGES = {PALWORLD: PALWORLD_PAGES, POKEMON: POKEMON_PAGES}
"""For each game that has an engine."""
