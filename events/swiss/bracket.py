"""A single-elimination bracket, drawn afresh from its seeds and results, so a correction flows through it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from events.swiss.cut import CutError, Note
from events.swiss.records import Outcome, Pairing, PlayedMatch
from events.swiss.ruleset import SwissRules
from foundation.languages.marking import say


class State(StrEnum):
    # An earlier match has still to say who plays.
    WAITING = "waiting"
    READY = "ready"
    PLAYED = "played"
    # Settled without play: a bye, a vacancy or a withdrawal.
    UNPLAYED = "unplayed"


@dataclass(frozen=True, slots=True)
class BracketMatch:
    # Counted from the first round of the cut.
    round: int
    name: str
    first: str | None
    second: str | None
    state: State
    winner: str | None = None
    note: str = ""

    @property
    def settled(self) -> bool:
        return self.state in (State.PLAYED, State.UNPLAYED)

    @property
    def losers(self) -> list[str]:
        return [id_ for id_ in (self.first, self.second) if self.settled and id_ and id_ != self.winner]


@dataclass(frozen=True, slots=True)
class Bracket:
    seeds: tuple[str | None, ...]
    # Top to bottom as drawn: matches 2n and 2n + 1 of a round feed match n of the next.
    rounds: tuple[tuple[BracketMatch, ...], ...]
    third_place: BracketMatch | None
    # Results that no longer belong to any match, because an earlier one has changed.
    stray: tuple[PlayedMatch, ...]

    @property
    def matches(self) -> list[BracketMatch]:
        drawn = [match for each in self.rounds for match in each]
        return drawn if self.third_place is None else [*drawn, self.third_place]

    @property
    def champion(self) -> str | None:
        return self.rounds[-1][0].winner

    @property
    def current_round(self) -> int | None:
        """The earliest round with a match to play, or None once the cut is over."""
        return next((match.round for match in self.matches if match.state is State.READY), None)

    def seed_of(self, player: str) -> int:
        return self.seeds.index(player) + 1

    def pairings(self) -> list[Pairing]:
        """The matches still to play in the current round, from table 1."""
        number = self.current_round
        ready = [match for match in self.matches if match.state is State.READY and match.round == number]
        return [
            Pairing(table, match.first, match.second, match.name)
            for table, match in enumerate(ready, start=1)
            if match.first is not None
        ]

    def decisions(self) -> list[PlayedMatch]:
        """Everything settled so far, walkovers and reversals included, as `final_standings` takes it."""
        decided = []
        for match in self.matches:
            if match.winner is None:
                decided += [PlayedMatch(match.round, id_, None, Outcome.MISSED) for id_ in match.losers]
            elif match.losers:
                decided.append(PlayedMatch(match.round, match.winner, match.losers[0], Outcome.FIRST_WINS))
            else:
                decided.append(PlayedMatch(match.round, match.winner, None, Outcome.BYE))
        return decided


def seed_order(slots: int) -> list[int]:
    """Seeds from the top of the bracket to the bottom. Eight sit as TOM seats them: 1 8 5 4 3 6 7 2."""
    order = [1]
    while len(order) < slots:
        total = 2 * len(order) + 1
        order = [
            each
            for position, seed in enumerate(order)
            for each in ((total - seed, seed) if position % 2 else (seed, total - seed))
        ]
    return order


def cut_result_warning(rules: SwissRules, outcome: Outcome) -> Note | None:
    """Why a game's rules do not expect this result in a cut. A double loss may still be recorded."""
    if outcome is Outcome.TIE:
        text = f"A match in the top cut cannot end in a {rules.tie_word.lower()}."
        return Note(text, rules.cut.double_loss_source)
    if outcome is Outcome.DOUBLE_LOSS and not rules.cut.allows_double_loss:
        text = "A match in the top cut needs a winner: the players settle it with a tiebreaker game."
        return Note(text, rules.cut.double_loss_source)
    return None


