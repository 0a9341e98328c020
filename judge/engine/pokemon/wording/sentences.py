"""Whole sentences, including those that only qualify an earlier one."""

from dataclasses import replace

from judge.engine.pokemon.state.text import Has, Reading, Term
from judge.engine.pokemon.vocabulary import conditions as c
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.attacks import Fails
from judge.engine.pokemon.vocabulary.cards import Shuffle
from judge.engine.pokemon.vocabulary.destinations import OntoBench, To
from judge.engine.pokemon.vocabulary.flow import As, If, Pay, steps
from judge.engine.pokemon.vocabulary.forms import Aura, Does, OnlyIf, SharedLimit, Trigger, Usable
from judge.engine.pokemon.vocabulary.groups import THIS, Pick
from judge.engine.pokemon.vocabulary.harm import Heal, Inflict
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.places import ThisCard
from judge.engine.pokemon.vocabulary.taking import EVERYTHING, Some, Take
from judge.engine.pokemon.vocabulary.terms import Condition, Effect
from judge.engine.pokemon.wording.composing import unfolded
from judge.engine.pokemon.wording.events import on
from judge.engine.pokemon.wording.joining import Sentence, adds, rewrites, rewrites_last, then
from judge.engine.pokemon.wording.moving_cards import NOTHING
from judge.engine.pokemon.wording.parser import clause, constant

_DISCARD_THIS = Take(ThisCard(), EVERYTHING, To("discard"))


def _usable(often: bool, condition: Condition | None, effect: Effect) -> Sentence:
    opening = (Usable(often), *([OnlyIf(condition)] if condition else []))
    return lambda reading: then(effect)(reading + opening)


def _instead(condition: Condition, effect: Effect) -> Sentence:
    def replaced(last: Effect) -> Effect | None:
        if type(last) is not type(effect):
            return None
        if c.is_foreseeable(condition):
            return If(condition, effect, last)
        # Both the condition and the second version are about the Pokémon that the first version names.
        if (
            isinstance(condition, c.Is)
            and isinstance(last, Heal)
            and isinstance(effect, Heal)
            and not isinstance(last.group, Pick)
        ):
            return If(replace(condition, group=last.group), replace(effect, group=last.group), last)
        return None

    return rewrites_last(replaced)


def _more_of_the_same(condition: Condition, count: int) -> Sentence:
    def again(last: Effect) -> Effect | None:
        if isinstance(last, As):
            inner = again(last.effect)
            return inner and replace(last, effect=inner)
        is_discard = isinstance(last, Take) and last.to == To("discard") and len(last.wanted) == 1
        return replace(last, wanted=(Some(last.wanted[0].cards, count),)) if is_discard else None  # type: ignore[call-arg,attr-defined]

    return rewrites_last(lambda last: (more := again(last)) and steps(last, If(condition, more)))


def _all_or_nothing(count: int | None) -> Sentence:
    def guarded(effect: Effect) -> Effect | None:
        cost = next(iter(unfolded(effect)), None)
        if cost is None or count not in (
            None,
            *(each.count for each in cost.walk() if isinstance(each, Some)),
        ):
            return None
        return If(c.Able(cost), effect, Fails())

    return rewrites(guarded)


def _worsened(counters: int) -> Sentence:
    def worsen(effect: Effect) -> Effect | None:
        if isinstance(effect, If):
            inner = worsen(effect.then)
            return inner and replace(effect, then=inner)
        return replace(effect, counters=counters) if isinstance(effect, Inflict) else None

    return rewrites_last(worsen)


def _unstacked(reading: Reading) -> Reading | None:
    changed = tuple(
        replace(form, stacks=False) if isinstance(form, Aura | Trigger) else form for form in reading
    )
    return changed if changed != reading else None


def _once_a_game(reading: Reading) -> Reading | None:
    last = reading[-1] if reading else None
    return (*reading[:-1], replace(last, limit="game")) if isinstance(last, Trigger) else None


def _weakness_size(factor: int) -> Sentence:
    def sized(term: Term) -> Term:
        if isinstance(term, Does):
            return Does(steps(*map(sized, unfolded(term.effect))))  # type: ignore[arg-type]
        if isinstance(term, Lasting):
            return replace(term, rules=tuple(map(sized, term.rules)))  # type: ignore[arg-type]
        return (
            replace(term, trait=replace(term.trait, factor=factor))
            if isinstance(term, Aura) and isinstance(term.trait, t.WeakTo)
            else term
        )

    def resized(reading: Reading) -> Reading | None:
        sets_weakness = any(isinstance(term, t.WeakTo) for form in reading for term in form.walk())
        return tuple(map(sized, reading)) if sets_weakness else None  # type: ignore[arg-type]

    return resized


