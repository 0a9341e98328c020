"""Effects that last. Unless one says otherwise, it acts on the chosen cards until the end of the turn."""

from collections.abc import Callable

from foundation.languages.marking import say
from judge.engine.kernel.steps import opponent
from judge.engine.palworld import layers, moves
from judge.engine.palworld.abilities import Boost, Effect, Forbid, Stat
from judge.engine.palworld.board import Lasting
from judge.engine.palworld.describing import as_gained
from judge.engine.palworld.game import Scene
from judge.engine.palworld.script import Ability
from judge.engine.palworld.vocabulary.flow import in_order, still_in_base
from judge.engine.palworld.vocabulary.matches import THIS, as_count

STAYS_RESTED = Forbid("stays rested in a coming stand phase", "stand in the stand phase", THIS)
CANNOT_STAND = Forbid("cannot stand", "stand", THIS)
CANNOT_BLOCK = Forbid("cannot block", "block", THIS)
_LONG = "until the opponent's next turn ends"


def change_of(stat: Stat, amount: int) -> Boost:
    return Boost("", stat, as_count(amount), THIS)


def _through_opponents_turn(scene: Scene) -> int:
    return 2 if scene.game.board.turn == scene.player else 3


def _for_each_chosen(text: str, lasting: Callable[[Scene], Lasting]) -> Effect:
    def perform(scene: Scene) -> None:
        for piece in still_in_base(scene):
            moves.give(scene.game, piece, lasting(scene), say("{piece} {text}.", piece=piece, text=text))

    return Effect(f"{{it}} {text}", perform)


def _changing(stat: Stat, amount: int) -> Effect:
    boost = change_of(stat, amount)

    def perform(scene: Scene) -> None:
        for piece in still_in_base(scene):
            text = say(
                "{piece} gets {amount:+} {stat} for this turn.",
                piece=piece,
                amount=amount,
                stat=layers.stat_name(piece, stat),
            )
            moves.give(scene.game, piece, Lasting(boost, scene.origin, 1), text, "palworld:cr:10.10.1.4")

    return Effect("", perform)


def pump(power: int = 0, strike: int = 0) -> Effect:
    changes: tuple[tuple[Stat, int], ...] = (("power", power), ("strike", strike))
    text = " and ".join(f"{amount:+} {stat}" for stat, amount in changes if amount)
    effect = in_order(*(_changing(stat, amount) for stat, amount in changes if amount))
    return effect._replace(text=f"give {{it}} {text} for the turn")


def gains(ability: Ability) -> Effect:
    return _for_each_chosen(
        f"gains {as_gained(ability)} for this turn", lambda s: Lasting(ability, str(s.this), 1)
    )


def gains_through_next_turn(ability: Ability) -> Effect:
    return _for_each_chosen(
        f"gains {as_gained(ability)} {_LONG}",
        lambda s: Lasting(ability, str(s.this), _through_opponents_turn(s)),
    )


def later(delayed: Ability) -> Effect:
    return _for_each_chosen(delayed.name.lower(), lambda s: Lasting(delayed, str(s.this)))


FREEZE = _for_each_chosen(
    "will not stand in the opponent's next stand phase",
    lambda scene: Lasting(STAYS_RESTED, str(scene.this), stand_phase_of=opponent(scene.player)),
)
FREEZE_OWN = _for_each_chosen(
    "will not stand in its master's next stand phase",
    lambda scene: Lasting(STAYS_RESTED, str(scene.this), stand_phase_of=scene.player),
)
_HOLD = _for_each_chosen(
    "cannot stand for as long as the card that chose it stays in the base",
    lambda scene: Lasting(CANNOT_STAND, str(scene.this), while_in_base=scene.this.id),
)


def _hold_down(scene: Scene) -> None:
    if scene.game.board.piece(scene.this.id):
        _HOLD.perform(scene)
    else:
        scene.game.run.note(
            say("{card} has already left the base, so holds nothing.", card=scene.this), "palworld:cr:10.3.3"
        )


HOLD_DOWN = Effect(_HOLD.text, _hold_down)


def player_gains(ability: Ability) -> Effect:
    def perform(scene: Scene) -> None:
        text = say(
            "For the rest of this turn, for Player {player}: {ability}.",
            player=scene.player,
            ability=ability.name,
        )
        moves.give_player(scene.game, scene.this, Lasting(ability, str(scene.this), 1), text)

    return Effect(f"for the rest of the turn, {ability.name}", perform)


def _night_falls(scene: Scene) -> None:
    board = scene.game.board
    board = board._replace(night_turn_ends=max(board.night_turn_ends or 0, _through_opponents_turn(scene)))
    text = say("It becomes night, until Player {player}'s next turn ends.", player=opponent(scene.player))
    scene.game.run.change(board, text, "palworld:cr:5.3.2")


NIGHT_FALLS = Effect(f"night falls, and lasts {_LONG}", _night_falls)
