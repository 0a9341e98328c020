"""The catalogue as it stands in this installation."""

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.importing.absorb import absorb
from cards.importing.records import Records, records_from_cells
from cards.models import CardText, CatalogueState, ImportedRecord

catalogue_changed = Signal()
"""Sent inside the transaction that changed it."""

_loaded: dict[str, CardIndex[Card]] = {}


def current_cards(game: str) -> CardIndex[Card]:
    """Costs one small query, unless the catalogue has changed since this process last looked."""
    generation = CatalogueState.objects.values_list("generation", flat=True).first() or 0
    if game not in _loaded or _loaded[game].generation != generation:
        _loaded[game] = absorb(game, stored_records(), Records(), generation).cards
    return _loaded[game]


def printed_text(game: str, cards: CardIndex[Card], card: Card) -> CardText | None:
    """This printing's text, or else that of another printing of the card."""
    ids = [printing.id for printing in cards.printings(card)]
    texts = {text.card_id: text for text in CardText.objects.filter(game=game, card_id__in=ids)}
    return next((texts[card_id] for card_id in [card.id, *reversed(ids)] if card_id in texts), None)


def stored_records() -> Records:
    return records_from_cells(ImportedRecord.objects.values_list("kind", "cells"))


def lock_catalogue() -> CatalogueState:
    """Holds other writers off until the transaction ends."""
    CatalogueState.objects.get_or_create(id=1)
    return CatalogueState.objects.select_for_update().get(id=1)


def start_new_generation() -> None:
    CatalogueState.objects.update(generation=F("generation") + 1)
    catalogue_changed.send(sender=CatalogueState)


@transaction.atomic
def note_shipped_data(fingerprint: str) -> None:
    """An upgrade that brings other cards or dates changes the catalogue as much as an import does."""
    if lock_catalogue().shipped_fingerprint != fingerprint:
        CatalogueState.objects.update(shipped_fingerprint=fingerprint)
        start_new_generation()
