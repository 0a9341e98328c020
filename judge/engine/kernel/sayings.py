"""What both games say in the same words, and the ways in which their messages are joined."""

from collections.abc import Iterable
from functools import reduce

from foundation.languages.marking import say, say_n
from judge.engine.kernel.steps import Player

NONE, NO_MORE = say("None"), say("No more")
"""Labels for choosing nothing, and nothing further."""


def led_by(cause: str, text: str) -> str:
    """With the name of what brought it about, if anything did but a player's own action."""
    return say("{cause}: {text}", cause=cause, text=text) if cause else text


def joined_by_and(items: Iterable[str]) -> str:
    """A and B and C."""
    first, *rest = list(items) or [""]
    return reduce(lambda most, last: say("{most} and {last}", most=most, last=last), rest, first)


def joined_by_or(items: Iterable[str]) -> str:
    first, *rest = list(items) or [""]
    return reduce(lambda most, last: say("{most} or {last}", most=most, last=last), rest, first)


def player_name(player: Player) -> str:
    return say("Player {player}", player=player)


def won_by(player: Player) -> str:
    """A board's result."""
    return say("Player {player} wins", player=player)


def already_over(result: str) -> str:
    return say("The game is already over: {result}.", result=result)


def turn_begins(player: Player) -> str:
    return say("Player {player}'s turn begins.", player=player)


def not_in_hand(card: str, player: Player) -> str:
    return say("{card} is not in Player {player}'s hand.", card=card, player=player)


def saw_drawn(player: Player, cards: int) -> str:
    return say_n(
        "Player {player} saw {count} card drawn from the deck.",
        "Player {player} saw {count} cards drawn from the deck.",
        cards,
        player=player,
    )
