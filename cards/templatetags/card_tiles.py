"""Cards drawn as cards. Their styles and symbols are in cards.css."""

from typing import Any

from django import template
from django.template.context import Context

from cards.catalogue.card import Card
from cards.catalogue.faces import Face, face_of
from cards.catalogue.terms import card_term
from cards.live import current_cards
from foundation.languages.showing import said

register = template.Library()


@register.filter
def face(card: Card | None) -> Face:
    return face_of(card) if card else Face("")


@register.filter
def in_words(term: str) -> str:
    return said(card_term(term))


@register.simple_tag(takes_context=True)
def card_by_id(context: Context, game: str, card_id: str | None) -> Card | None:
    """The catalogue is asked for once a page, however many cards it shows."""
    if not card_id:
        return None
    page: dict[Any, Any] = context.render_context.dicts[0]
    if (key := f"cards of {game}") not in page:
        page[key] = current_cards(game)
    card: Card | None = page[key].get(card_id)
    return card


@register.inclusion_tag("cards/tile.html", takes_context=True)
def card_tile(
    context: Context,
    game: str,
    card_id: str | None,
    *,
    count: int | None = None,
    name: str = "",
    code: str | None = None,
    fault: str = "",
    is_link: bool = True,
) -> dict[str, Any]:
    """A card that the catalogue lacks is drawn face down, under `name`. `fault` is a finding's severity."""
    card = card_by_id(context, game, card_id)
    return {
        "game": game,
        "card": card,
        "face": face_of(card) if card else Face(name),
        "code": card.code if card and code is None else code,
        "count": count,
        "fault": fault,
        "is_link": is_link and card is not None,
    }
