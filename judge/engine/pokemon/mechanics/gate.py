"""The one gate for protection: whether an attack's, Ability's or Trainer's effect gets to a Pokémon."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from foundation.languages.marking import say, sentences
from judge.engine.pokemon.mechanics import standing
from judge.engine.pokemon.state.board import Origin, Pokemon
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.vocabulary.traits import EffectShield

P = ParamSpec("P")
T = TypeVar("T")
_SOURCES = {"attack": "pokemon:rules:attack.prevent-effects", "Ability": "pokemon:ruling:2264"}
_TRAINERS = "pokemon:rules:trainers.protection"
STOPPED_SOURCES = frozenset({*_SOURCES.values(), _TRAINERS})
"""What a step cites when the gate has stopped something."""


def gated(
    what: str | Callable[..., str], *, counters: bool = False
) -> Callable[
    [Callable[Concatenate[Scene, Pokemon, P], T]], Callable[Concatenate[Scene, Pokemon, P], T | None]
]:
    """Makes a change to a Pokémon give None, and say why, where a shield stops it.

    `what` ends the sentence “the shield keeps the Pokémon from…”. As a function, it is given the change's
    other arguments.
    """

    def decorate(
        change: Callable[Concatenate[Scene, Pokemon, P], T],
    ) -> Callable[Concatenate[Scene, Pokemon, P], T | None]:
        @wraps(change)
        def through_the_gate(scene: Scene, target: Pokemon, /, *args: P.args, **kwargs: P.kwargs) -> T | None:
            target = scene.game.now(target)
            if shield := _shield(scene, target, counters):
                _say_stopped(scene, target, shield, what if isinstance(what, str) else what(*args, **kwargs))
                return None
            return change(scene, scene.game.now(target), *args, **kwargs)

        return through_the_gate

    return decorate


def _shield(scene: Scene, target: Pokemon, counters: bool) -> Origin | None:
    origin = scene.origin
    user = scene.board.get(origin.holder) or (scene.attack and scene.attack.attacker)
    for shield_scene, shield in standing.traits(scene.game, target, EffectShield):
        if origin.kind not in shield.kinds or (shield.counters_only and not counters):
            continue
        if shield.opposing and origin.player == target.player:
            continue
        if shield.by is None or (user and shield.by.fits_pokemon(shield_scene, user)):
            return shield_scene.origin
    return None


def _say_stopped(scene: Scene, target: Pokemon, shield: Origin, what: str) -> None:
    for lock in standing.locks_warded_off(scene.game, target):
        text = say(
            "{lock} does not turn off {shield} on {target}, whichever came first.",
            lock=lock,
            shield=shield.name,
            target=target,
        )
        scene.game.note(text, "pokemon:ruling:2426")
    allowed = say("It may be played all the same.") if scene.origin.kind in ("Item", "Supporter") else ""
    stopped = say("{shield} keeps {target} from {what}.", shield=shield.title, target=target, what=what)
    scene.note(sentences(stopped, allowed), _SOURCES.get(scene.origin.kind, _TRAINERS))
