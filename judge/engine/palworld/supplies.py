"""The primitives that change life, souls and resources. A gain to an unknown amount leaves it unknown."""

from foundation.languages.marking import say, say_n
from judge.engine.kernel.questions import how_many
from judge.engine.kernel.steps import Breach, Player
from judge.engine.palworld import gate
from judge.engine.palworld.board import SOUL_LIMIT, Resource, Side
from judge.engine.palworld.game import Game, Scene


def _plus(amount: int | None, gain: int) -> int | None:
    return None if amount is None else amount + gain


def _noting(side: Side, counter: str, amount: int | None, gain: int) -> Side:
    return side._replace(unseen_gains=(*side.unseen_gains, (counter, gain))) if amount is None else side


def gain_life(game: Game, player: Player, gain: int) -> None:
    if barred := gate.barrier(game, "gain life", player):
        game.run.note(*barred)
        return
    side = game.board.side(player)
    life = _plus(side.life, gain)
    text = (
        say("Player {player} gains {gain} life.", player=player, gain=gain)
        if life is None
        else say("Player {player} gains {gain} life, making {life}.", player=player, gain=gain, life=life)
    )
    game.set_side(player, _noting(side, "Life", life, gain)._replace(life=life), text, "palworld:cr:3.2.1.1")


def gain_resource(game: Game, player: Player, name: Resource, gain: int) -> None:
    side = game.board.side(player)
    amount = _plus(side.resource(name), gain)
    text = (
        say("Player {player} gets {gain} {name}.", player=player, gain=gain, name=name)
        if amount is None
        else say(
            "Player {player} gets {gain} {name}, making {amount}.",
            player=player,
            gain=gain,
            name=name,
            amount=amount,
        )
    )
    game.set_side(
        player, _noting(side, name, amount, gain).with_resource(name, amount), text, "palworld:cr:3.3.1"
    )


def lose_resource(game: Game, player: Player, name: Resource, loss: int, *, consumed: bool) -> None:
    left = max(0, game.resource(player, name) - loss)
    if consumed:
        text, source = (
            say(
                "Player {player} consumes {loss} {name}, leaving {left}.",
                player=player,
                loss=loss,
                name=name,
                left=left,
            ),
            "palworld:cr:5.13.1",
        )
    else:
        text, source = (
            say(
                "Player {player} loses {loss} {name}, leaving {left}.",
                player=player,
                loss=loss,
                name=name,
                left=left,
            ),
            "palworld:cr:3.3.3",
        )
    game.set_side(player, game.board.side(player).with_resource(name, left), text, source)


def lacks_souls(game: Game, player: Player, souls: int) -> Breach | None:
    if not souls or (standing := game.standing_souls(player)) >= souls:
        return None
    message = say_n(
        "This costs {count} soul, and Player {player} has only {standing} standing.",
        "This costs {count} souls, and Player {player} has only {standing} standing.",
        souls,
        player=player,
        standing=standing,
    )
    return Breach(message, "palworld:cr:10.4.2.2")


def pay_souls(game: Game, player: Player, souls: int) -> None:
    standing = game.standing_souls(player)
    paid = min(souls, standing)
    side = game.board.side(player)._replace(standing_souls=standing - paid)
    text = say_n(
        "Player {player} rests {count} soul to pay, leaving {left} standing.",
        "Player {player} rests {count} souls to pay, leaving {left} standing.",
        paid,
        player=player,
        left=standing - paid,
    )
    game.set_side(player, side, text, "palworld:cr:10.4.3")


def stand_souls(scene: Scene, most: int) -> None:
    game, player = scene.game, scene.player
    standing = game.standing_souls(player)
    most = max(0, min(most, game.souls(player) - standing))
    prompt = say("How many rested souls does Player {player} stand?", player=player)
    stood = game.run.ask(how_many(scene.key("souls"), prompt, "palworld:cr:10.6.3", (0, most), presumed=most))
    side = game.board.side(player)._replace(standing_souls=standing + stood)
    text = say_n(
        "Player {player} stands {count} soul, making {total} standing.",
        "Player {player} stands {count} souls, making {total} standing.",
        stood,
        player=player,
        total=standing + stood,
    )
    game.set_side(player, side, text, "palworld:cr:5.2.1")


def add_souls(game: Game, player: Player, souls: int, source: str, *, rested: bool = False) -> None:
    side = game.board.side(player)
    if side.souls is None:
        side = _noting(side, "Souls", None, souls)
        side = side._replace(standing_souls=side.standing_souls if rested else None)
        game.set_side(
            player,
            side,
            say_n(
                "Player {player} adds up to {count} soul.",
                "Player {player} adds up to {count} souls.",
                souls,
                player=player,
            ),
            source,
        )
        return
    added = min(souls, SOUL_LIMIT - side.souls)
    if added <= 0:
        game.run.note(
            say(
                "Player {player} already has all {most} souls, so adds none.", player=player, most=SOUL_LIMIT
            ),
            "palworld:qa:76",
        )
        return
    standing = _plus(side.standing_souls, 0 if rested else added)
    total = side.souls + added
    text = (
        say_n(
            "Player {player} adds {count} soul, rested, making {total}.",
            "Player {player} adds {count} souls, rested, making {total}.",
            added,
            player=player,
            total=total,
        )
        if rested
        else say_n(
            "Player {player} adds {count} soul, making {total}.",
            "Player {player} adds {count} souls, making {total}.",
            added,
            player=player,
            total=total,
        )
    )
    game.set_side(player, side._replace(souls=total, standing_souls=standing), text, source)
