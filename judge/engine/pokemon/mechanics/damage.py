"""The damage calculation, with a step for each of its six stages."""

from collections.abc import Sequence

from cards.catalogue.pokemon import TypeModifier
from judge.engine.kernel.questions import Reading, how_many, yes_or_no
from judge.engine.pokemon.mechanics import figures, standing, testimony, triggers
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.game import Blow, Game
from judge.engine.pokemon.state.scene import Attacking, Happening, Scene
from judge.engine.pokemon.state.stand_ins import is_blank
from judge.engine.pokemon.vocabulary.terms import Filter, value
from judge.engine.pokemon.vocabulary.traits import DamageShield, Deals, Pierces, Takes

MOST = 9990
_DAMAGE = "pokemon:rules:damage"
_MODIFIERS = "pokemon:rules:damage.modifiers"
_PREVENTION = "pokemon:rules:damage.prevention"
_ZERO = "pokemon:rules:damage.zero"
_WEAKNESS = "pokemon:rules:damage.weakness"
_RESISTANCE = "pokemon:rules:damage.resistance"
_PLAIN_RECOIL = Reading(
    "damage to itself",
    "The rulebooks differ on Weakness and Resistance for a Pokémon's damage to itself.",
    "they apply only to the opposing Active Pokémon, as in the 2023 rulebook.",
    "they apply here too, as in the 2018 advanced rulebook.",
    "pokemon:rules:damage.self",
)


def deal(scene: Scene, target: Pokemon, base: int) -> None:
    game, attack = scene.game, scene.attack
    assert attack
    attacker, target = game.now(attack.attacker), game.now(target)
    game.note(f"Step 1, base damage to {target}: {max(0, base)}.", _DAMAGE)
    amount = _attackers_effects(game, attack, attacker, target, base) if base > 0 else 0
    if amount <= 0:
        game.note(f"{attack.used.name} does no damage to {target}, so the calculation stops.", _ZERO)
        _land(game, attacker, target, 0)
        return
    amount = _weakness_and_resistance(game, attack, attacker, target, amount)
    if amount > 0:
        amount = _targets_effects(game, attack, attacker, target, amount)
    if amount <= 0:
        game.note(f"Step 6: no damage is left, so {target} takes none.", _ZERO)
    _land(game, attacker, game.now(target), max(0, amount))


def _attackers_effects(game: Game, attack: Attacking, attacker: Pokemon, target: Pokemon, amount: int) -> int:
    steps = len(game.run.steps)
    for scene, trait in standing.traits(game, attacker, Deals):
        if trait.attack in ("", attack.used.name) and (
            not trait.against or trait.against.includes(scene, target)
        ):
            change = value(trait.amount, scene)
            amount += change
            game.note(
                f"Step 2, on the attacker: {scene.name} {change:+}, making {max(0, amount)}.", _MODIFIERS
            )
    if attack.judged and target.id == attack.defender and standing.unmodelled(game):
        amount = _judges_change(game, amount, "before")
    if steps == len(game.run.steps):
        game.note(f"Step 2: no effect on {attacker} changes it, so it stays {amount}.", _MODIFIERS)
    return amount


def _weakness_and_resistance(
    game: Game, attack: Attacking, attacker: Pokemon, target: Pokemon, amount: int
) -> int:
    if not target.active or (target.id == attacker.id and _is_plain_recoil(game, target)):
        why, source = (
            ("a Pokémon's damage to itself", "pokemon:rules:damage.self")
            if target.id == attacker.id
            else ("the Bench", "pokemon:rules:damage.bench")
        )
        game.note(
            f"Steps 3 and 4: Weakness and Resistance do not apply to {why}, so it stays {amount}.", source
        )
        return amount
    weak, causes = figures.weaknesses(game, target)
    stages: tuple[tuple[str, str, Sequence[TypeModifier], list[str], str], ...] = (
        ("Step 3", "Weakness", weak, causes, _WEAKNESS),
        ("Step 4", "Resistance", target.card.stats.resistances, [], _RESISTANCE),
    )
    types = figures.types(game, attacker)
    for step, name, modifiers, changed_by, source in stages:
        given = f", given {' and '.join(changed_by)}" if changed_by else ""
        applying = [modifier for modifier in modifiers if modifier.type in types]
        if name in attack.ignoring:
            game.note(f"{step}: {attack.used.name} skips {name}, so it stays {amount}.", source)
        elif not changed_by and (gap := _catalogue_gap(name, modifiers, attacker, target)):
            prompt = f"The catalogue lists {gap}. Going by the cards, what is {amount} damage after {name}?"
            amount = game.ask(how_many(f"after {name}", prompt, source, (0, MOST), manual=True))
            game.note(f"{step}: the judge reads the damage after {name} as {amount}.", source, "judge")
        elif not applying:
            kinds = " or ".join(types) or "this attacker"
            game.note(f"{step}: {target} has no {name} to {kinds}{given}, so it stays {amount}.", source)
        elif attack.judged and not _judge_applies(game, name, attack, source):
            game.note(f"{step}: the judge rules that {name} is not applied.", source, "judge")
        else:
            for modifier in applying:
                after = _apply(game, amount, name, modifier, source)
                text = (
                    f"{step}, {name} to {modifier.type} {modifier.value}{given}: {amount} becomes"
                    f" {max(0, after)}."
                )
                game.note(text, source)
                amount = after
    return amount


