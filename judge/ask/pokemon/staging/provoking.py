"""Plain actions by stand-ins, which give a text that works by itself the chance to."""

from collections.abc import Iterator, Sequence

from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.staging.deeds import Deed, deeds_of, standing_parts, terms_of
from judge.ask.pokemon.story import Subject, Verb
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.forms import Trait, Trigger

Provocation = tuple[Verb, Blank]
_HIT: Provocation = ("attack", Blank())
_FELL: Provocation = ("attack", Blank(attack="2000"))
_SNIPE: Provocation = ("attack", Blank(attack="100 bench"))
_COUNTERS: tuple[Provocation, ...] = (
    ("attack", Blank(attack="5 counters")),
    ("attack", Blank(attack="5 counters bench")),
)
_RETREAT: Provocation = ("retreat", Blank())
_END: Provocation = ("end", Blank())
_ATTACH: Provocation = ("attach", Blank("Special Energy"))
_EVOLVE: Provocation = ("evolve", Blank("Stage 1"))
_PLAYS: tuple[Provocation, ...] = (
    ("play", Blank("Item", tags=frozenset({"ACE SPEC"}))),
    *(("play", Blank(kind)) for kind in ("Supporter", "Stadium")),
    ("attach", Blank("Tool")),
    _ATTACH,
    _EVOLVE,
)
_BY_EVENT: dict[str, Sequence[Provocation]] = {
    "would fall to attack damage": [_FELL],
    "is Knocked Out": [_FELL],
    "is put on the Bench": [("play", Blank())],
    "is benched from the hand": [("play", Blank())],
    "evolves from the hand": [_EVOLVE],
    "gets Energy from the hand": [_ATTACH],
    "a Trainer is played": _PLAYS[:1],
    "a turn ends": [_END],
    "Pokémon Checkup comes": [_END],
    **dict.fromkeys(("moves to the Active Spot", "moves to the Bench", "tries to retreat"), (_RETREAT,)),
}
_BY_TRAIT: dict[object, Sequence[Provocation]] = {
    **dict.fromkeys((t.DamageShield, t.Takes), (_HIT, _SNIPE, _FELL)),
    **dict.fromkeys((t.RetreatChange, t.FreeRetreat, t.Cannot("retreat")), (_RETREAT,)),
    t.EffectShield: _COUNTERS,
    t.NoAbilities: [("ability", Blank(ability=True))],
    t.CannotPlay: _PLAYS,
    t.Cannot("get Energy from the hand"): [_ATTACH],
    t.EvolvesEarly: [_EVOLVE],
    t.WorseCondition: [_END],
}


def _for_term(term: Term) -> Sequence[Provocation]:
    match term:
        case Trigger(event):
            return _BY_EVENT.get(event, [_HIT])
        case t.Immune((condition, *_)):
            return [("attack", Blank(attack=condition))]
        case Trait():
            return _BY_TRAIT.get(term) or _BY_TRAIT.get(type(term), [_HIT])
    return []


def looking_on() -> tuple[Subject, Deed]:
    """A deed that changes nothing, for a question about how things stand."""
    blank = Blank("Item")
    return Subject(blank.card, blank=blank), Deed("play")


def felling(cards: Pool) -> tuple[Subject, Deed]:
    """An attack that Knocks Out any Pokémon."""
    verb, blank = _FELL
    stand_in = Subject(blank.card, blank=blank, settled={"attack"})
    return stand_in, deeds_of(cards, stand_in, verb)[0]


def provocations(cards: Pool, cause: Subject, pokemon: Sequence[Subject]) -> Iterator[tuple[Subject, Deed]]:
    """One of `pokemon` may do the deed itself, where it is one that any Pokémon can."""
    parts = [
        *standing_parts(cards, cause),
        *(deed.part for deed in deeds_of(cards, cause) if deed.part and (cause.part or not cause.is_pokemon)),
    ]
    wanted = dict.fromkeys(each for part in parts for term in terms_of(part) for each in _for_term(term))
    if _HIT in wanted and any(each.is_target and each.spot == "Bench" for each in pokemon):
        wanted = dict.fromkeys([_SNIPE, *wanted])
    for verb, blank in wanted or ([_SNIPE] if "Tera" in cause.card.tags else []):
        is_for_anyone = verb in ("retreat", "play", "ability", "evolve") or blank == Blank()
        for doer in (each for each in pokemon if is_for_anyone and not each.falls and blank.card.is_pokemon):
            if (
                verb != "end"
                and not (doer.is_target and verb == "attack")
                and not (doer.spot == "Bench" and verb in ("attack", "retreat"))
                and not (doer.blank and verb == "evolve")
            ):
                yield from ((doer, deed) for deed in deeds_of(cards, doer, verb)[:1] if deed.verb == verb)
        stand_in = Subject(blank.card, blank=blank, settled={"attack"})
        yield from ((stand_in, deed) for deed in deeds_of(cards, stand_in, verb))
