"""The shapes of a card's text."""

from judge.engine.pokemon.describing.flow import sentences
from judge.engine.pokemon.describing.groups import each, one
from judge.engine.pokemon.describing.words import PLAYERS, describes, template
from judge.engine.pokemon.state.text import Has
from judge.engine.pokemon.vocabulary import forms as f
from judge.engine.pokemon.vocabulary.groups import IT
from judge.engine.pokemon.vocabulary.terms import Condition

_QUIRKS = {
    "allowed on the first turn": "allowed even on the game's first turn",
    "is a Fossil": "plays as a Fossil: a Basic Colorless Pokémon of 60 HP",
    "played in pairs": "two copies are played together",
    "comes in halves": "its two halves are played together",
    "stays in the discard pile": "once discarded, it cannot return to the hand or deck",
    "is used from the hand": "used from the hand",
    "gives its attack": "gives its attack to the Pokémon that holds it",
}
_EVENTS = {"this card is milled": "an opposing effect discards this card from the deck"}
_OF_THE_GAME = ("a Trainer is played", "a turn ends", "Pokémon Checkup comes")
_AFTER_NO = {"cannot": "can", "gets no": "gets", "takes no": "takes", "need not": "has to"}
_UNSTACKED = " (this does not stack)"


def _while(when: Condition | None) -> str:
    return f"while {when}, " if when else ""


template(f.OnlyIf, "usable only when {condition}")
template(f.SharedLimit, "one use a turn among all Abilities with “{name}” in their name")
template(f.Replaces, "played only in place of {name}, even in the turn that was played")


@describes(f.Does)
def _does(term: f.Does) -> str:
    return sentences(term.effect)


@describes(f.Usable)
def _usable(term: f.Usable) -> str:
    return "usable any number of times a turn" if term.often else "usable once a turn"


@describes(Has)
def _has(term: Has) -> str:
    return _QUIRKS.get(term.quirk, term.quirk)


@describes(f.Aura)
def _aura(term: f.Aura) -> str:
    who, trait = "it" if term.who == IT else each(term.who), str(term.trait)
    for negative, positive in _AFTER_NO.items():
        if who.startswith("every ") and trait.startswith(negative):
            who, trait = who.replace("every", "no", 1), trait.replace(negative, positive, 1)
    return f"{_while(term.when)}{who} {trait}{_UNSTACKED * (not term.stacks)}"


@describes(f.PlayerRule)
def _player_rule(term: f.PlayerRule) -> str:
    return f"{PLAYERS[term.whose]} {term.trait}{f' while {term.when}' * bool(term.when)}"


@describes(f.Trigger)
def _trigger(term: f.Trigger) -> str:
    event = _EVENTS.get(term.event, term.event)
    if term.who is None or event in _OF_THE_GAME:
        cause = [f"when {event}{f', for {each(term.who)}' if term.who else ''}"]
    else:
        cause = [f"when {one(term.who)} {event}"]
    cause += [f"provided that {term.when}"] * bool(term.when)
    cause += [f"once a {term.limit}"] * bool(term.limit)
    return (
        f"{', '.join(cause)}{_UNSTACKED * (not term.stacks)}: {'optionally, ' * term.optional}{term.effect}"
    )
