"""What a source says now replaces what it said before."""

from dataclasses import replace

from cards.catalogue.names import fold_number
from cards.catalogue.pokemon import PokemonCard
from cards.importing.pokemon_merge import set_key
from cards.importing.records import BY_HAND, KINDS, Record, Records


def restated(before: Records, found: Records) -> tuple[Records, Records]:
    """What is left of the stored records, and the found ones with any mark that their source has dropped."""
    said_again = {_identity(record) for _, record in found.each() if record.source != BY_HAND}
    kept = Records(texts=before.texts)
    for kind, record in before.each():
        if KINDS[kind].accumulates or _identity(record) not in said_again:
            kept.of_kind(kind).append(record)
    marks = {_identity(card): card.marks for card in before.pokemon}
    marked = [card._replace(marks=card.marks or marks.get(_identity(card), "")) for card in found.pokemon]
    return kept, replace(found, pokemon=marked)


def _identity(record: Record) -> tuple[object, ...]:
    if isinstance(record, PokemonCard):
        return record.source, set_key(record.set_id), fold_number(record.number)
    return record.source, type(record), record.id
