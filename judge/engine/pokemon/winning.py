"""The ways to win, and what happens when both players win at once."""

from collections.abc import Mapping
from typing import NoReturn

from judge.engine.kernel.run import Finished
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon.game import Game

_WINNING = "pokemon:rules:winning"


def ways_by_prizes(game: Game) -> dict[Player, list[str]]:
    ways: dict[Player, list[str]] = {player: [] for player in PLAYERS}
    for player in PLAYERS:
        side = game.board.side(player)
        if side.prizes_waived and game.size(player, "prizes") <= side.prizes_waived:
            ways[player].append(
                f"needs {side.prizes_waived} fewer Prize cards for a penalty, and has the rest"
            )
        elif side.prizes.is_empty:
            ways[player].append("has taken every Prize card")
    return ways


def end_if_won(game: Game, ways: Mapping[Player, list[str]]) -> None:
    most = max(map(len, ways.values()))
    winners = [player for player in PLAYERS if most and len(ways[player]) == most]
    source = "pokemon:rules:winning.simultaneous" if all(ways.values()) else _WINNING
    if len(winners) > 1:
        text = "Both players have won in as many ways, so a tiebreaker game decides."
        game.run.change(game.board._replace(result="Tiebreaker game"), text, source)
        raise Finished
    if winners:
        win(game, winners[0], " and ".join(ways[winners[0]]), source)
    if game.board.tiebreaker:
        needed = {each: game.size(each, "prizes") - game.board.side(each).prizes_waived for each in PLAYERS}
        for player in PLAYERS:
            if needed[player] < needed[opponent(player)]:
                win(
                    game,
                    player,
                    "leads on Prize cards in a tiebreaker game",
                    "pokemon:rules:winning.sudden-death",
                )


def win(game: Game, player: Player, how: str, source: str = _WINNING) -> NoReturn:
    game.run.change(
        game.board._replace(result=f"Player {player} wins"),
        f"Player {player} {how}, and wins the game.",
        source,
    )
    raise Finished