def draw_bracket(
    rules: SwissRules,
    seeds: Sequence[str | None],
    results: Sequence[PlayedMatch] = (),
    *,
    third_place: bool = False,
    withdrawn: Collection[str] = (),
    disqualified: Collection[str] = (),
) -> Bracket:
    """The bracket as it stands. Results are found by their two players, so any round numbering will do.

    The highest seeds get the byes. Whoever has withdrawn or is disqualified forfeits their next match. For a
    disqualification during a match, record that match as lost; otherwise it counts as between matches.
    """
    players = [id_ for id_ in seeds if id_ is not None]
    if len(seeds) < 2 or len(set(players)) < len(players):
        raise CutError("A bracket needs at least two seeds, and no player twice.")
    judge = _Judge(rules, results, withdrawn, disqualified)
    slots = 1 << (len(seeds) - 1).bit_length()
    sides = [_Side(seeds[seed - 1] if seed <= len(seeds) else None) for seed in seed_order(slots)]
    rounds: list[tuple[BracketMatch, ...]] = []
    while len(sides) > 1:
        name = _round_name(len(sides), len(seeds))
        pairs = zip(sides[::2], sides[1::2], strict=True)
        rounds.append(tuple(judge.settle(len(rounds) + 1, name, *pair) for pair in pairs))
        sides = [_Side(match.winner, match.settled) for match in rounds[-1]]

    playoff = None
    if third_place and len(seeds) >= 4:
        playoff = judge.settle(
            len(rounds), say("Third place"), *_third_place_sides(rounds[-2], seeds, judge.gone)
        )
    return Bracket(tuple(seeds), tuple(rounds), playoff, tuple(judge.unused.values()))


class _Side(NamedTuple):
    player: str | None
    known: bool = True


def _third_place_sides(
    semi_finals: Sequence[BracketMatch], seeds: Sequence[str | None], gone: Collection[str]
) -> list[_Side]:
    """One loser from each semi-final. After a double loss it is the higher seed who is still in."""
    return [
        _Side(min(match.losers, key=lambda id_: (id_ in gone, seeds.index(id_)), default=None), match.settled)
        for match in semi_finals
    ]


def _round_name(slots: int, seeds: int) -> str:
    if seeds < slots:
        return say("Top {number} play-in", number=seeds)
    return {2: say("Final"), 4: say("Semi-final"), 8: say("Quarter-final")}.get(
        slots, say("Top {number}", number=slots)
    )


class _Judge:
    """Settles each match of a bracket from the recorded results and from who has left."""

    def __init__(
        self,
        rules: SwissRules,
        results: Sequence[PlayedMatch],
        withdrawn: Collection[str],
        disqualified: Collection[str],
    ) -> None:
        self.gone = {*withdrawn, *disqualified}
        played = sorted((each for each in results if each.second is not None), key=lambda each: each.round)
        if any(each.outcome is Outcome.TIE for each in played):
            raise CutError(f"A match in the top cut cannot end in a {rules.tie_word.lower()}.")
        self.unused = {frozenset((each.first, each.second)): each for each in played}
        self.last_match = {id_: each for each in played for id_ in (each.first, each.second)}
        self.reversible = set(disqualified) if rules.cut.disqualification_reverses_last_match else set()

    def settle(self, number: int, name: str, first: _Side, second: _Side) -> BracketMatch:
        state, winner, note = State.WAITING, None, ""
        if first.known and second.known:
            state, winner, note = self._decide([side.player for side in (first, second) if side.player])
        return BracketMatch(number, name, first.player, second.player, state, winner, note)

    def _decide(self, players: list[str]) -> tuple[State, str | None, str]:
        result = self.unused.pop(frozenset(players), None)
        # Whoever has a result further on had not left yet, so a bye or a walkover of theirs stands.
        staying = [id_ for id_ in players if id_ not in self.gone or any(id_ in pair for pair in self.unused)]
        if result is None:
            if len(staying) == 2:
                return State.READY, None, ""
            if not staying:
                return State.UNPLAYED, None, say("Nobody is left to play this match.")
            return (
                State.UNPLAYED,
                staying[0],
                say("Bye.") if len(players) == 1 else say("The opponent has left."),
            )
        if result.outcome is Outcome.DOUBLE_LOSS:
            return State.PLAYED, None, say("Both players lost, so neither goes on.")
        winner = result.first if result.outcome is Outcome.FIRST_WINS else result.second
        if winner in self.reversible and self.last_match[winner] is result:
            return (
                State.PLAYED,
                next(iter(staying), None),
                say("The winner has left, so the opponent goes on."),
            )
        return State.PLAYED, winner, ""
