"""The games of a best of three. They are kept for the record: neither game's tiebreaks count them."""

from typing import NamedTuple

from events.swiss.records import Outcome


class Games(NamedTuple):
    """Each player's games, in seat order. A Game Loss is a game for the opponent."""

    first: int
    second: int

    def __str__(self) -> str:
        return f"{self.first}–{self.second}"

    @property
    def code(self) -> str:
        """As it is stored and typed."""
        return f"{self.first}-{self.second}"

    def seen_by(self, *, is_first: bool) -> "Games":
        return self if is_first else Games(self.second, self.first)


NO_GAMES = Games(0, 0)

# At time, a lead of one game wins (Pokémon TCG Handbook 7.4.4.2, Palworld Floor Rules 4.1).
_WINS = (Games(2, 0), Games(2, 1), Games(1, 0))
_LEVEL = (Games(1, 1), NO_GAMES)
_SCORES: dict[str, tuple[Games, ...]] = {
    Outcome.FIRST_WINS: _WINS,
    Outcome.SECOND_WINS: tuple(each.seen_by(is_first=False) for each in _WINS),
    Outcome.TIE: _LEVEL,
    Outcome.DOUBLE_LOSS: _LEVEL,
}
_BY_CODE = {games.code: games for scores in _SCORES.values() for games in scores}


def read_games(code: str) -> Games | None:
    """None unless a best of three can end on it."""
    return _BY_CODE.get(code)


def scores_for(outcome: str, awarded: Games = NO_GAMES) -> list[Games]:
    """The scores that a best of three with this outcome can have, given the games that judges awarded."""
    scores = _SCORES.get(outcome, ())
    return [each for each in scores if each.first >= awarded.first and each.second >= awarded.second]


def winner_by(games: Games) -> Outcome | None:
    if games.first == games.second:
        return None
    return Outcome.FIRST_WINS if games.first > games.second else Outcome.SECOND_WINS
