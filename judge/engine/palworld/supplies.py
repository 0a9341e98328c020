"""The primitives that change life, souls and resources. A gain to an unknown amount leaves it unknown."""

from judge.engine.kernel.questions import how_many
from judge.engine.kernel.steps import Breach, Player, count_of
from judge.engine.palworld import gate
from judge.engine.palworld.board import SOUL_LIMIT, Resource, Side
from judge.engine.palworld.game import Game, Scene


def _plus(amount: int | None, gain: int) -> int | None:
    return None if amount is None else amount + gain


def _noting(side: Side, counter: str, amount: int | None, gain: int) -> Side:
    return side._replace(unseen_gains=(*side.unseen_gains, (counter, gain))) if amount is None else side


def _making(amount: int | None) -> str:
    return "." if amount is None else f", making {amount}."


def gain_life(game: Game, player: Player, gain: int) -> None:
    if barred := gate.barrier(game, "gain life", player):
        game.run.note(*barred)
        return
    side = game.board.side(player)
    life = _plus(side.life, gain)
    text = f"Player {player} gains {gain} life{_making(life)}"
    game.set_side(player, _noting(side, "Life", life, gain)._replace(life=life), text, "palworld:cr:3.2.1.1")


def gain_resource(game: Game, player: Player, name: Resource, gain: int) -> None:
    side = game.board.side(player)
    amount = _plus(side.resource(name), gain)
    text = f"Player {player} gets {gain} {name}{_making(amount)}"
    game.set_side(
        player, _noting(side, name, amount, gain).with_resource(name, amount), text, "palworld:cr:3.3.1"
    )


def lose_resource(game: Game, player: Player, name: Resource, loss: int, verb: str, source: str) -> None:
    left = max(0, game.resource(player, name) - loss)
    text = f"Player {player} {verb} {loss} {name}, leaving {left}."
    game.set_side(player, game.board.side(player).with_resource(name, left), text, source)


def lacks_souls(game: Game, player: Player, souls: int) -> Breach | None:
    if not souls or (standing := game.standing_souls(player)) >= souls:
        return None
    message = f"This costs {count_of(souls, 'soul')}, and Player {player} has only {standing} standing."
    return Breach(message, "palworld:cr:10.4.2.2")


def pay_souls(game: Game, player: Player, souls: int) -> None:
    standing = game.standing_souls(player)
    paid = min(souls, standing)
    side = game.board.side(player)._replace(standing_souls=standing - paid)
    text = f"Player {player} rests {count_of(paid, 'soul')} to pay, leaving {standing - paid} standing."
    game.set_side(player, side, text, "palworld:cr:10.4.3")


def stand_souls(scene: Scene, most: int) -> None:
    game, player = scene.game, scene.player
    standing = game.standing_souls(player)
    most = max(0, min(most, game.souls(player) - standing))
    prompt = f"How many rested souls does Player {player} stand?"
    stood = game.run.ask(how_many(scene.key("souls"), prompt, "palworld:cr:10.6.3", (0, most), presumed=most))
    side = game.board.side(player)._replace(standing_souls=standing + stood)
    text = f"Player {player} stands {count_of(stood, 'soul')}, making {standing + stood} standing."
    game.set_side(player, side, text, "palworld:cr:5.2.1")


def add_souls(game: Game, player: Player, souls: int, source: str, *, rested: bool = False) -> None:
    side = game.board.side(player)
    if side.souls is None:
        side = _noting(side, "Souls", None, souls)
        side = side._replace(standing_souls=side.standing_souls if rested else None)
        game.set_side(player, side, f"Player {player} adds up to {count_of(souls, 'soul')}.", source)
        return
    added = min(souls, SOUL_LIMIT - side.souls)
    if added <= 0:
        game.run.note(f"Player {player} already has all {SOUL_LIMIT} souls, so adds none.", "palworld:qa:76")
        return
    standing = _plus(side.standing_souls, 0 if rested else added)
    state = ", rested" if rested else ""
    text = f"Player {player} adds {count_of(added, 'soul')}{state}, making {side.souls + added}."
    game.set_side(player, side._replace(souls=side.souls + added, standing_souls=standing), text, source)
