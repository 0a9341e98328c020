"""Resolving one card's effect from start to finish."""

from foundation.languages.marking import say
from judge.engine.kernel.steps import PLAYERS
from judge.engine.pokemon.mechanics import zones
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.vocabulary.terms import Effect


def resolve(scene: Scene, effect: Effect | None) -> None:
    scene.game.run.applied.add((scene.name, scene.origin.card.function))
    scene.game.rely_on(scene.origin.card)
    was_clear = [player for player in PLAYERS if not scene.board.side(player).aside.cards]
    if effect:
        effect.run(scene)
    for player in was_clear:
        if cards := scene.board.side(player).aside.cards:
            board = zones.moved(scene.board, [Located(Spot(player, "aside"), card) for card in cards], "top")
            text = say("{effect}: what was looked at stays on top of the deck.", effect=scene.name)
            scene.game.run.change(board, text, "pokemon:rules:zones.looking")
