"""Which cards a text is about, and which would provoke it, read from its terms."""

from datetime import date
from functools import cache
from typing import NamedTuple

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from decklists.checker import Severity, Terms, checker_for
from judge.engine.pokemon.declared.attacks import Weakest
from judge.engine.pokemon.state.board import Board, Origin, Side
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.attacks import Hit, Ignoring
from judge.engine.pokemon.vocabulary.destinations import To
from judge.engine.pokemon.vocabulary.filters import AllOf, AnyOf, Like, Not
from judge.engine.pokemon.vocabulary.flow import Flip
from judge.engine.pokemon.vocabulary.forms import OnlyIf, Usable
from judge.engine.pokemon.vocabulary.groups import THIS, InPlay
from judge.engine.pokemon.vocabulary.harm import Counters, Heal, Inflict, KnockOut, MoveCounters
from judge.engine.pokemon.vocabulary.places import AttachedTo, Unseen
from judge.engine.pokemon.vocabulary.positions import Remove, Switch
from judge.engine.pokemon.vocabulary.taking import Take
from judge.engine.pokemon.vocabulary.terms import Filter
from tests.judge.engine.replaying import rules_of

RULES = rules_of("pokemon")
_TYPES = ("Grass", "Fire", "Water", "Lightning", "Psychic", "Fighting", "Darkness", "Metal")
BASIC_ENERGY = {kind: RULES.find_card(f"{kind} Energy") for kind in _TYPES}
ABOUT_COSTS = (t.CostChange, t.CostWaived, t.OtherCost, t.Provides, t.BasicEnergyProvides)
_HEAVY = 240
_EMPTY_TABLE = Board("A", Side(whole_bench=True), Side(whole_bench=True))


@cache
def marked(marks):
    """The different cards that have one of these regulation marks."""
    return RULES.cards.distinct(card for card in RULES.cards if set(card.marks) & set(marks))


@cache
def standard():
    """With the reprints and promos that are legal though no source gives them a mark."""
    judge = checker_for(Terms("pokemon", "standard", date(2026, 12, 25)), RULES.cards).rules
    problems = ((card, judge.card_problem(card, False)) for card in RULES.cards.distinct(RULES.cards))
    return [card for card, problem in problems if not problem or problem.severity != Severity.ERROR]


@cache
def extras():
    """The cards that fill a board. All are modelled, so none stops for the judge."""
    modelled = (card for card in marked("HIJ") if RULES.coverage(card).status == "full")
    return [*filter(_is_complete, modelled), *BASIC_ENERGY.values()]


def _is_complete(card):
    weakness_is_known = card.stats.weaknesses or "Dragon" in card.types
    return not card.is_pokemon or (weakness_is_known and card.stats.retreat is not None)


def texts(cards):
    """Each attack, Ability and card text that is modelled, with its card. Plain attacks are among them."""
    scripts = ((card, RULES.library.script(card)) for card in cards)
    return [
        (card, part)
        for card, script in scripts
        for part in script.parts()
        if part.reading or (part.reading is not None and part.kind == "attack")
    ]


def terms_of(part):
    return [term for form in part.reading or () for term in form.walk()]


@cache
def fitting(wanted):
    """The positions in `extras` of the cards that fit, as far as a card out of play can."""
    if isinstance(wanted, AllOf | AnyOf):
        parts = [found for each in wanted.parts if (found := fitting(each))] or [frozenset()]
        return frozenset.intersection(*parts) if isinstance(wanted, AllOf) else frozenset.union(*parts)
    if isinstance(wanted, Not):
        return frozenset(range(len(extras()))) - fitting(wanted.part)
    if isinstance(wanted, Like | Weakest):
        return frozenset()
    scene = Scene(RULES.looking_at(_EMPTY_TABLE), Origin("", "rule", "A", extras()[0]))
    return frozenset(place for place, card in enumerate(extras()) if wanted.fits(scene, card))


def descriptions(part):
    """The filters that stand whole in the text, and each alternative within one."""
    filters = [term for term in terms_of(part) if isinstance(term, Filter)]
    narrowed = [each for term in filters if isinstance(term, AllOf | Not) for each in list(term.walk())[1:]]
    alternatives = [each for term in filters if isinstance(term, AnyOf) for each in term.parts]
    return [each for each in filters if filters.count(each) > narrowed.count(each)] + alternatives


class Provoker(NamedTuple):
    """Another card's text, which does what a rule is waiting for."""

    card: PokemonCard
    part: Part
    player: str