def _is_plain_recoil(game: Game, attacker: Pokemon) -> bool:
    modifiers = (*figures.weaknesses(game, attacker)[0], *attacker.card.stats.resistances)
    meets_one = any(each.type in figures.types(game, attacker) for each in modifiers)
    return not meets_one or game.run.takes_usual(_PLAIN_RECOIL)


def _targets_effects(game: Game, attack: Attacking, attacker: Pokemon, target: Pokemon, amount: int) -> int:
    opposing = attacker.player != target.player
    pierced = any(standing.traits(game, attacker, Pierces)) or "effects on the Active" in attack.ignoring
    if opposing and ("effects" in attack.ignoring or (pierced and target.active)):
        text = f"Step 5: effects on {target} are ignored, so it stays {amount}."
        game.note(text, "pokemon:rules:damage.ignore-effects")
        return amount

    def from_this_attacker(scene: Scene, by: Filter | None, only_opposing: bool) -> bool:
        return (opposing or not only_opposing) and (by is None or by.fits_pokemon(scene, attacker))

    if "Tera" in target.card.tags and not target.active:
        game.note(
            f"Step 5: {target} is a Benched Tera Pokémon, so it takes no attack damage.",
            "pokemon:rules:damage.tera",
        )
        return 0
    steps = len(game.run.steps)
    for scene, trait in standing.traits(game, target, Takes):
        if from_this_attacker(scene, trait.by, trait.opposing):
            change = value(trait.amount, scene)
            amount += change
            game.note(f"Step 5, on {target}: {scene.name} {change:+}, making {max(0, amount)}.", _MODIFIERS)
    if attack.judged and target.id == attack.defender and standing.unmodelled(game):
        amount = _judges_change(game, amount, "after")
    for scene, shield in standing.traits(game, target, DamageShield):
        if shield.least <= amount <= (shield.most or amount) and from_this_attacker(
            scene, shield.by, shield.opposing
        ):
            game.note(
                f"Step 5, on {target}: {scene.origin.title} prevents the damage, making 0.", _PREVENTION
            )
            return 0
    amount = _last_defences(game, attacker, target, amount)
    if steps == len(game.run.steps):
        game.note(f"Step 5: no effect on {target} changes it, so it stays {amount}.", _MODIFIERS)
    return amount


def _last_defences(game: Game, attacker: Pokemon, target: Pokemon, amount: int) -> int:
    """Coin flips and Berries, which are spent only on damage that is still coming."""
    coming = Happening(target, Blow(attacker, target, amount, False), amount=amount)
    return triggers.interrupt(game, "is about to take attack damage", coming).amount if amount > 0 else 0


def _land(game: Game, attacker: Pokemon, target: Pokemon, amount: int) -> None:
    hp, amount = figures.hp(game, target), testimony.damage(game, target, amount)
    blow = Blow(attacker, target, amount, amount > 0 and target.damage + amount >= hp)
    game.dealt.append(blow)
    if not amount:
        return
    happening = Happening(target, blow, amount=amount)
    # Both are read from the board before the damage, which is when the target may have full HP.
    rescues = triggers.answering(game, "would fall to attack damage", happening) if blow.lethal else []
    triggers.announce(game, "is damaged by an attack", happening)
    hit = game.now(target)._replace(damage=target.damage + amount)
    game.update(hit, f"Step 6: {target} takes {amount} damage, making {hit.damage} on its {hp} HP.", _DAMAGE)
    game.record(target.player, "was damaged", target, amount=amount)
    for rescue in rescues:
        if not happening.cancelled:
            rescue.resolve()
    game.blows[target.id] = blow._replace(lethal=blow.lethal and not happening.cancelled)


def _judges_change(game: Game, amount: int, stage: str) -> int:
    prompt = (
        f"How much does the unmodelled text add {stage} Weakness and Resistance? It may be negative, or 0."
    )
    change = game.ask(how_many(f"change {stage}", prompt, _MODIFIERS, (-MOST, MOST), manual=True))
    text = f"The judge applies {change:+} {stage} Weakness and Resistance, making {max(0, amount + change)}."
    game.note(text, _MODIFIERS, "judge")
    return amount + change


def _judge_applies(game: Game, name: str, attack: Attacking, source: str) -> bool:
    prompt = f"Given the unmodelled text, does {name} apply to {attack.used.name}?"
    return game.ask(yes_or_no(f"{name} applies", prompt, source, manual=True))


def _catalogue_gap(name: str, modifiers: Sequence[TypeModifier], attacker: Pokemon, target: Pokemon) -> str:
    if modifiers and attacker.card.is_pokemon and not attacker.card.types:
        return f"no type for {attacker}"
    # Few Pokémon but Dragons are printed with no Weakness, so on any other it may be missing from the source.
    may_lack_it = name == "Weakness" and target.card.is_pokemon and "Dragon" not in target.card.types
    return f"no Weakness for {target}" if may_lack_it and not (modifiers or is_blank(target.card)) else ""


def _apply(game: Game, amount: int, name: str, modifier: TypeModifier, source: str) -> int:
    sign, size = modifier.value[:1], modifier.value[1:]
    if sign in ("×", "+", "-") and size.isdigit():
        return amount * int(size) if sign == "×" else amount + int(modifier.value)
    prompt = f"The catalogue lacks the size of this {name}. What does {amount} damage become?"
    return game.ask(how_many(f"after {name}", prompt, source, (0, MOST), manual=True))
