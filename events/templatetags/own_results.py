from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.translation import get_language

from events.models.round import result_in_own_words
from events.queries.records import Played
from events.swiss.game_scores import Games
from events.swiss.records import Outcome
from foundation.languages.showing import said

register = template.Library()


@register.simple_tag(takes_context=True)
def own_result(context: template.Context, outcome: str, is_first: bool, games: Games | None) -> str:
    return result_badge(outcome, is_first, games, said(context["event"].swiss.tie_word))


def result_badge(outcome: str, is_first: bool, games: Games | None, tie_word: str) -> str:
    """Such as “Win 2–1”, for the player in that seat. The games are in seat order."""
    return _badge(outcome, is_first, games, tie_word, get_language())


@lru_cache(maxsize=1024)
def _badge(outcome: str, is_first: bool, games: Games | None, tie_word: str, _language: str) -> str:
    """Remembered, since every seat in the hall has one for each round."""
    if not outcome:
        return "–"
    word = result_in_own_words(outcome, is_first, tie_word)
    kind = "won" if Played(outcome, is_first).is_win else "tied" if outcome == Outcome.TIE else "lost"
    score = f" {games.seen_by(is_first=is_first)}" if games else ""
    return format_html('<span class="result {}">{}{}</span>', kind, word, score)
