"""What sets a trigger off. Each gives a `Trigger` whose effect is still to be filled in."""

from dataclasses import replace

from judge.engine.pokemon.state.text import Event
from judge.engine.pokemon.vocabulary import conditions as c
from judge.engine.pokemon.vocabulary.amounts import Result
from judge.engine.pokemon.vocabulary.filters import Itself
from judge.engine.pokemon.vocabulary.forms import Trigger
from judge.engine.pokemon.vocabulary.groups import THIS, InPlay, The
from judge.engine.pokemon.vocabulary.terms import Condition, Filter, Group
from judge.engine.pokemon.wording.moving_cards import NOTHING
from judge.engine.pokemon.wording.parser import clause, constant
from judge.engine.pokemon.wording.targets import in_play, narrowed

_YOUR_TURN = c.TurnOf("you")


def on(event: Event, who: Group | None, *conditions: Condition | None) -> Trigger:
    return Trigger(event, who, NOTHING, c.both(*conditions))


def _befalls(
    who: Group, state: Filter | None, fate: tuple[Event, Condition | None], more: Condition | None
) -> Trigger:
    return on(fate[0], who, c.Was(state) if state else None, fate[1], more)


clause("BY_ATTACK", "an attack [from <ATTACKER>]", lambda by: c.ByAttack(*(by or (None, False))))
clause(
    "BY_ATTACK",
    "$ATTACK_BY ($SELF|your <MON>)",
    lambda mon: c.Both((c.ByAttack(narrowed(mon) if mon else Itself(), opposing=False), _YOUR_TURN)),
)
clause("FATE", "is damaged by <BY_ATTACK>", lambda by: ("is damaged by an attack", by))
clause(
    "FATE",
    "takes <QUANTITY> damage from <BY_ATTACK>",
    lambda size, by: ("is damaged by an attack", c.both(c.Compare(Result("taken"), *size), by)),
)
clause("FATE", "is Knocked Out [by damage from <BY_ATTACK>]", lambda by: ("is Knocked Out", by))
clause(
    "FATE", "would be Knocked Out by damage from <BY_ATTACK>", lambda by: ("would fall to attack damage", by)
)
constant("FATE", "tries to (use an attack|attack)", ("tries to attack", None))
constant("FATE", "retreats", ("tries to retreat", None))
constant("FATE", "remains Asleep during Pokémon Checkup", ("stays Asleep", None))
constant("FATE", "moves from (your|the) Bench to the Active Spot", ("moves to the Active Spot", _YOUR_TURN))
constant("FATE", "moves from the Active Spot to (your|the) Bench", ("moves to the Bench", _YOUR_TURN))

clause("EVENT", "(if|when|whenever) [a] <ANY_ONE> [<PREDICATES> and] <FATE> [and if <CONDITIONS>]", _befalls)
constant("EVENT", "if any damage is done to $SELF by attacks", on("is damaged by an attack", THIS))
constant(
    "EVENT",
    "whenever your opponent 's Active Pokémon moves to the Bench during their turn",
    on("moves to the Bench", InPlay("opponent"), c.TurnOf("opponent")),
)
constant(
    "EVENT",
    "when you play $SELF $OWN_HAND onto your Bench [$OWN_TURN]",
    on("is benched from the hand", THIS),
)
constant(
    "EVENT",
    "when you play $SELF $OWN_HAND to evolve 1 of your Pokémon [$OWN_TURN]",
    on("evolves from the hand", THIS),
)
constant(
    "EVENT",
    "whenever $RIVAL plays a Pokémon $THEIR_HAND to evolve 1 of their Pokémon",
    on("evolves from the hand", InPlay("opponent")),
)
clause(
    "EVENT",
    "(if|whenever) <PLAYER> attach~ an Energy card from (your|their) hand to <ANY_ONE>",
    lambda whose, who: on("gets Energy from the hand", who),
)
clause(
    "EVENT",
    "when you attach $CARD $OWN_HAND to (a|an|1 of your) <MON>",
    lambda mon: on("gets Energy from the hand", The("this", narrowed(mon)), c.IsThisCard()),
)
clause(
    "EVENT",
    "whenever any player puts a <MON> onto their Bench during their turn",
    lambda mon: on("is put on the Bench", in_play("both", mon), c.TurnOf("it")),
)
clause(
    "EVENT",
    "if $CARD is discarded by an effect of $ATTACK_BY <ONE>",
    lambda who: on("discards this card with its attack", who),
)
constant(
    "EVENT",
    "whenever they try to use a Trainer card $THEIR_HAND",
    on("a Trainer is played", None, c.TurnOf("opponent")),
)
constant("EVENT", "during Pokémon Checkup", on("Pokémon Checkup comes", None))
constant("EVENT", "at the end of your turn", on("a turn ends", None, _YOUR_TURN))

clause(
    "CUE",
    "<EVENT> [if <CONDITIONS>]",
    lambda event, condition: replace(event, when=c.both(event.when, condition)),
)
clause(
    "RULE",
    "<CUE> [{you may}] <CLAUSES>",
    lambda cue, optional, effect: (replace(cue, effect=effect, optional=bool(optional)),),
)
