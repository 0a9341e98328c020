"""Moving cards: so many of these, from here, to there."""

from judge.engine.kernel.steps import count_of
from judge.engine.pokemon.describing.amounts import quantity
from judge.engine.pokemon.describing.filters import noun
from judge.engine.pokemon.describing.groups import each, one
from judge.engine.pokemon.describing.words import POSSESSIVES, describes, template
from judge.engine.pokemon.game import ZONE_NAMES
from judge.engine.pokemon.vocabulary import cards, destinations, places
from judge.engine.pokemon.vocabulary.positions import InPlaceOf
from judge.engine.pokemon.vocabulary.taking import EVERYTHING, Some, Take
from judge.engine.pokemon.vocabulary.terms import listed
from judge.engine.pokemon.zones import LANDINGS, Landing


def landing(where: Landing) -> str:
    return {"deck": "into the deck, shuffling it", "aside": "aside, to be looked at"}.get(
        where, LANDINGS[where]
    )


template(places.OnShow, "the cards being looked at")
template(places.Those, "those same cards")
template(places.ThisCard, "where this card is")
template(places.AttachedTo, "{holders}")
template(destinations.Shown, "into view, leaving them where they are")
template(destinations.OntoBench, "onto the Bench")
template(cards.DrawUpTo, "fill the hand from the deck, up to a size of {size}")


@describes(places.Zone)
def _zone(term: places.Zone) -> str:
    return f"{POSSESSIVES[term.whose]} {ZONE_NAMES[term.zone]}"


@describes(places.Unseen)
def _unseen(term: places.Unseen) -> str:
    whose = POSSESSIVES[term.whose]
    if term.part in ("top", "bottom"):
        return f"the {term.part} of {whose} deck"
    return f"{whose} {'hand' if term.part == 'hand' else 'Prize cards'}, picked blind,"


@describes(destinations.To)
def _to(term: destinations.To) -> str:
    return landing(term.landing) + ", their order no longer fixed" * term.mixed


@describes(destinations.Onto)
def _onto(term: destinations.Onto) -> str:
    return f"onto {term.group}, shared out freely" if term.spread else f"onto {one(term.group)}"


@describes(destinations.Evolving)
def _evolving(term: destinations.Evolving) -> str:
    settled = ", unless that Pokémon is new this turn" * term.settled_only
    return f"onto {one(term.like.group)} as its evolution{settled}"


@describes(InPlaceOf)
def _in_place_of(term: InPlaceOf) -> str:
    return f"into the place of {one(term.group)}, taking over all that is on it"


@describes(Some)
def _some(term: Some) -> str:
    kind = noun(term.cards, plural=term.count != 1 or term.how in ("all", "any number"), units=term.units)
    if term.how in ("all", "any number"):
        words = f"{'all' if term.how == 'all' else 'any number of'} {kind}"
    elif isinstance(term.count, int):
        words = f"{'at most ' * (term.how == 'up to')}{term.count} {kind}"
    else:
        words = f"{kind} (as many as {term.count}{', or fewer' * (term.how == 'up to')})"
    return words + " (no two of one type)" * term.different_types


@describes(Take)
def _take(term: Take) -> str:
    if term.wanted == EVERYTHING and isinstance(term.place, places.ThisCard | places.Those):
        what = "this card" if isinstance(term.place, places.ThisCard) else "those same cards"
    elif term.wanted == EVERYTHING and isinstance(term.place, places.OnShow):
        what = "whatever is left of the cards being looked at"
    elif isinstance(term.place, places.AttachedTo):
        is_all = all(some.how == "all" for some in term.wanted)
        what = f"{listed(term.wanted)} from {each(term.place.holders) if is_all else term.place.holders}"
    else:
        what = f"{listed(term.wanted)} from {term.place}"
    if isinstance(term.to, destinations.Shown):
        return f"show {what.removesuffix(',')}"
    return f"move {what} {term.to}{', showing the opponent' * term.reveal}"


@describes(cards.Draw)
def _draw(term: cards.Draw) -> str:
    return f"draw {quantity(term.number, 'card')}{' from under the deck' * term.from_bottom}"


@describes(cards.Shuffle)
def _shuffle(term: cards.Shuffle) -> str:
    return f"shuffle the deck{' if it was searched' * term.only_if_searched}"


@describes(cards.ShowHand)
def _show_hand(term: cards.ShowHand) -> str:
    return f"lay {POSSESSIVES[term.whose]} hand open, to be looked at"


@describes(cards.TakePrizes)
def _take_prizes(term: cards.TakePrizes) -> str:
    return f"collect {count_of(term.number, 'Prize')}"


@describes(cards.SeePrize)
def _see_prize(term: cards.SeePrize) -> str:
    return f"{'turn up' if term.turn_up else 'peek at'} one of {POSSESSIVES[term.whose]} hidden Prizes"
