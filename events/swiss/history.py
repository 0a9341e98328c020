"""Every player's results and opponents, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass

from events.swiss.records import (
    MAX_ROUNDS,
    RESULTS,
    Entrant,
    InvalidRecordsError,
    PlayedMatch,
    Result,
    invalid_match,
    positions,
)

# The opponent in a round without one.
NOBODY = -1


@dataclass(frozen=True, slots=True)
class History:
    """Players are indexes into the entrants. Each has an item for every round so far, played or not."""

    latest_round: int
    results: list[tuple[Result | None, ...]]
    opponents: list[tuple[int, ...]]
    last_rounds: list[int]


def read_history(entrants: Sequence[Entrant], matches: Sequence[PlayedMatch]) -> History:
    position, size = positions(entrants), len(entrants)
    numbers = {match.round for match in matches}
    if outside := [number for number in numbers if not 1 <= number <= MAX_ROUNDS]:
        raise InvalidRecordsError(f"Rounds are numbered from 1 to {MAX_ROUNDS}, not {outside[0]}.")
    if not numbers:
        return History(0, [()] * size, [()] * size, [0] * size)

    results: list[list[Result | None]] = [[None] * size for _ in range(max(numbers))]
    opponents = [[NOBODY] * size for _ in results]
    for match in matches:
        try:
            first = position[match.first]
            second = NOBODY if match.second is None else position[match.second]
        except KeyError:
            raise invalid_match(match, position) from None
        first_result, second_result = RESULTS[match.outcome]
        if first == second or (second == NOBODY) != (second_result is None):
            raise invalid_match(match, position)
        round_results, round_opponents = results[match.round - 1], opponents[match.round - 1]
        if round_results[first] or (second_result and round_results[second]):
            twice = match.first if round_results[first] else match.second
            raise InvalidRecordsError(f"Player {twice} has two matches in round {match.round}.")
        round_results[first], round_opponents[first] = first_result, second
        if second_result:
            round_results[second], round_opponents[second] = second_result, first

    last_rounds = [0] * size
    for number, column in enumerate(results, start=1):
        last_rounds = [number if result else last for result, last in zip(column, last_rounds, strict=True)]
    return History(
        len(results), list(zip(*results, strict=True)), list(zip(*opponents, strict=True)), last_rounds
    )
