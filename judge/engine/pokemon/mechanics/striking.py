"""What an attack does: first the text that shapes its damage, then the damage, then the rest."""

from functools import lru_cache

from foundation.languages.marking import say
from judge.engine.kernel.questions import how_many
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.mechanics import damage, effects, standing
from judge.engine.pokemon.state.board import MOST_DAMAGE, Origin, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Attacking, Scene
from judge.engine.pokemon.state.script import Move
from judge.engine.pokemon.vocabulary.flow import Steps
from judge.engine.pokemon.vocabulary.forms import effect_of
from judge.engine.pokemon.vocabulary.reactions import Prizes
from judge.engine.pokemon.vocabulary.terms import Effect
from judge.engine.pokemon.vocabulary.traits import BaseDamage


def perform(game: Game, attacker: Pokemon, move: Move, *, judged: bool, damage_only: bool = False) -> None:
    used, defender = move.attack, game.board.active(opponent(attacker.player))
    unread = move.part.reading is None
    state = Attacking(
        used, attacker, defender.id if defender else "", judged=judged or unread, damage_only=damage_only
    )
    scene = Scene(game, Origin(used.name, "attack", attacker.player, move.card, attacker.id), state)
    state.base = _judges_base(game, move) if unread else _printed_base(game, attacker, move)
    effects.resolve(scene, _staged(effect_of(move.part)))
    if state.judged and not damage_only:
        prompt = say(
            "Read {attack}, and the other text in play: what else changes before Knock Outs?",
            attack=used.name,
        )
        game.rules.by_hand(game.run, used.name, prompt, "pokemon:rules:attack.effects")


class Staged(Effect):
    """An attack's sentences, either side of its damage."""

    before: tuple[Effect, ...]
    after: tuple[Effect, ...]

    def run(self, scene: Scene) -> None:
        state = scene.attack
        assert state
        for step in self.before:
            if not state.failed:
                step.run(scene)
        if state.failed:
            scene.note(say("the attack does nothing, and still ends the turn."), "pokemon:rules:attack.fails")
            return
        if not state.struck:
            _strike(scene, state)
        if not state.damage_only:
            for deed in state.later:
                deed()
            Steps(self.after).run(scene)
        elif any(blow.lethal for blow in scene.game.blows.values()):
            Steps(tuple(filter(_changes_prizes, self.after))).run(scene)


def _changes_prizes(effect: Effect) -> bool:
    return any(isinstance(term, Prizes) for term in effect.walk())


@lru_cache(maxsize=2048)
def _staged(effect: Effect | None) -> Staged:
    steps = effect.steps if isinstance(effect, Steps) else (effect,) if effect else ()
    shaping = [any(isinstance(term, Effect) and term.shapes_damage for term in step.walk()) for step in steps]
    split = max((place + 1 for place, shapes in enumerate(shaping) if shapes), default=0)
    return Staged(steps[:split], steps[split:])


def _strike(scene: Scene, state: Attacking) -> None:
    state.struck = True
    defender = scene.board.active(opponent(scene.you))
    hits = dict(state.hits)
    if defender and (state.base or (state.used.damage and not hits)):
        hits = {defender.id: 0, **hits}
        hits[defender.id] += state.base
    for target in scene.in_play(hits):
        damage.deal(scene, target, hits[target.id])


def _printed_base(game: Game, attacker: Pokemon, move: Move) -> int:
    for scene, trait in standing.traits(game, attacker, BaseDamage):
        if trait.attack == move.attack.name:
            scene.note(
                say("{attack} starts from {amount} damage.", attack=trait.attack, amount=trait.amount),
                "pokemon:rules:damage",
            )
            return trait.amount
    printed = move.attack.damage
    return 0 if "×" in printed else int(printed.strip("+-") or 0)


def _judges_base(game: Game, move: Move) -> int:
    used, source = move.attack, "pokemon:rules:damage"
    printed = used.damage or say("none")
    prompt = say(
        "The text of {attack} is not modelled. Its printed damage is {printed}. What is its base "
        "damage to the Defending Pokémon here?",
        attack=used.name,
        printed=printed,
    )
    amount = game.ask(how_many("base damage", prompt, source, (0, MOST_DAMAGE), manual=True))
    game.note(say("The judge reads the base damage as {amount}.", amount=amount), source, "judge")
    return amount
