"""Clauses that move cards: how many of what, from where, and to where."""

from dataclasses import replace
from typing import NamedTuple

from judge.engine.pokemon.vocabulary import amounts as a
from judge.engine.pokemon.vocabulary import cards
from judge.engine.pokemon.vocabulary.destinations import Destination, Evolving, Onto, OntoBench, Shown, To
from judge.engine.pokemon.vocabulary.filters import ANY, Itself, Like, Not, all_of, any_of
from judge.engine.pokemon.vocabulary.flow import ForEach, Steps, steps
from judge.engine.pokemon.vocabulary.groups import IT, InPlay, Pick, The
from judge.engine.pokemon.vocabulary.places import AttachedTo, OnShow, Place, ThisCard, Those, Unseen, Zone
from judge.engine.pokemon.vocabulary.positions import DiscardStadium, InPlaceOf
from judge.engine.pokemon.vocabulary.taking import EVERYTHING, Some, Take
from judge.engine.pokemon.vocabulary.terms import Effect, Group, Number
from judge.engine.pokemon.wording.counting import times
from judge.engine.pokemon.wording.kinds import Sort
from judge.engine.pokemon.wording.parser import clause, constant

NOTHING = Steps(())


class Found(NamedTuple):
    place: Place
    wanted: tuple[Some, ...]


class ToEach(NamedTuple):
    """A destination that is each of several Pokémon."""

    group: Group


class ToEvolve(NamedTuple):
    """Which Pokémon is said in the description of the card."""

    group: Group | None = None


def take(found: Found, to: Destination | ToEach | ToEvolve, reveal: object = None) -> Effect | None:
    place, wanted = found
    if not isinstance(place, AttachedTo):
        wanted = tuple(replace(some, units=False) for some in wanted)
    elif isinstance(place.holders, InPlay | Pick) and isinstance(to, Onto):
        to = replace(to, group=_besides_the_giver(to.group))
    if isinstance(to, ToEach):
        return ForEach(to.group, Take(place, wanted, Onto(IT)))
    if isinstance(to, ToEvolve):
        likes = [
            term
            for term in wanted[0].cards.walk()
            if isinstance(term, Like) and term.relation == "evolving from"
        ]
        like = likes[0] if likes else Like("allowed onto", to.group) if to.group else None
        return Take(place, wanted, Evolving(like)) if like else None
    return Take(place, wanted, to, bool(reveal))


def _besides_the_giver(group: Group) -> Group:
    """`Your other Pokémon` are those other than the one that the card leaves, which `Onto` never picks."""
    if isinstance(group, Pick):
        return replace(group, group=_besides_the_giver(group.group))
    return replace(group, only=None) if isinstance(group, InPlay) and group.only == Not(Itself()) else group


def _some(sort: Sort, count: Number = 1, how: str = "exactly", mixed: object = None) -> tuple[Some, ...]:
    return (Some(sort.cards, count, how, sort.units, bool(mixed)),)  # type: ignore[arg-type]


def _one_target(group: Group) -> Destination | None:
    is_single = isinstance(group, The) or (isinstance(group, InPlay) and group.where == "Active")
    return Onto(group) if is_single or (isinstance(group, Pick) and group.count == 1) else None


def _down_to(whose: str, size: int) -> Number:
    return a.Plus(a.CardsIn(Zone(whose, "hand")), -size)  # type: ignore[arg-type]


