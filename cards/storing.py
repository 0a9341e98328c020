"""Keeping what a source has told us."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain

from django.db import transaction

from cards.catalogue import tables
from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES, POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold_number
from cards.catalogue.palworld import PalworldCard
from cards.catalogue.pokemon import PokemonCard, PokemonSet
from cards.importing.absorb import absorb
from cards.importing.pokemon_merge import set_key
from cards.importing.records import BY_HAND, TEXT_CELL, Records
from cards.live import current_cards, lock_catalogue, start_new_generation, stored_records
from cards.models import CardText, ImportedRecord

# A text is replaced only by one from the same source or a better one.
_TEXT_RANK = ["bushiroad", "tcgdex", "compiled", "pokemontcg", "fan-copy"]
_KINDS = {
    PalworldCard: ImportedRecord.Kind.PALWORLD_CARD,
    PokemonCard: ImportedRecord.Kind.POKEMON_CARD,
    PokemonSet: ImportedRecord.Kind.POKEMON_SET,
}

Record = PalworldCard | PokemonCard | PokemonSet


@dataclass
class Stored:
    new_printings: int = 0
    changed_printings: int = 0
    texts: int = 0
    unknown_sets: set[str] = field(default_factory=set)
    to_read: dict[str, list[Card]] = field(default_factory=dict)
    """By game, printings of cards that are new or whose text has changed."""


@transaction.atomic
def store_records(found: Records) -> Stored:
    """All or nothing. What a source says now replaces what the same source said before."""
    lock_catalogue()
    before = stored_records()
    said_again = {_identity(record) for record in _each(found) if record.source != BY_HAND}
    kept = Records(
        palworld=[card for card in before.palworld if _identity(card) not in said_again],
        pokemon=[card for card in before.pokemon if _identity(card) not in said_again],
        pokemon_sets=before.pokemon_sets,
        texts=before.texts,
    )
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
    if set(_each(after)) != set(_each(before)):
        ImportedRecord.objects.all().delete()
        texts = {(each.source, each.card_id): each.text for each in after.texts if each.game == POKEMON}
        ImportedRecord.objects.bulk_create(
            ImportedRecord(kind=_KINDS[type(record)], source=record.source, cells=_cells(record, texts))
            for record in _each(after)
        )
        start_new_generation()
    stored.texts = _store_texts(Records(texts=after.texts[len(kept.texts) :]))
    return stored


def _is_new_to_play(card: Card, known: CardIndex[Card]) -> bool:
    return all(card.text_hash != printing.text_hash for printing in known.printings(card))


def _cells(record: Record, texts: Mapping[tuple[str, str], str]) -> dict[str, str]:
    text = texts.get((record.source, record.id)) if isinstance(record, PokemonCard) else None
    return {**tables.cells_of(record), **({TEXT_CELL: text.replace("\0", "")} if text else {})}


def _each(records: Records) -> Iterator[Record]:
    return chain(records.pokemon_sets, records.pokemon, records.palworld)


def _identity(record: Record) -> tuple[str, str, str]:
    if isinstance(record, PokemonCard):
        return record.source, set_key(record.set_id), fold_number(record.number)
    return record.source, record.id, ""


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