clause("USE", "use this Ability", lambda: NOTHING)
clause("USE", "<EFFECT> in order to use this Ability", Pay)
clause("USE", "<CLAUSES>", lambda effect: effect)
clause(
    "SENTENCE",
    "{once|as often as you like} during your turn [if <CONDITIONS>] you may <USE>",
    lambda how, condition, effect: _usable(how != "once", condition, effect),
)
clause(
    "SENTENCE",
    "once $OWN_TURN if $SELF is in your hand and [if] <CONDITIONS> you may [use this Ability .]"
    " put $SELF onto your Bench",
    lambda condition: adds(
        Usable(),
        Has("is used from the hand"),
        OnlyIf(condition),
        Does(Take(ThisCard(), EVERYTHING, OntoBench())),
    ),
)
clause(
    "SENTENCE",
    "once during your first turn you may <USE>",
    lambda effect: _usable(False, c.FirstTurn(), effect),
)
clause(
    "SENTENCE",
    "once during each player 's turn [if <CONDITIONS>] (that player|they) may <CLAUSES>",
    lambda condition, effect: _usable(False, condition, effect),
)
clause(
    "SENTENCE",
    "once during your turn <CUE> you may <USE>",
    lambda cue, effect: adds(replace(cue, effect=effect, optional=True, limit="turn")),
)
clause("SENTENCE", "you must <EFFECT> in order to use this Ability", lambda cost: adds(Does(Pay(cost))))
clause("SENTENCE", "if you use this Ability <CLAUSES>", then)
clause(
    "SENTENCE",
    "you can't use more than 1 (<MOVE> Ability|Ability that has <QUOTED> in its name) (each|during your)"
    " turn",
    lambda name, part: adds(SharedLimit(name or part)),
)

clause("SENTENCE", "you can use this card only if you <EFFECT>", lambda cost: adds(Does(Pay(cost))))
clause(
    "SENTENCE",
    "you can use this (card|attack) only (if|when) <CONDITIONS>",
    lambda condition: adds(OnlyIf(condition)),
)
clause(
    "SENTENCE",
    "if <CONDITIONS> this attack can't be used",
    lambda condition: adds(OnlyIf(c.Unless(condition))),
)
clause(
    "SENTENCE",
    "if you use this attack when <CONDITIONS> <CLAUSES>",
    lambda condition, effect: then(If(condition, effect)),
)
constant(
    "SENTENCE",
    "you can't use this (card|Ability) during your first turn",
    adds(OnlyIf(c.Unless(c.FirstTurn()))),
)
constant(
    "SENTENCE",
    "if you go second you can't use $ATTACK $OPENING",
    adds(OnlyIf(c.Unless(c.FirstTurn("second")))),
)
constant(
    "SENTENCE",
    "if you go first you (can|may) use this (attack|card) (during|on) your first turn",
    adds(Has("allowed on the first turn")),
)
constant(
    "SENTENCE",
    "if you go first $SELF can use attacks $OPENING",
    adds(Aura(THIS, t.May("attack on the first turn"))),
)

clause("SENTENCE", "if <CONDITIONS> <EFFECT> instead", _instead)
clause("SENTENCE", "if <CONDITIONS> [your opponent] discard~ <N> more cards [in this way]", _more_of_the_same)
constant(
    "SENTENCE",
    "#WORKS_ON_NEW_POKEMON",
    adds(),
)
clause(
    "SENTENCE",
    r"if you can't [discard (any|<N> cards in this way)] this attack does nothing",
    _all_or_nothing,
)
clause(
    "SENTENCE",
    "[during Pokémon Checkup] (put|place) <N> damage counters (on $TARGET instead of 1|instead of 3"
    " on $TARGET for this Special Condition)",
    _worsened,
)
constant(
    "SENTENCE",
    "your opponent (does this|discards) first",
    rewrites_last(lambda last: replace(last, opponent_first=True) if isinstance(last, As) else None),
)
clause("SENTENCE", "the effect of <MOVE> doesn't stack", lambda name: _unstacked)
clause(
    "SENTENCE",
    "this effect of your <ENERGY_NAME> can't be applied more than once per game",
    lambda name: _once_a_game,
)
clause(
    "ASIDE",
    r"\( if you can't <EFFECT> you can't use this card . \)",
    lambda effect: adds(OnlyIf(c.Able(effect))),
)
clause("ASIDE", r"\( apply Weakness as × <N> . \)", _weakness_size)
constant(
    "SENTENCE", "then (shuffle your|that player shuffles their) deck", then(Shuffle(only_if_searched=True))
)
constant(
    "SENTENCE",
    "#ALL_ON_IT_STAYS [. #OLD_CARD_TO_THE_DECK]",
    adds(),
)

constant(
    "SENTENCE",
    "#STAYS_DISCARDED",
    adds(Has("stays in the discard pile")),
)
clause("SENTENCE", "you must play 2 <TRAINER_NAME> cards at once", lambda name: adds(Has("played in pairs")))
clause(
    "SENTENCE",
    "#NOT_PLAYED_ALONE <TRAINER_NAME> from your hand to play as 1 Stadium card",
    lambda name: adds(Has("comes in halves")),
)
constant(
    "SENTENCE",
    "#FOSSIL_RULE",
    adds(Has("is a Fossil")),
)

clause(
    "SENTENCE",
    "<ONE> can use the attack on this card",
    lambda holder: adds(Has("gives its attack"), *([OnlyIf(c.Is(holder))] if holder != THIS else [])),
)
constant(
    "SENTENCE",
    "#LASTS_ONE_TURN",
    adds(replace(on("a turn ends", None, c.TurnOf("you")), effect=_DISCARD_THIS)),
)
clause(
    "SENTENCE",
    "this card can only be attached to (a|an) <MON> . If $BEARER anything other than"
    " (a|an) <MON> discard this card",
    lambda holder, again: adds(Aura(THIS, t.CarriedOnlyBy(holder))) if holder == again else None,
)
clause(
    "SENTENCE",
    "as long as $BEARER a Pokémon it provides <SUPPLY>",
    lambda supply: adds(Aura(THIS, supply)),
)
clause("SENTENCE", "<RULES> [after attacking|after attack damage and effects]", lambda rules: adds(*rules))
clause("SENTENCE", "[then] <CLAUSES>", then)