clause("PORTION", "(<N> other|another) card~", lambda count: (Some(ANY, count or 1),))
clause("PORTION", "<A_NUMBER> <SORT>", lambda count, sort: _some(sort, count))
clause(
    "PORTION",
    "(a|an) <SORT> or [a|an] <SORT>",
    lambda one, other: _some(Sort(any_of(one.cards, other.cards))),
)
clause(
    "PORTION",
    "up to <N> <SORT> [{of different types}]",
    lambda count, sort, mixed: _some(sort, count, "up to", mixed),
)
clause("PORTION", "up to that many <SORT>", lambda sort: _some(sort, a.DID, "up to"))
clause("PORTION", "up to <N> in any combination of <SORTS>", lambda count, sort: _some(sort, count, "up to"))
clause(
    "PORTION",
    "any (number|amount) of <SORTS> [{of different types}]",
    lambda sort, mixed: _some(sort, 1, "any number", mixed),
)
clause(
    "PORTION",
    "(a number|an amount) of <SORT> up to <AMOUNT>",
    lambda sort, count: _some(sort, count, "up to"),
)
clause("PORTION", "all <SORTS>", lambda sort: _some(sort._replace(units=False), 1, "all"))
clause(
    "PORTIONS",
    "a <SORT> a <SORT> or 1 of each",
    lambda one, other: _some(one, 1, "up to") + _some(other, 1, "up to"),
)
clause("PORTIONS", "<PORTION> [[and] <PORTIONS>]", lambda one, rest: one + (rest or ()))

clause("FOUND", "<WHOSE> hand", lambda whose: Found(Zone(whose, "hand"), EVERYTHING))
clause(
    "FOUND",
    "<A_NUMBER> random card~ from <WHOSE> hand",
    lambda count, whose: Found(Unseen(whose, "hand"), (Some(ANY, count),)),
)
clause(
    "FOUND",
    "[{random}] cards from <WHOSE> hand until (you|they) have <N> cards in (your|their) hand",
    lambda blind, whose, size: Found(
        (Unseen if blind else Zone)(whose, "hand"), (Some(ANY, _down_to(whose, size)),)
    ),
)
clause(
    "FOUND",
    "the {top|bottom} [<N>] card~ of <WHOSE> deck",
    lambda end, count, whose: Found(Unseen(whose, end), (Some(ANY, count or 1),)),
)
clause("FOUND", "<PORTIONS> (from|in) <PILE>", lambda wanted, pile: Found(pile, wanted))
clause(
    "FOUND",
    "<PORTION> in <PILE> <RELATIVES>",
    lambda wanted, pile, more: Found(pile, (replace(wanted[0], cards=all_of(wanted[0].cards, more)),)),
)
clause(
    "FOUND",
    "<SORT> from <PILE> up to <AMOUNT>",
    lambda sort, pile, count: Found(pile, _some(sort, count, "up to")),
)
clause(
    "FOUND", "<PORTIONS> (from|attached to) <GROUP>", lambda wanted, group: Found(AttachedTo(group), wanted)
)
clause("FOUND", "<PORTIONS> [that] you find there", lambda wanted: Found(OnShow(), wanted))
clause(
    "FOUND",
    "[{up to}] <N> of them",
    lambda most, count: Found(Those(), (Some(ANY, count, "up to" if most else "exactly"),)),
)
constant("FOUND", "any number of them", Found(Those(), (Some(how="any number"),)))
constant("FOUND", "the (other|revealed) card~", Found(OnShow(), EVERYTHING))
constant("FOUND", "(it|them|that card|those cards|those Energy cards)", Found(Those(), EVERYTHING))
clause(
    "FOUND",
    "(those <LABEL> cards|any revealed <MON>)",
    lambda label, mon: Found(OnShow(), (Some(label or mon, how="all"),)),
)
clause(
    "FOUND", "this (card|<TRAINER_NAME>) [from your discard pile]", lambda name: Found(ThisCard(), EVERYTHING)
)

constant("WHITHER", "[back] into (your|their|your opponent 's) hand", To("hand"))
constant("WHITHER", "into (your|their) deck", To("deck"))
constant("DECK_END", "(on top of ((your|their) deck|it)|back)", "top")
constant("DECK_END", "on the bottom of (your|their|your opponent 's) deck", "bottom")
clause("WHITHER", "<DECK_END> [{in any order}]", lambda end, any_order: To(end, mixed=bool(any_order)))
constant("WHITHER", "onto (your|their|your opponent 's) Bench", OntoBench())
constant("WHITHER", "in the Lost Zone", To("lost"))
clause("WHITHER", "onto <ONE> to evolve it", lambda one: ToEvolve(one if one != IT else None))
clause("RECEIVER", "<MANY> <FREELY>", lambda many, _: Onto(many, spread=True))
clause("RECEIVER", "each of (<MANY>|them)", lambda many: ToEach(many or IT))
clause("RECEIVER", "<GROUP>", _one_target)