@cache
def _usable_texts():
    parts = ((card, part) for card in extras() for part in RULES.library.script(card).parts())
    return [(card, part, terms_of(part)) for card, part in parts if not part.forms(OnlyIf)]


def _having(test, players, kinds=None):
    return [
        Provoker(card, part, player)
        for card, part, terms in _usable_texts()
        if (not kinds or part.kind in kinds) and any(map(test, terms))
        for player in players
    ]


@cache
def _heavy_attacks():
    moves = (move for card in extras() for move in RULES.library.script(card).moves)
    heavy = (move for move in moves if move.attack.damage.isdigit() and int(move.attack.damage) >= _HEAVY)
    return [Provoker(move.card, move.part, "B") for move in heavy]


def _affects_the_opponent(term):
    if isinstance(term, Switch):
        return term.aimed_at_bench
    groups = term.walk() if isinstance(term, Inflict | Counters | AttachedTo) else ()
    return any(isinstance(each, InPlay) and each.whose == "opponent" for each in groups)


def _is_a(kind, **fields):
    return lambda term: isinstance(term, kind) and fields.items() <= vars(term).items()


_OWN_SWITCH = (_is_a(Switch, aimed_at_bench=False), "A", ["Item"])
_SOFTENING = (_is_a(t.Takes, by=None), "B", ["Ability"])
# By trait or event: the term that provokes it, whose it may be, and on what kinds of text.
_PROVOKED_BY = {
    t.HealingFactor: (_is_a(Heal), "AB"),
    t.Cannot("be healed"): (_is_a(Heal), "AB"),
    t.Cannot("lose damage counters to a move"): (_is_a(MoveCounters), "AB"),
    t.Cannot("go back to the hand, nor can its cards"): (_is_a(Remove, landing="hand"), "B"),
    t.May("flip an attack's coins again, once a turn"): (_is_a(Flip), "A", ["attack"]),
    t.NoAbilities(self_knock_out_only=True): (_is_a(KnockOut, group=THIS), "B", ["Ability"]),
    t.NoAbilities: (_is_a(Usable), "B", ["Ability"]),
    t.Pierces: _SOFTENING,
    Ignoring(("effects",)): _SOFTENING,
    Ignoring(("effects on the Active",)): _SOFTENING,
    "moves to the Active Spot": _OWN_SWITCH,
    "moves to the Bench": _OWN_SWITCH,
    "this card is milled": (_is_a(Take, place=Unseen("opponent", "top"), to=To("discard")), "B", ["attack"]),
    "discards this card with its attack": (
        _is_a(Take, place=AttachedTo(THIS), to=To("discard")),
        "A",
        ["attack"],
    ),
}


@cache
def provokers(waiting):
    """For a trait or a trigger's event. Most need nothing more than an ordinary turn, and have none."""
    match waiting:
        case t.Immune((first, *_)):
            return _having(lambda term: isinstance(term, Inflict) and first in term.conditions, "B")
        case t.EffectShield():
            return _having(
                _is_a(Counters) if waiting.counters_only else _affects_the_opponent, "B", waiting.kinds
            )
        case t.DamageShield(least=0):
            return _having(_is_a(Hit), "B")
        case t.DamageShield() | t.Takes() | t.ExtraHp():
            return _heavy_attacks()
        case "is damaged by an attack" | "would fall to attack damage" | "is Knocked Out":
            return _heavy_attacks()
    how = _PROVOKED_BY.get(waiting) or _PROVOKED_BY.get(type(waiting))
    return _having(*how) if how else []


@cache
def with_modifier(kind, attacking_types):
    """The Pokémon whose `weaknesses` or `resistances` meet one of these types."""
    return [
        card for card in extras() if any(each.type in attacking_types for each in getattr(card.stats, kind))
    ]


@cache
def needing(symbol):
    """The Pokémon that have an attack whose cost starts with this symbol."""
    return [card for card in extras() if any(each.cost[:1] == (symbol,) for each in card.stats.attacks)]


@cache
def heirs(name):
    return [card for card in extras() if card.stats.evolves_from == name]


def earlier_stages(card):
    """The modelled cards that it evolves from."""
    return _named(card.stats.evolves_from)


@cache
def _named(name):
    named = RULES.cards.distinct(each for each in RULES.cards.by_name.get(fold(name), ()) if each.marks)
    return [card for card in named if RULES.coverage(card).status == "full"]
