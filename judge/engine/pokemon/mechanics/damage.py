"""The damage calculation, with a step for each of its six stages."""

from foundation.languages.marking import say
from judge.engine.kernel.questions import how_many
from judge.engine.pokemon.mechanics import figures, standing, testimony, triggers, weakness
from judge.engine.pokemon.state.board import MOST_DAMAGE, Pokemon
from judge.engine.pokemon.state.game import Blow, Game
from judge.engine.pokemon.state.scene import Attacking, Happening, Scene
from judge.engine.pokemon.vocabulary.terms import Filter, value
from judge.engine.pokemon.vocabulary.traits import DamageShield, Deals, Pierces, Takes

_DAMAGE = "pokemon:rules:damage"
_MODIFIERS = "pokemon:rules:damage.modifiers"
_PREVENTION = "pokemon:rules:damage.prevention"
_ZERO = "pokemon:rules:damage.zero"


def deal(scene: Scene, target: Pokemon, base: int) -> None:
    game, attack = scene.game, scene.attack
    assert attack
    attacker, target = game.now(attack.attacker), game.now(target)
    game.note(say("Step 1, base damage to {target}: {total}.", target=target, total=max(0, base)), _DAMAGE)
    amount = _attackers_effects(game, attack, attacker, target, base) if base > 0 else 0
    if amount <= 0:
        game.note(
            say(
                "{attack} does no damage to {target}, so the calculation stops.",
                attack=attack.used.name,
                target=target,
            ),
            _ZERO,
        )
        _land(game, attacker, target, 0)
        return
    amount = weakness.apply(game, attack, attacker, target, amount)
    if amount > 0:
        amount = _targets_effects(game, attack, attacker, target, amount)
    if amount <= 0:
        game.note(say("Step 6: no damage is left, so {target} takes none.", target=target), _ZERO)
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
                say(
                    "Step 2, on the attacker: {effect} {change:+}, making {total}.",
                    effect=scene.name,
                    change=change,
                    total=max(0, amount),
                ),
                _MODIFIERS,
            )
    if attack.judged and target.id == attack.defender and standing.unmodelled(game):
        amount = _judges_change(game, amount, say("before"))
    if steps == len(game.run.steps):
        game.note(
            say(
                "Step 2: no effect on {attacker} changes it, so it stays {amount}.",
                attacker=attacker,
                amount=amount,
            ),
            _MODIFIERS,
        )
    return amount


def _targets_effects(game: Game, attack: Attacking, attacker: Pokemon, target: Pokemon, amount: int) -> int:
    opposing = attacker.player != target.player
    pierced = any(standing.traits(game, attacker, Pierces)) or "effects on the Active" in attack.ignoring
    if opposing and ("effects" in attack.ignoring or (pierced and target.active)):
        text = say(
            "Step 5: effects on {target} are ignored, so it stays {amount}.", target=target, amount=amount
        )
        game.note(text, "pokemon:rules:damage.ignore-effects")
        return amount

    def from_this_attacker(scene: Scene, by: Filter | None, only_opposing: bool) -> bool:
        return (opposing or not only_opposing) and (by is None or by.fits_pokemon(scene, attacker))

    if "Tera" in target.card.tags and not target.active:
        game.note(
            say("Step 5: {target} is a Benched Tera Pokémon, so it takes no attack damage.", target=target),
            "pokemon:rules:damage.tera",
        )
        return 0
    steps = len(game.run.steps)
    for scene, trait in standing.traits(game, target, Takes):
        if from_this_attacker(scene, trait.by, trait.opposing):
            change = value(trait.amount, scene)
            amount += change
            game.note(
                say(
                    "Step 5, on {target}: {effect} {change:+}, making {total}.",
                    target=target,
                    effect=scene.name,
                    change=change,
                    total=max(0, amount),
                ),
                _MODIFIERS,
            )
    if attack.judged and target.id == attack.defender and standing.unmodelled(game):
        amount = _judges_change(game, amount, say("after"))
    for scene, shield in standing.traits(game, target, DamageShield):
        if shield.least <= amount <= (shield.most or amount) and from_this_attacker(
            scene, shield.by, shield.opposing
        ):
            game.note(
                say(
                    "Step 5, on {target}: {effect} prevents the damage, making 0.",
                    target=target,
                    effect=scene.origin.title,
                ),
                _PREVENTION,
            )
            return 0
    amount = _last_defences(game, attacker, target, amount)
    if steps == len(game.run.steps):
        game.note(
            say(
                "Step 5: no effect on {target} changes it, so it stays {amount}.",
                target=target,
                amount=amount,
            ),
            _MODIFIERS,
        )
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
    game.update(
        hit,
        say(
            "Step 6: {target} takes {amount} damage, making {total} on its {hp} HP.",
            target=target,
            amount=amount,
            total=hit.damage,
            hp=hp,
        ),
        _DAMAGE,
    )
    game.record(target.player, "was damaged", target, amount=amount)
    for rescue in rescues:
        if not happening.cancelled:
            rescue.resolve()
    game.blows[target.id] = blow._replace(lethal=blow.lethal and not happening.cancelled)


def _judges_change(game: Game, amount: int, stage: str) -> int:
    prompt = say(
        "How much does the unmodelled text add {stage} Weakness and Resistance? It may be negative, or 0.",
        stage=stage,
    )
    change = game.ask(
        how_many(f"change {stage}", prompt, _MODIFIERS, (-MOST_DAMAGE, MOST_DAMAGE), manual=True)
    )
    text = say(
        "The judge applies {change:+} {stage} Weakness and Resistance, making {total}.",
        change=change,
        stage=stage,
        total=max(0, amount + change),
    )
    game.note(text, _MODIFIERS, "judge")
    return amount + change
