"""Sends each kind of claim to what settles it."""

from collections.abc import Callable
from dataclasses import replace

from judge.ask.pokemon.concluding import allowing, arriving, cases, measuring, stopping, telling
from judge.ask.pokemon.concluding.doubting import is_true_to_the_story
from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.explaining import Finding
from judge.ask.pokemon.staging.deeds import standing_parts
from judge.ask.pokemon.story import Ask, Subject
from judge.engine.pokemon.vocabulary.destinations import OntoBench

_SMALL_ENOUGH_TO_FIND = 60
_SETTLED_BY: dict[Ask, Callable[[Inquiry], Finding | None]] = {
    "may": allowing.may,
    "stops": stopping.stops,
    "works": stopping.works,
    "changes": measuring.changes,
    "happens": measuring.happens,
    "amount": measuring.amount,
    "order": telling.in_order,
    "open": telling.what_happens,
}


def conclude(inquiry: Inquiry) -> Finding | None:
    is_about_two_cards = inquiry.claim.ask in ("stops", "works", "changes")
    found = _settle(inquiry)
    if not found or not is_true_to_the_story(found.trial):
        return None
    found = cases.for_either_first_turn(found)
    return cases.for_either_place(inquiry, found) if is_about_two_cards else found


def _settle(inquiry: Inquiry) -> Finding | None:
    claim = inquiry.claim
    if _is_about_an_ability(inquiry):
        for pokemon in filter(None, (claim.cause, claim.actor, *inquiry.story.named[:1])):
            if carrier := arriving.carrier_of(inquiry, pokemon):
                return arriving.on_arrival(inquiry, pokemon, carrier)
    _take_what_is_benched(inquiry)
    if claim.actor and _has_nothing_to_use(inquiry, claim.actor):
        return stopping.of_standing_text(inquiry, claim.actor)
    return _SETTLED_BY[claim.ask](inquiry)


def _is_about_an_ability(inquiry: Inquiry) -> bool:
    claim = inquiry.claim
    is_using_one = claim.ask in ("may", "happens") and claim.actor and claim.actor.part
    return bool(claim.ask == "works" or is_using_one or (claim.ask, claim.kinds) == ("happens", ("cards",)))


def _has_nothing_to_use(inquiry: Inquiry, actor: Subject) -> bool:
    """To stop a Tool is to stop its text, unless the question speaks of attaching it."""
    claim = inquiry.claim
    is_worn = actor.is_attached and not (actor.blank or actor.is_attack or actor.card.stats.attacks)
    if is_worn and claim.ask == "stops" and not claim.verb and standing_parts(inquiry.cards, actor):
        return bool(actor.spot) or not (claim.cause and inquiry.bars_playing(claim.cause))
    return not inquiry.deeds(actor)


def _take_what_is_benched(inquiry: Inquiry) -> None:
    """A Basic Pokémon that a search is "used on" is what it finds."""
    claim = inquiry.claim
    actor = inquiry.actor([claim.cause] if claim.cause else [])
    if actor and any(deed.has(OntoBench) for deed in inquiry.deeds(actor)):
        for target in inquiry.story.subjects:
            if target.is_target and target.card.is_basic_pokemon and not target.spot:
                target.is_taken, target.is_target, claim.about = True, False, None
                if target.blank and "hp" not in target.settled:
                    target.describe(replace(target.blank, hp=_SMALL_ENOUGH_TO_FIND))