clause("SEND", "put~ (it|them|those Pokémon) <WHITHER>", lambda to: to)
clause("SEND", "attach~ (it|them) to <RECEIVER>", lambda to: to)
constant("SEND", "discard~ (it|them)", To("discard"))
constant("SEND", "shuffle~ (it|them|those cards) into (your|their|your opponent 's) deck", To("deck"))
clause("SEND", "switch it with <GROUP>", InPlaceOf)

clause(
    "EFFECT",
    "search~ <WHOSE> deck for <PORTIONS> [{reveal (it|them)}] and <SEND>",
    lambda whose, wanted, reveal, to: take(Found(Zone(whose, "deck"), wanted), to, reveal),
)
clause(
    "EFFECT",
    "search your deck for <PORTIONS> [.] shuffle your deck then put (that card|those cards) on top of it"
    " [{in any order}]",
    lambda wanted, any_order: steps(
        take(Found(Zone("you", "deck"), wanted), To("aside")),
        cards.Shuffle(),
        Take(OnShow(), EVERYTHING, To("top", mixed=bool(any_order))),
    ),
)
clause(
    "EFFECT",
    "{reveal~|choose~} <FOUND> and <SEND>",
    lambda verb, found, to: take(found, to, verb.startswith("reveal")),
)
clause("EFFECT", "reveal~ <WHOSE> hand", cards.ShowHand)
constant("EFFECT", "reveal~ (that card|those cards)", NOTHING)
clause(
    "EFFECT",
    "{look at|reveal~} <FOUND>",
    lambda verb, found: (
        take(found, To("aside"), verb != "look at")
        if isinstance(found.place, Unseen)
        else take(found, Shown())
        if verb != "look at"
        else None
    ),
)
clause(
    "EFFECT",
    "choose <FOUND>",
    lambda found: take(found, Shown()) if isinstance(found.place, Unseen) else None,
)
constant("EFFECT", "discard (a|that) Stadium [in play]", DiscardStadium())
clause("EFFECT", "discard~ <FOUND>", lambda found: take(found, To("discard")))
clause("EFFECT", "put~ <FOUND> <WHITHER> [instead of the discard pile]", take)
clause(
    "EFFECT",
    "shuffle~ <FOUND> [back] into (your|their|your opponent 's) deck [instead of discarding it]",
    lambda found: take(found, To("deck")),
)
clause(
    "EFFECT",
    "shuffle~ <FOUND> and put~ (it|them) on the bottom of (your|their) deck",
    lambda found: take(found, To("bottom", mixed=True)),
)
clause("EFFECT", "(attach~|move~) <FOUND> to <RECEIVER>", take)
constant("EFFECT", "shuffle~ (your|their) deck", cards.Shuffle())

clause(
    "EFFECT", "draw~ <A_NUMBER> [more] card~ [<FOR_EACH>]", lambda count, per: cards.Draw(times(count, per))
)
clause(
    "EFFECT", "draw <N> cards from the bottom of your deck", lambda count: cards.Draw(count, from_bottom=True)
)
constant("EFFECT", "draw~ that many cards", cards.Draw(a.DID))
clause("EFFECT", "draw~ cards until (you|they) have <N> cards in (your|their) hand", cards.DrawUpTo)
clause(
    "EFFECT",
    "draw~ cards until (you|they) have as many cards in (your|their) hand as <PLAYER> have~ <HOLDING>",
    lambda whose, holding: cards.DrawUpTo(holding(whose)),
)
clause("EFFECT", "take~ <A_NUMBER> Prize card~", cards.TakePrizes)
clause("EFFECT", "look at 1 of <WHOSE> face-down Prize cards", cards.SeePrize)
clause(
    "EFFECT",
    "turn 1 of <WHOSE> face-down Prize cards face up",
    lambda whose: cards.SeePrize(whose, turn_up=True),
)
