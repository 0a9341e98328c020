"""The ways to win, and what happens when both players win at once."""

from collections.abc import Mapping
from typing import NoReturn

from foundation.languages.marking import say
from judge.engine.kernel.questions import Reading
from judge.engine.kernel.run import Finished
from judge.engine.kernel.sayings import joined_by_and, won_by
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon.state.game import Game

_WINNING = "pokemon:rules:winning"
_TIEBREAKER = "pokemon:tcg:7.4.3.1"
PENALTY_SOURCES = {2: "pokemon:penalty:3.3", 4: "pokemon:penalty:3.4"}
"""By how many fewer Prizes the opponent needs."""
_PENALTY_IS_A_LEAD = Reading(
    "penalty in a tiebreaker game",
    say("The handbooks do not say whether a Prize penalty makes a lead in a tiebreaker game."),
    say("Prizes still needed are compared, so it does."),
    say("only Prize cards left are compared."),
    _TIEBREAKER,
)


def ways_by_prizes(game: Game) -> dict[Player, list[str]]:
    ways: dict[Player, list[str]] = {player: [] for player in PLAYERS}
    for player in PLAYERS:
        side = game.board.side(player)
        if side.prizes_waived and game.size(player, "prizes") <= side.prizes_waived:
            why = say(
                "a penalty has waived {prizes_waived} Prize cards and they have taken the rest",
                prizes_waived=side.prizes_waived,
            )
            ways[player].append(why)
        elif side.prizes.is_empty:
            ways[player].append(say("they have taken every Prize card"))
    return ways


def end_if_won(game: Game, ways: Mapping[Player, list[str]]) -> None:
    most = max(map(len, ways.values()))
    winners = [player for player in PLAYERS if most and len(ways[player]) == most]
    at_once = "pokemon:rules:winning.simultaneous"
    if len(winners) > 1:
        text = say("Both players have won in as many ways, so a tiebreaker game decides.")
        game.run.change(game.board._replace(result=say("Tiebreaker game")), text, at_once)
        raise Finished
    for player in winners:
        source = at_once if all(ways.values()) else _source_of_win(game, player)
        win(game, player, joined_by_and(ways[player]), source)
    if game.board.tiebreaker:
        _end_on_a_lead(game)


def _source_of_win(game: Game, player: Player) -> str:
    side = game.board.side(player)
    by_penalty = side.prizes_waived and 0 < len(side.prizes.cards) <= side.prizes_waived
    return PENALTY_SOURCES.get(side.prizes_waived, "pokemon:penalty:3") if by_penalty else _WINNING


def _end_on_a_lead(game: Game) -> None:
    waived = {player: game.board.side(player).prizes_waived for player in PLAYERS}
    counts = waived["A"] != waived["B"] and game.run.takes_usual(_PENALTY_IS_A_LEAD)
    needed = {player: game.size(player, "prizes") - waived[player] * counts for player in PLAYERS}
    for player in PLAYERS:
        if needed[player] < needed[opponent(player)]:
            win(game, player, say("they lead on Prize cards in a tiebreaker game"), _TIEBREAKER)


def win(game: Game, player: Player, why: str, source: str = _WINNING) -> NoReturn:
    game.run.change(
        game.board._replace(result=won_by(player)),
        say("Player {player} wins the game, as {why}.", player=player, why=why),
        source,
    )
    raise Finished
