"""The ways in which a card's text comes to be used."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.story import Subject, Verb
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.flow import OneOf
from judge.engine.pokemon.vocabulary.forms import Trigger, Usable

_ON_ARRIVAL: dict[str, Verb] = {"is benched from the hand": "play", "evolves from the hand": "evolve"}


@lru_cache(maxsize=4096)
def terms_of(part: Part) -> tuple[Term, ...]:
    return tuple(term for form in part.reading or () for term in form.walk())


class Deed(NamedTuple):
    verb: Verb
    part: Part | None = None
    mode: int = 0
    """Which of a text's alternatives is chosen, from 1."""

    @property
    def is_an_arrival(self) -> bool:
        """Whether it is an Ability that is set off by putting its Pokémon into play."""
        return self.verb in ("play", "evolve") and self.part is not None and self.part.kind == "Ability"

    def has(self, *kinds: type) -> bool:
        return any(isinstance(term, kinds) for term in (terms_of(self.part) if self.part else ()))


def deeds_of(cards: Pool, subject: Subject, verb: Verb | None = None) -> list[Deed]:
    """With no verb, the ways in which its text comes to be used."""
    card, script = subject.card, cards.script(subject.card)
    if verb in ("retreat", "end"):
        return [Deed(verb)] if subject.is_pokemon else []
    if subject.is_pokemon and verb in ("play", "evolve"):
        arrival: Verb = (
            "play" if verb == "play" and (card.is_basic_pokemon or not card.is_pokemon) else "evolve"
        )
        return [Deed(arrival, next((each for each in script.abilities if _verb_of(each) == arrival), None))]
    if subject.is_attached and (verb in ("play", "attach") or not script.moves):
        return [Deed("attach", script.own)]
    if card.kind == "Stadium":
        uses = [Deed("stadium", script.own)] * bool(script.own.forms(Usable) and verb != "play")
        return uses or [Deed("play", script.own)] * (verb == "play")
    parts = (
        [subject.part] if subject.part else [*script.abilities, *(move.part for move in script.moves[::-1])]
    )
    if card.category == "Trainer" and not (
        subject.part or subject.is_attached or verb in ("attack", "ability")
    ):
        parts = [script.own]
    deeds = [Deed(each, part, mode) for part in parts if (each := _verb_of(part)) for mode in _modes(part)]
    if verb == "ability" and card.is_pokemon:
        return [deed for deed in deeds if deed.verb != "attack"]
    return [deed for deed in deeds if verb != "attack" or deed.verb == "attack"]


def _verb_of(part: Part) -> Verb | None:
    if part.kind != "Ability":
        return "attack" if part.kind == "attack" else "play"
    if part.reading is None or part.forms(Usable):
        return "ability"
    return next((_ON_ARRIVAL[each.event] for each in part.forms(Trigger) if _is_about_itself(each)), None)


def _is_about_itself(trigger: Trigger) -> bool:
    return trigger.event in _ON_ARRIVAL and getattr(trigger.who, "which", "") == "this"


def _modes(part: Part) -> Sequence[int]:
    return next((range(1, len(term.options) + 1) for term in terms_of(part) if isinstance(term, OneOf)), (0,))


def standing_parts(cards: Pool, subject: Subject) -> list[Part]:
    """Its texts that work by themselves while it is in play."""
    parts = dict.fromkeys(part for part, _ in cards.script(subject.card).rules)
    return [part for part in parts if subject.part in (None, part) or subject.part.kind == "attack"]
