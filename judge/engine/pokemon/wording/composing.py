"""Clauses that hold other clauses: who does it, whether, how often and for how long."""

from dataclasses import replace

from judge.engine.pokemon.state.scene import Whose
from judge.engine.pokemon.vocabulary import flow
from judge.engine.pokemon.vocabulary.amounts import Result
from judge.engine.pokemon.vocabulary.attacks import AttackEffect, First
from judge.engine.pokemon.vocabulary.conditions import StadiumIs
from judge.engine.pokemon.vocabulary.destinations import To
from judge.engine.pokemon.vocabulary.filters import ANY
from judge.engine.pokemon.vocabulary.flow import steps
from judge.engine.pokemon.vocabulary.forms import Aura, Trigger
from judge.engine.pokemon.vocabulary.groups import IT, THIS, The
from judge.engine.pokemon.vocabulary.lasting import EndTurn, Lasting, Span, Win
from judge.engine.pokemon.vocabulary.places import OnShow, Unseen
from judge.engine.pokemon.vocabulary.positions import DiscardStadium
from judge.engine.pokemon.vocabulary.reactions import Cancel, Prizes
from judge.engine.pokemon.vocabulary.taking import Some, Take
from judge.engine.pokemon.vocabulary.terms import Amount, Effect
from judge.engine.pokemon.vocabulary.traits import Cannot
from judge.engine.pokemon.wording.counting import times
from judge.engine.pokemon.wording.parser import clause, constant


def unfolded(effect: Effect) -> tuple[Effect, ...]:
    return effect.steps if isinstance(effect, flow.Steps) else (effect,)


def acting(whose: Whose, effect: Effect) -> Effect:
    """The subject lasts until the sentence names another."""
    parts = unfolded(effect)
    others = (
        place
        for place, part in enumerate(parts)
        if isinstance(part, flow.As | AttackEffect | Cancel | Prizes | EndTurn)
    )
    split = next(others, len(parts))
    return steps(flow.As(whose, steps(*parts[:split])) if split else None, *parts[split:])


def _optionally(effect: Effect) -> Effect:
    """A described card among those being looked at can be passed over anyway."""
    may_pass = (
        isinstance(effect, Take)
        and isinstance(effect.place, OnShow)
        and all(each.cards != ANY for each in effect.wanted)
    )
    return effect if may_pass else flow.Optionally(effect)


def _repeat(count: Amount, effect: Effect) -> Effect:
    """Unseen cards are taken together, so that none is picked twice."""
    if (
        isinstance(effect, Take)
        and isinstance(effect.place, Unseen)
        and isinstance(each := effect.wanted[0].count, int)
    ):
        return replace(effect, wanted=(Some(ANY, times(each, count)),))
    return flow.Repeat(count, effect)


def _at_the_end(span: Span, effect: Effect) -> Effect:
    """An effect that awaits the Defending Pokémon sits on it, and ends if it leaves the Active Spot."""
    on_defender = getattr(effect, "group", None) == The("defending")
    delayed = replace(effect, group=IT) if on_defender else effect  # type: ignore[call-arg]
    return Lasting(span, (Trigger("a turn ends", The("defending") if on_defender else None, delayed),))


clause(
    "CLAUSES",
    "if <PLAYER> have~ a Stadium in play discard it",
    lambda whose: flow.If(StadiumIs(ANY, whose), DiscardStadium()),
)
clause("CLAUSES", "if <CONDITIONS> <CLAUSES>", flow.If)
clause("CLAUSES", "<EFFECT> [(and then|and|then|to) <CLAUSES>]", steps)
clause(
    "CLAUSES",
    "<EFFECT> <CLAUSES>",
    lambda one, rest: steps(one, rest) if isinstance(one, Take) and one.to == To("aside") else None,
)
clause("CLAUSES", "<EFFECT> or <EFFECT>", lambda *options: flow.OneOf(options))
clause("CLAUSES", "<EFFECT> in order to <CLAUSES>", lambda cost, effect: steps(flow.Pay(cost), effect))
clause("CLAUSES", "you may <CLAUSES>", _optionally)
clause(
    "CLAUSES",
    "[have] <PLAYER> [{may}] <CLAUSES>",
    lambda whose, may, effect: acting(whose, flow.Optionally(effect) if may else effect),
)
clause(
    "CLAUSES",
    "[have] each player [{may}] <CLAUSES>",
    lambda may, effect: acting("both", flow.Optionally(effect) if may else effect),
)
clause(
    "CLAUSES",
    "for each of (those Pokémon|<MANY>) <CLAUSES>",
    lambda many, effect: flow.ForEach(many or IT, effect),
)
clause("CLAUSES", "for each {heads|tails} <CLAUSES>", lambda side, effect: _repeat(Result(side), effect))
clause("CLAUSES", "before doing damage <CLAUSES>", First)
clause("CLAUSES", "choose 1 : • <CLAUSES> . • <CLAUSES>", lambda *options: flow.OneOf(options))
clause(
    "CLAUSES",
    "choose 1 or both : • <CLAUSES> . • <CLAUSES>",
    lambda one, other: flow.OneOf((one, other, steps(one, other))),
)

clause("EFFECT", "flip~ <A_NUMBER> coin~ [<FOR_EACH>]", lambda count, per: flow.Flip(times(count, per)))
constant("EFFECT", "flip~ a coin until you get tails", flow.Flip(None))
constant("EFFECT", "(your|their) turn ends", EndTurn())
constant("EFFECT", "you win this game", Win())
constant(
    "EFFECT",
    "discard the top card of each player 's deck",
    flow.As("both", Take(Unseen("they", "top"), (Some(),), To("discard"))),
)

constant("SPAN", "during this turn", "this turn")
constant("SPAN", "during (your opponent 's|their) next turn", "the opponent's coming turn")
constant("SPAN", "during your next turn", "own coming turn")
constant("SPAN", "until the end of your next turn", "until own coming turn ends")
clause("CLAUSES", "<SPAN> <RULES>", Lasting)
clause("CLAUSES", "<RULES> <SPAN>", lambda rules, span: Lasting(span, rules))
clause(
    "EFFECT",
    "this Pokémon can't use <MOVE> again until it leaves the Active Spot",
    lambda name: Lasting("while it stays Active", (Aura(THIS, Cannot("attack", name)),)),
)
clause(
    "CLAUSES",
    "at the end of {this|your opponent 's next} turn <CLAUSES>",
    lambda which, effect: _at_the_end(
        "this turn" if which == "this" else "the opponent's coming turn", effect
    ),
)
