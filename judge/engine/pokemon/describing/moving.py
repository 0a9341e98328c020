"""Moving cards: so many of these, from here, to there."""

from dataclasses import replace

from judge.engine.kernel.steps import count_of
from judge.engine.pokemon.describing.amounts import quantity
from judge.engine.pokemon.describing.filters import noun
from judge.engine.pokemon.describing.groups import each, one
from judge.engine.pokemon.describing.words import POSSESSIVES, describes, template
from judge.engine.pokemon.mechanics.zones import LANDINGS, Landing
from judge.engine.pokemon.state.game import ZONE_NAMES
from judge.engine.pokemon.vocabulary import cards, destinations, places
from judge.engine.pokemon.vocabulary.amounts import CardsIn, Plus
from judge.engine.pokemon.vocabulary.filters import ANY, AllOf, all_of
from judge.engine.pokemon.vocabulary.positions import InPlaceOf
from judge.engine.pokemon.vocabulary.taking import EVERYTHING, Some, Take
from judge.engine.pokemon.vocabulary.terms import Filter, listed

_INTO: dict[Landing, str] = {
    "hand": "into the hand",
    "lost": "in the Lost Zone",
    "prizes": "among the Prize cards",
}

template(places.OnShow, "the cards seen")
template(places.Those, "those cards")
template(places.ThisCard, "where this card is")
template(places.AttachedTo, "{holders}")
template(cards.DrawUpTo, "draw up to a hand size of {size}")


@describes(places.Zone)
def _zone(term: places.Zone) -> str:
    return f"{POSSESSIVES[term.whose]} {ZONE_NAMES[term.zone]}"


@describes(places.Unseen)
def _unseen(term: places.Unseen) -> str:
    whose = POSSESSIVES[term.whose]
    if term.part in ("top", "bottom"):
        return f"the {term.part} of {whose} deck"
    return f"{whose} {'hand' if term.part == 'hand' else 'Prize cards'}"


def _sending(to: destinations.Destination, what: str = "them", *, is_attached: bool = False) -> str:
    match to:
        case destinations.To("discard"):
            return f"discard {what}"
        case destinations.To("deck"):
            return f"shuffle {what} into the deck"
        case destinations.To("aside"):
            return f"set aside {what}" if " " in what else f"set {what} aside"
        case destinations.To(landing, mixed):
            return f"put {what} {_INTO.get(landing, LANDINGS[landing])}{', in a new order' * mixed}"
        case destinations.Shown():
            return f"reveal {what}"
        case destinations.Onto(group, spread):
            target = f"across {group}, shared out freely" if spread else f"to {one(group)}"
            return f"{'move' if is_attached else 'attach'} {what} {target}"
        case destinations.Evolving(like, settled_only):
            skipping = ", skipping a stage" * (like.relation == "two stages above")
            settled = ", unless that Pokémon is new this turn" * settled_only
            return f"use {what} to evolve {one(like.group)}{skipping}{settled}"
        case InPlaceOf(group):
            return f"put {what} in place of {one(group)}, keeping all that is on it"
    assert isinstance(to, destinations.OntoBench), to
    return f"bench {what}"


for _kind in (
    destinations.To,
    destinations.Shown,
    destinations.Onto,
    destinations.Evolving,
    InPlaceOf,
    destinations.OntoBench,
):
    describes(_kind)(_sending)


@describes(Some)
def _some(term: Some) -> str:
    kind = noun(term.cards, plural=term.count != 1 or term.how in ("all", "any number"), units=term.units)
    if term.how in ("all", "any number"):
        words = f"{'all' if term.how == 'all' else 'any number of'} {kind}"
    elif isinstance(term.count, int):
        words = f"{'at most ' * (term.how == 'up to')}{term.count} {kind}"
    else:
        words = f"{'up to ' * (term.how == 'up to')}as many {kind} as {term.count}"
    return words + " (no two of one type)" * term.different_types


def _less(some: Some, part: Filter) -> Some:
    parts = some.cards.parts if isinstance(some.cards, AllOf) else (some.cards,)
    return replace(some, cards=all_of(*(each for each in parts if each != part)))


def _taken(term: Take) -> str:
    place, wanted = term.place, listed(term.wanted)
    match place, term.wanted:
        case places.ThisCard(), _ if term.wanted == EVERYTHING:
            return "this card"
        case places.Those(), _ if term.wanted == EVERYTHING:
            return "those cards"
        case places.OnShow(), _ if term.wanted == EVERYTHING:
            return "the rest"
        case places.Zone(whose, "hand"), _ if term.wanted == EVERYTHING:
            return f"{POSSESSIVES[whose]} whole hand"
        case places.Unseen(whose, "top" | "bottom" as end), (Some(count=int(count), how="exactly"),):
            return f"the {end} {'card' if count == 1 else wanted} of {POSSESSIVES[whose]} deck"
        case _, (Some(kind, Plus(CardsIn(counted), int(change)), "exactly"),) if (kind, counted) == (
            ANY,
            place,
        ) and change < 0:
            return f"all but {count_of(-change, 'card')} from {place}"
        case places.Unseen(_, "hand" | "prizes"), _:
            return f"{wanted} at random from {place}"
        case places.AttachedTo(holders), _ if all(some.how == "all" for some in term.wanted):
            return f"{wanted} from {each(holders)}"
    return f"{wanted} from {place}"


@describes(Take)
def _take(term: Take) -> str:
    if isinstance(term.to, destinations.Evolving):  # its own words say what the card must evolve from
        term = replace(term, wanted=tuple(_less(some, term.to.like) for some in term.wanted))
    place = term.place
    if isinstance(place, places.Zone) and place.zone == "deck":
        it = (
            "it"
            if [(some.count, some.how != "any number") for some in term.wanted] == [(1, True)]
            else "them"
        )
        shown = f", show {it}" * term.reveal
        return f"search {place} for {listed(term.wanted)}{shown}, then {_sending(term.to, it)}"
    if isinstance(place, places.Unseen) and term.to == destinations.To("aside"):
        words = f"look at {_taken(term)}"
    else:
        words = _sending(term.to, _taken(term), is_attached=isinstance(place, places.AttachedTo))
    return words + ", showing both players" * term.reveal


@describes(cards.Draw)
def _draw(term: cards.Draw) -> str:
    return f"draw {quantity(term.number, 'card')}{' from under the deck' * term.from_bottom}"


@describes(cards.Shuffle)
def _shuffle(term: cards.Shuffle) -> str:
    return "shuffle after searching" if term.only_if_searched else "shuffle the deck"


@describes(cards.ShowHand)
def _show_hand(term: cards.ShowHand) -> str:
    return f"reveal {POSSESSIVES[term.whose]} hand"


@describes(cards.TakePrizes)
def _take_prizes(term: cards.TakePrizes) -> str:
    return f"take {count_of(term.number, 'Prize')}"


@describes(cards.SeePrize)
def _see_prize(term: cards.SeePrize) -> str:
    return f"{'turn up' if term.turn_up else 'look at'} one of {POSSESSIVES[term.whose]} hidden Prizes"
