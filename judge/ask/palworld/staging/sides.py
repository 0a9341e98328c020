"""Whose each card is, where the question does not say."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import Actor, Setting
from judge.ask.palworld.staging.stage import perform
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.steps import opponent


class Tie(NamedTuple):
    agent: Actor
    patient: Actor
    is_friendly: bool


def perform_on_sides(rules: AnyRules, setting: Setting, ties: Sequence[Tie]) -> Performance:
    """A card that might be either player's is put on the side where it matters."""
    said = {actor: actor.side for actor in setting.actors}
    free = _settle_sides(setting, ties)
    performance = perform(rules, setting)
    for actor in free:
        if (side := actor.side) and not actor.is_blank and not performance.has_applied(actor):
            actor.side = opponent(side)
            if (other := perform(rules, setting)).has_applied(actor):
                performance = other
            else:
                actor.side = side
    for actor, side in said.items():
        actor.side = side
    return performance


def _settle_sides(setting: Setting, known: Sequence[Tie]) -> list[Actor]:
    """Gives every actor a side, and returns those whose side nothing implies."""
    ties = [*known, *_ties(setting)]
    for agent, patient, _ in ties:
        if agent.side is None and (patient.side == "B" or patient.is_own):
            agent.side = "A"
    leading = [deed.actor for deed in setting.deeds if deed.actor] + [tie.agent for tie in ties]
    _spread(ties)
    for actor in leading:
        actor.side = actor.side or "A"
        _spread(ties)
    free = [actor for actor in setting.actors if actor.side is None]
    for actor in free:
        actor.side = leading[0].side if leading else "A"
    return free


def _spread(ties: Sequence[Tie]) -> None:
    for agent, patient, is_friendly in [*ties] * len(ties):
        for known, other in ((agent, patient), (patient, agent)):
            if known.side and not other.side:
                other.side = known.side if is_friendly else opponent(known.side)


def _ties(setting: Setting) -> Iterator[Tie]:
    attacker = None
    for deed in setting.deeds:
        if not deed.actor:
            continue
        attacker = deed.actor if deed.move == "attack" else attacker
        yield from (Tie(deed.actor, other, False) for other in (deed.target, deed.blocker) if other)
        if deed.move == "respond" and attacker:
            yield Tie(deed.actor, attacker, False)
        if deed.payer:
            yield Tie(deed.actor, deed.payer, True)
        if deed.aim:
            yield Tie(deed.actor, deed.aim, bool(deed.way and not deed.way.is_hostile))
