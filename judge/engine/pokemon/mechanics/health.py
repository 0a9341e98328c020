"""Damage counters, healing and Special Conditions. None of this is damage."""

from foundation.languages.marking import say, say_n
from judge.engine.kernel.sayings import led_by
from judge.engine.pokemon.mechanics import figures, standing
from judge.engine.pokemon.state.board import Pokemon, SpecialCondition
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.vocabulary.traits import Cannot, HealingFactor

COUNTERS = "pokemon:rules:damage.counters"
_HEALING = "pokemon:rules:damage.healing"
_TURNED: tuple[SpecialCondition, ...] = ("Asleep", "Confused", "Paralyzed")
CONDITION_SOURCES: dict[SpecialCondition, str] = {
    "Asleep": "pokemon:rules:conditions.asleep",
    "Burned": "pokemon:rules:conditions.burned",
    "Confused": "pokemon:rules:conditions.confused",
    "Paralyzed": "pokemon:rules:conditions.paralyzed",
    "Poisoned": "pokemon:rules:conditions.poisoned",
}


def add_counters(game: Game, target: Pokemon, counters: int, cause: str, source: str) -> None:
    target = game.now(target)
    hurt = target._replace(damage=target.damage + 10 * counters)
    text = say_n(
        "{cause}: {target} gets {count} damage counter, and now has {damage} damage.",
        "{cause}: {target} gets {count} damage counters, and now has {damage} damage.",
        counters,
        cause=cause,
        target=target,
        damage=hurt.damage,
    )
    game.update(hurt, text, source)


def heal(scene: Scene, target: Pokemon, amount: int | None) -> int:
    game, target = scene.game, scene.game.now(target)
    if name := standing.forbidder(game, target, Cannot("be healed")):
        scene.note(say("{name} keeps {target} from being healed.", name=name, target=target), _HEALING)
        return 0
    amount = target.damage if amount is None else amount
    for factor_scene, trait in standing.traits(game, target, HealingFactor):
        factor_scene.note(
            say("healing of {amount} becomes {result}.", amount=amount, result=amount * trait.factor),
            _HEALING,
        )
        amount *= trait.factor
    healed = min(amount, target.damage)
    text = say(
        "{target} is healed by {healed}, and now has {left} damage.",
        target=target,
        healed=healed,
        left=target.damage - healed,
    )
    game.update(game.now(target)._replace(damage=target.damage - healed), led_by(scene.name, text), _HEALING)
    game.record(target.player, "was healed", target, amount=healed)
    return healed


def inflict(scene: Scene, target: Pokemon, condition: SpecialCondition, counters: int = 0) -> bool:
    """`counters` is in place of the usual number, for Poison or Confusion."""
    game, source = scene.game, CONDITION_SOURCES[condition]
    if not game.now(target).active:
        scene.note(
            say("{target} is on the Bench, so it is not {condition}.", target=target, condition=condition),
            "pokemon:rules:conditions",
        )
        return False
    if name := figures.immunity(game, game.now(target), condition):
        scene.note(
            say(
                "{name} keeps {target} from being {condition}.", name=name, target=target, condition=condition
            ),
            source,
        )
        return False
    target = game.now(target)
    replaced = [
        each for each in target.conditions if each in _TURNED and condition in _TURNED and each != condition
    ]
    changed = target._replace(
        conditions=(*(each for each in target.conditions if each not in (*replaced, condition)), condition),
        poison_counters=(counters or 1) if condition == "Poisoned" else target.poison_counters,
        confusion_counters=(counters or 3) if condition == "Confused" else target.confusion_counters,
    )
    state = (
        say("{condition} in place of {replaced}", condition=condition, replaced=replaced[0])
        if replaced
        else condition
    )
    is_worse = counters and condition in ("Poisoned", "Confused")
    text = (
        say_n(
            "{target} becomes {state}, at {count} damage counter a time.",
            "{target} becomes {state}, at {count} damage counters a time.",
            counters,
            target=target,
            state=state,
        )
        if is_worse
        else say("{target} becomes {state}.", target=target, state=state)
    )
    game.update(
        changed, led_by(scene.name, text), "pokemon:rules:conditions.stacking" if replaced else source
    )
    return True


def cure(game: Game, target: Pokemon, condition: SpecialCondition, cause: str) -> None:
    target = game.now(target)
    left = tuple(each for each in target.conditions if each != condition)
    game.update(
        target._replace(conditions=left),
        say("{cause}: {target} stops being {condition}.", cause=cause, target=target, condition=condition),
        CONDITION_SOURCES[condition],
    )
