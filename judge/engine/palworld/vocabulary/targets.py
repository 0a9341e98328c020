"""What can be done, once, to the chosen cards in the base."""

from foundation.languages.marking import say
from judge.engine.palworld import damage, moves
from judge.engine.palworld.abilities import Count, Effect
from judge.engine.palworld.board import Zone
from judge.engine.palworld.game import Scene
from judge.engine.palworld.moves import Departure
from judge.engine.palworld.vocabulary.flow import still_in_base
from judge.engine.palworld.vocabulary.matches import as_count


def deal(amount: int | Count) -> Effect:
    count = as_count(amount)

    def perform(scene: Scene) -> None:
        if targets := still_in_base(scene):
            each = count.value(scene)
            for piece in targets:
                damage.deal(scene.game, scene.this, piece, each)

    return Effect(
        f"deal {{it}} damage equal to {count.text}"
        if isinstance(amount, Count)
        else f"deal {amount} damage to {{it}}",
        perform,
    )


def _rest(scene: Scene) -> None:
    for piece in still_in_base(scene):
        moves.rest(scene.game, piece)


def _stand(scene: Scene) -> None:
    scene.done = sum(moves.stand(scene.game, piece) for piece in still_in_base(scene))


def _sending(text: str, to: Zone, source: str, *, butchered: bool = False) -> Effect:
    def perform(scene: Scene) -> None:
        reason = say("the effect of {card}", card=scene.this)
        departures = [Departure(piece, to, source, reason, butchered) for piece in still_in_base(scene)]
        scene.done = len(departures)
        moves.leave(scene.game, departures)

    return Effect(text, perform)


REST = Effect("rest {it}", _rest)
STAND = Effect("stand {it}", _stand)
DESTROY = _sending("send {it} to the graveyard", "graveyard", "palworld:cr:5.4.1")
BUTCHER = _sending("butcher {it}", "graveyard", "palworld:cr:5.16.1", butchered=True)
BOUNCE = _sending("send {it} back to its owner's hand", "hand", "palworld:cr:5.4.1")
_EXILE = _sending("exile {it}", "exile", "palworld:cr:5.5.1")


def _imprison(scene: Scene) -> None:
    game = scene.game
    held = tuple((piece.player, piece.card) for piece in scene.chosen if game.board.piece(piece.id))
    _EXILE.perform(scene)
    jailer = game.current(scene.this)
    game.run.board = game.board.with_piece(jailer._replace(exiled=jailer.exiled + held))


IMPRISON = Effect(_EXILE.text, _imprison)
