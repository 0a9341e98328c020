"""Loads the engines and the names ahead of the first question, which would else wait seconds for them."""

import threading

from django.db import connection
from django.utils import timezone

from cards.catalogue.games import PALWORLD, POKEMON
from cards.live import current_cards
from judge.ask.asking import ask
from judge.ask.question import Question

_AFTER_SECONDS = 15
"""The first pages, and the phones that come back after a restart, go first."""
_QUESTIONS = (
    (POKEMON, "Does Battle Cage stop Phantom Dive?"),
    (PALWORLD, "Can Lamball attack?"),
    (POKEMON, "How long is a round?"),
    (PALWORLD, "How long is a round?"),
)


def warm_soon() -> None:
    timer = threading.Timer(_AFTER_SECONDS, _warm)
    timer.daemon = True
    timer.start()


def _warm() -> None:
    try:
        cards = {game: current_cards(game) for game in (POKEMON, PALWORLD)}
    finally:
        connection.close()
    for game, text in _QUESTIONS:
        ask(Question(text, game, cards[game], timezone.localdate()))
