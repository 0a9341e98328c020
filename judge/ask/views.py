"""The part of a card's page that the engine works out, which is loaded after the page."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import cache_control

from cards.catalogue.games import GAME_NAMES, PALWORLD, POKEMON
from cards.catalogue.index import CardIndex
from cards.live import current_cards
from judge.ask.answer import Changer
from judge.ask.palworld import pairs
from judge.ask.pokemon import interplay
from judge.ask.pokemon.pool import pool_of
from judge.engine.games import rules_for

_CHANGERS: dict[str, Callable[[CardIndex[Any], Any, date], Sequence[Changer]]] = {
    PALWORLD: lambda cards, card, day: pairs.changers(rules_for(PALWORLD, cards), card),
    POKEMON: lambda cards, card, day: interplay.changers(pool_of(cards, day), card),
}
_AN_HOUR = 3600


@cache_control(private=True, max_age=_AN_HOUR)
def changers(request: HttpRequest, game: str, card_id: str) -> HttpResponse:
    if game not in GAME_NAMES or (card := (cards := current_cards(game)).get(card_id)) is None:
        raise Http404
    find = _CHANGERS.get(game)
    found = find(cards, cards.distinct([card])[0], timezone.localdate()) if find else ()
    return render(request, "ask/changers.html", {"game": game, "card": card, "changers": found})
