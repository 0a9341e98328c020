"""Keeping what a source has told us."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import transaction

from cards.catalogue import tables
from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES, POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.pokemon import PokemonCard
from cards.importing.absorb import absorb
from cards.importing.records import TEXT_CELL, Record, Records
from cards.importing.restating import restated
from cards.live import current_cards, lock_catalogue, start_new_generation, stored_records
from cards.models import CardText, ImportedRecord

# A text is replaced only by one from the same source or a better one.
_TEXT_RANK = ["bushiroad", "tcgdex", "compiled", "pokemontcg", "fan-copy"]


@dataclass
class Stored:
    new_printings: int = 0
    changed_printings: int = 0
    texts: int = 0
    names: int = 0
    """In other languages."""
    release_dates: int = 0
    unknown_sets: set[str] = field(default_factory=set)
    to_read: dict[str, list[Card]] = field(default_factory=dict)
    """By game, printings of cards that are new or whose text has changed."""


@transaction.atomic
def store_records(found: Records) -> Stored:
    """All or nothing. What a source says now replaces what the same source said before."""
    lock_catalogue()
    before = stored_records()
    kept, found = restated(before, found)
    stored, after = Stored(), Records()
    after.add(kept)
    for game in GAME_NAMES:
        known, absorbed = current_cards(game), absorb(game, kept, found)
        differing = [card for card in absorbed.cards if known.get(card.id) != card]
        stored.new_printings += sum(known.get(card.id) is None for card in differing)
        stored.changed_printings += sum(known.get(card.id) is not None for card in differing)
        stored.to_read[game] = [card for card in differing if _is_new_to_play(card, known)]
        stored.unknown_sets |= absorbed.unknown_sets
        after.add(absorbed.news)
    if set(after.each()) != set(before.each()):
        ImportedRecord.objects.all().delete()
        texts = {(each.source, each.card_id): each.text for each in after.texts if each.game == POKEMON}
        ImportedRecord.objects.bulk_create(
            ImportedRecord(kind=kind, source=record.source, cells=_cells(record, texts))
            for kind, record in after.each()
        )
        start_new_generation()
    stored.names = sum(len(each.names) for each in after.pokemon_names[len(kept.pokemon_names) :])
    stored.release_dates = len(set(after.palworld_sets) - set(before.palworld_sets))
    stored.texts = _store_texts(Records(texts=after.texts[len(kept.texts) :]))
    return stored


def _is_new_to_play(card: Card, known: CardIndex[Card]) -> bool:
    return all(card.text_hash != printing.text_hash for printing in known.printings(card))


def _cells(record: Record, texts: Mapping[tuple[str, str], str]) -> dict[str, str]:
    text = texts.get((record.source, record.id)) if isinstance(record, PokemonCard) else None
    return {**tables.cells_of(record), **({TEXT_CELL: text.replace("\0", "")} if text else {})}


def _store_texts(records: Records) -> int:
    def rank(source: str) -> int:
        return _TEXT_RANK.index(source) if source in _TEXT_RANK else len(_TEXT_RANK)

    held = {
        (game, card): (text, source)
        for game, card, text, source in CardText.objects.values_list("game", "card_id", "text", "source")
    }
    best: dict[tuple[str, str], tuple[str, str]] = {}
    for game, card_id, text, source in sorted(records.texts, key=lambda each: rank(each.source)):
        best.setdefault((game, card_id), (text.replace("\0", ""), source))
    changed = [
        CardText(game=game, card_id=card_id, text=text, source=source)
        for (game, card_id), (text, source) in best.items()
        if (old := held.get((game, card_id))) is None
        or (old != (text, source) and rank(source) <= rank(old[1]))
    ]
    CardText.objects.bulk_create(
        changed,
        1000,
        update_conflicts=True,
        unique_fields=["game", "card_id"],
        update_fields=["text", "source"],
    )
    return len(changed)
