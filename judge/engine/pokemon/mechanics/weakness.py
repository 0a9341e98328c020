"""Steps 3 and 4 of the damage calculation: Weakness, then Resistance."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.catalogue.pokemon import TypeModifier
from foundation.languages.marking import say
from judge.engine.kernel.questions import Reading, how_many, yes_or_no
from judge.engine.kernel.sayings import joined_by_and, joined_by_or, led_by
from judge.engine.pokemon.mechanics import figures
from judge.engine.pokemon.state.board import MOST_DAMAGE, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Attacking
from judge.engine.pokemon.state.stand_ins import is_blank

_PLAIN_RECOIL = Reading(
    "damage to itself",
    say("The rulebooks differ on Weakness and Resistance for a Pokémon's damage to itself."),
    say("they apply only to the opposing Active Pokémon, as in the 2023 rulebook."),
    say("they apply here too, as in the 2018 advanced rulebook."),
    "pokemon:rules:damage.self",
)


class _Stage(NamedTuple):
    step: str
    name: str
    source: str


_WEAKNESS = _Stage(say("Step 3"), say("Weakness"), "pokemon:rules:damage.weakness")
_RESISTANCE = _Stage(say("Step 4"), say("Resistance"), "pokemon:rules:damage.resistance")


def apply(game: Game, attack: Attacking, attacker: Pokemon, target: Pokemon, amount: int) -> int:
    is_recoil = target.id == attacker.id
    if not target.active or (is_recoil and _is_plain_recoil(game, target)):
        why = say("a Pokémon's damage to itself") if is_recoil else say("the Bench")
        text = say(
            "Steps 3 and 4: Weakness and Resistance do not apply to {why}, so it stays {amount}.",
            why=why,
            amount=amount,
        )
        game.note(text, "pokemon:rules:damage.self" if is_recoil else "pokemon:rules:damage.bench")
        return amount
    weak, causes = figures.weaknesses(game, target)
    stages = ((_WEAKNESS, weak, joined_by_and(causes)), (_RESISTANCE, target.card.stats.resistances, ""))
    types = figures.types(game, attacker)
    for (step, name, source), modifiers, given in stages:
        applying = [modifier for modifier in modifiers if modifier.type in types]
        if name in attack.ignoring:
            text = say(
                "{attack} skips {name}, so it stays {amount}.",
                attack=attack.used.name,
                name=name,
                amount=amount,
            )
            game.note(led_by(step, text), source)
        elif not given and (gap := _catalogue_gap(name, modifiers, attacker, target)):
            prompt = say(
                "The catalogue lists {gap}. Going by the cards, what is {amount} damage after {name}?",
                gap=gap,
                amount=amount,
                name=name,
            )
            amount = game.ask(how_many(f"after {name}", prompt, source, (0, MOST_DAMAGE), manual=True))
            text = say("the judge reads the damage after {name} as {amount}.", name=name, amount=amount)
            game.note(led_by(step, text), source, "judge")
        elif not applying:
            game.note(led_by(step, _unchanged(target, name, types, given, amount)), source)
        elif attack.judged and not _judge_applies(game, name, attack, source):
            text = say("the judge rules that {name} is not applied.", name=name)
            game.note(led_by(step, text), source, "judge")
        else:
            for modifier in applying:
                after = _modify(game, amount, name, modifier, source)
                game.note(_working(step, name, modifier, given, amount, max(0, after)), source)
                amount = after
    return amount


def _unchanged(target: Pokemon, name: str, types: Sequence[str], given: str, amount: int) -> str:
    kinds = joined_by_or(types) or say("this attacker")
    if given:
        return say(
            "{target} has no {name} to {kinds}, given {given}, so it stays {amount}.",
            target=target,
            name=name,
            kinds=kinds,
            given=given,
            amount=amount,
        )
    return say(
        "{target} has no {name} to {kinds}, so it stays {amount}.",
        target=target,
        name=name,
        kinds=kinds,
        amount=amount,
    )


def _working(step: str, name: str, modifier: TypeModifier, given: str, before: int, after: int) -> str:
    stage = say(
        "{step}, {name} to {type} {size}", step=step, name=name, type=modifier.type, size=modifier.value
    )
    return (
        say(
            "{stage}, given {given}: {before} becomes {after}.",
            stage=stage,
            given=given,
            before=before,
            after=after,
        )
        if given
        else say("{stage}: {before} becomes {after}.", stage=stage, before=before, after=after)
    )


def _is_plain_recoil(game: Game, attacker: Pokemon) -> bool:
    modifiers = (*figures.weaknesses(game, attacker)[0], *attacker.card.stats.resistances)
    meets_one = any(each.type in figures.types(game, attacker) for each in modifiers)
    return not meets_one or game.run.takes_usual(_PLAIN_RECOIL)


def _judge_applies(game: Game, name: str, attack: Attacking, source: str) -> bool:
    prompt = say(
        "Given the unmodelled text, does {name} apply to {attack}?", name=name, attack=attack.used.name
    )
    return game.ask(yes_or_no(f"{name} applies", prompt, source, manual=True))


def _catalogue_gap(name: str, modifiers: Sequence[TypeModifier], attacker: Pokemon, target: Pokemon) -> str:
    if modifiers and attacker.card.is_pokemon and not attacker.card.types:
        return say("no type for {attacker}", attacker=attacker)
    # Few Pokémon but Dragons are printed with no Weakness, so on any other it may be missing from the source.
    may_lack_it = name == "Weakness" and target.card.is_pokemon and "Dragon" not in target.card.types
    return (
        say("no Weakness for {target}", target=target)
        if may_lack_it and not (modifiers or is_blank(target.card))
        else ""
    )


def _modify(game: Game, amount: int, name: str, modifier: TypeModifier, source: str) -> int:
    sign, size = modifier.value[:1], modifier.value[1:]
    if sign in ("×", "+", "-") and size.isdigit():
        return amount * int(size) if sign == "×" else amount + int(modifier.value)
    prompt = say(
        "The catalogue lacks the size of this {name}. What does {amount} damage become?",
        name=name,
        amount=amount,
    )
    return game.ask(how_many(f"after {name}", prompt, source, (0, MOST_DAMAGE), manual=True))
