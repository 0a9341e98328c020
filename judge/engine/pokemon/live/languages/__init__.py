"""The languages that a log is read in. Live writes a log in the language of its client."""

from judge.engine.pokemon.live.languages.english import ENGLISH
from judge.engine.pokemon.live.languages.german import GERMAN
from judge.engine.pokemon.live.languages.portuguese import PORTUGUESE
from judge.engine.pokemon.live.languages.spanish import SPANISH

LANGUAGES = (ENGLISH, GERMAN, SPANISH, PORTUGUESE)
HEADINGS = {each.heading: each.name for each in LANGUAGES} | {
    "Préparation": "French",
    "Preparazione": "Italian",
    "Allestimento": "Italian",
}
"""The first line of a log, also in languages that are not read."""
