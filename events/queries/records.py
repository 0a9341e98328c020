"""Wins, losses and ties, as pairings, slips and seats show them beside a name."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from events.models import Event, Match, Round
from events.swiss.records import RESULTS, WINS, Outcome

_WON = [{outcome.value for outcome, results in RESULTS.items() if results[seat] in WINS} for seat in (0, 1)]


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0

    def __str__(self) -> str:
        return f"{self.wins}–{self.losses}–{self.ties}"


class Played(NamedTuple):
    outcome: str
    is_first: bool

    @property
    def is_win(self) -> bool:
        return self.outcome in _WON[not self.is_first]


class Counted(NamedTuple):
    """The rounds behind a record."""

    ids: frozenset[int]
    is_absence_a_loss: bool

    def tally(self, played: Collection[Played]) -> Record:
        wins = sum(each.is_win for each in played)
        outcomes = [outcome for outcome, _is_first in played]
        ties, undecided = outcomes.count(Outcome.TIE), outcomes.count("")
        rounds = len(self.ids if self.is_absence_a_loss else played)
        return Record(wins, rounds - wins - ties - undecided, ties)


def records_before(event: Event, rounds: Collection[Round]) -> Mapping[int, Record]:
    """What each player of these rounds, one round a pod, sat down with. By their id, in two queries."""
    published = list(event.rounds.exclude(state=Round.State.DRAFT))
    counted = {round_.id: counted_before(event, round_, published) for round_ in rounds}
    matches = Match.objects.filter(
        round__in=set(counted).union(*(each.ids for each in counted.values()))
    ).order_by()
    seated: dict[int, int] = {}
    played = defaultdict(list)
    for round_id, first, second, outcome in matches.values_list("round", "first", "second", "outcome"):
        for player in (first, second) if second else (first,):
            if round_id in counted:
                seated[player] = round_id
            else:
                played[player].append(Played(outcome, player == first))
    return {player: counted[at].tally(played[player]) for player, at in seated.items()}


def counted_before(event: Event, round_: Round, published: Iterable[Round]) -> Counted:
    return counted_through(event, round_.pod_id, round_.number - 1, published)


def counted_through(event: Event, pod_id: int, number: int, published: Iterable[Round]) -> Counted:
    """As in the standings, a cut counts only if there was no Swiss."""
    earlier = [each for each in published if each.pod_id == pod_id and each.number <= number]
    swiss = [each for each in earlier if not each.is_cut]
    return Counted(frozenset(each.id for each in swiss or earlier), bool(swiss) and event.is_paired_here)
