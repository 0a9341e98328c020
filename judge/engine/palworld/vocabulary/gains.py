"""Instructions about a player's life, souls and resources."""

from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question, how_many
from judge.engine.kernel.steps import count_of, opponent
from judge.engine.palworld import supplies
from judge.engine.palworld.abilities import Count, Effect
from judge.engine.palworld.board import Resource
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.matches import as_count

_RESOURCES: tuple[Resource, ...] = ("Material", "Ingredient")
GAIN_LIFE = Effect("gain 1 life", lambda scene: supplies.gain_life(scene.game, scene.player, 1))


def get(amount: int, name: Resource) -> Effect:
    return Effect(f"gain {amount} {name}", lambda s: supplies.gain_resource(s.game, s.player, name, amount))


def get_either(amount: int) -> Effect:
    options = [Option(name, name) for name in _RESOURCES]

    def perform(scene: Scene) -> None:
        prompt = say(
            "{card}: which resource does Player {player} take?", card=scene.this, player=scene.player
        )
        name = scene.game.run.ask(Question(scene.key("resource"), prompt, "palworld:cr:3.3.1", options))
        supplies.gain_resource(scene.game, scene.player, name, amount)

    return Effect(f"gain {amount} Material or {amount} Ingredient", perform)


def opponent_loses_resources(total: int) -> Effect:
    def perform(scene: Scene) -> None:
        game, victim, left = scene.game, opponent(scene.player), total
        for name in _RESOURCES:
            prompt = say(
                "{card}: how much {name} does Player {victim} lose?",
                card=scene.this,
                name=name,
                victim=victim,
            )
            bounds = (0, min(left, game.resource(victim, name)))
            lost = game.run.ask(how_many(scene.key(name), prompt, "palworld:cr:10.6.3.1.1", bounds))
            supplies.lose_resource(game, victim, name, lost, consumed=False)
            left -= lost

    return Effect(f"the opponent loses up to {total} Material and Ingredient in all, as you pick", perform)


def stand_souls(number: int | Count) -> Effect:
    most = as_count(number)
    return Effect(
        f"stand {most.text} of your souls", lambda scene: supplies.stand_souls(scene, most.value(scene))
    )


def add_souls(number: int, *, rested: bool = True) -> Effect:
    def perform(scene: Scene) -> None:
        scene.game.souls(scene.player)
        supplies.add_souls(scene.game, scene.player, number, "palworld:qa:75", rested=rested)

    return Effect(f"add {count_of(number, 'soul')} from your soul deck{', rested' * rested}", perform)
