"""Where players sit. The same few queries serve one phone or the whole hall."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Model, Q

from events.live.caching import held_until_there_is_news
from events.models import Event, Match, Player, Pod, Report, Round, Seat
from events.models.round import standing_score
from events.policy.names import public_name
from events.queries.first_turn import choosers
from events.queries.next_step import Progress
from events.queries.pod_plan import home_of
from events.queries.ranking import FinalPlace, final_places
from events.queries.records import Counted, Played, Record, counted_through
from events.swiss.game_scores import Games

# Past this many players, reading the whole event is quicker than naming them.
_FEW = 400


class Own(NamedTuple):
    id: int
    secret: str
    birth_year: int | None
    is_waiting: bool
    checked_in_at: datetime | None
    dropped_at: datetime | None
    disqualified_at: datetime | None


class Pairing(NamedTuple):
    id: int
    round_id: int
    table: int | None
    outcome: str
    games: str
    first_awarded: int
    second_awarded: int
    version: int
    is_disputed: bool
    extra_minutes: int
    note: str
    judge_called_at: datetime | None
    judge_came_at: datetime | None
    first_id: int
    second_id: int | None

    @property
    def score(self) -> Games | None:
        return standing_score(self.games, self.outcome, Games(self.first_awarded, self.second_awarded))


class Hall:
    """What is the same for every player of an event."""

    def __init__(self, event: Event) -> None:
        self.event = event
        published = [each for each in event.rounds.select_related("pod") if not each.is_draft]
        self.rounds = {round_.id: round_ for round_ in published}
        self.latest_in_pod = {round_.pod_id: round_ for round_ in published}
        self.choosers = choosers(event, published)
        self._takes_newcomers: dict[int, bool] = {}
        self._counted: dict[int, Counted] = {}

    @cached_property
    def stamp(self) -> str:
        rows = [self.event, *self.rounds.values(), *(each.pod for each in self.latest_in_pod.values())]
        return _digest([_stored_values(row) for row in rows])

    @cached_property
    def queue(self) -> dict[int, int]:
        waiting = self.event.players.waiting()
        return {id_: place for place, id_ in enumerate(waiting.values_list("id", flat=True), 1)}

    @cached_property
    def final_places(self) -> dict[int, FinalPlace]:
        return held_until_there_is_news(self.event, final_places)

    def pod_for(self, birth_year: int | None) -> Pod:
        return home_of(Player(event=self.event, birth_year=birth_year).division_by_age(), self._pods)

    def takes_newcomers(self, pod: Pod) -> bool:
        if pod.id not in self._takes_newcomers:
            self._takes_newcomers[pod.id] = Progress(pod).takes_newcomers
        return self._takes_newcomers[pod.id]

    def record_after(self, round_: Round, player_id: int, matches: Iterable[tuple[Pairing, str]]) -> Record:
        if round_.id not in self._counted:
            published = self.rounds.values()
            self._counted[round_.id] = counted_through(self.event, round_.pod_id, round_.number, published)
        counted = self._counted[round_.id]
        own = (match for match, _opponent in matches if match.round_id in counted.ids)
        return counted.tally([Played(match.outcome, match.first_id == player_id) for match in own])

    @cached_property
    def _pods(self) -> list[Pod]:
        return list(self.event.pods.all())


@dataclass
class Seating:
    hall: Hall
    own: Own
    matches: list[tuple[Pairing, str]]
    """Each with the opponent's public name. Newest first, and never a draft's."""
    reports: dict[int, str]
    """What each player of the newest match has pressed, such as `first 2-1`, while it is open."""
    place_in_queue: int
    """0 for anyone who is not on the waiting list."""
    played: Mapping[int, list[tuple[Pairing, str]]]
    """The same as `matches`, by player. It has their present opponent's."""

    def record_after(self, round_: Round) -> Record:
        return self.hall.record_after(round_, self.own.id, self.matches)

    @property
    def record(self) -> Record | None:
        return self.record_after(self.hall.rounds[self.matches[0][0].round_id]) if self.matches else None

    @property
    def round(self) -> Round | None:
        """The one that their pod is in, once they have had a match."""
        last_played = self.hall.rounds[self.matches[0][0].round_id] if self.matches else None
        return last_played and self.hall.latest_in_pod[last_played.pod_id]

    @property
    def current(self) -> tuple[Pairing | None, str]:
        """Their match in that round, and their opponent."""
        round_ = self.round
        return self.matches[0] if round_ and round_.id == self.matches[0][0].round_id else (None, "")

    @property
    def final_place(self) -> FinalPlace | None:
        """It costs nothing while their round is being played."""
        round_ = self.round
        if round_ is None or not round_.is_finished or self.own.disqualified_at:
            return None
        return self.hall.final_places.get(self.own.id)

    @cached_property
    def opponent_record(self) -> Record | None:
        match, _name = self.current
        if match is None or match.second_id is None:
            return None
        opponent = match.second_id if match.first_id == self.own.id else match.first_id
        return self.hall.record_after(self.hall.rounds[match.round_id], opponent, self.played[opponent])

    @cached_property
    def stamp(self) -> str:
        """Changes whenever their panel would."""
        matches = [(*match, opponent) for match, opponent in self.matches]
        facts = (self.reports, self.place_in_queue, self.opponent_record, self.final_place)
        return _digest(self.hall.stamp, tuple(self.own), matches, *facts)


def seating_of(player: Player) -> Seating:
    own = Own._make(getattr(player, name) for name in Own._fields)
    return _seatings(Hall(player.event), [own])[player.id]


def seatings_of(event: Event, player_ids: Collection[int]) -> dict[int, Seating]:
    players = event.players.filter(id__in=player_ids) if len(player_ids) <= _FEW else event.players.all()
    rows = players.values_list(*Own._fields)
    return _seatings(Hall(event), [Own._make(row) for row in rows if row[0] in player_ids])


def _seatings(hall: Hall, players: list[Own]) -> dict[int, Seating]:
    played = _matches_of(hall, [own.id for own in players]) if hall.rounds else {}
    newest = {own.id: played[own.id][0][0] for own in players if own.id in played}
    reports = _reports_in([match for match in newest.values() if not match.outcome])
    return {
        own.id: Seating(
            hall,
            own,
            played.get(own.id, []),
            reports.get(newest[own.id].id, {}) if own.id in newest else {},
            hall.queue.get(own.id, 0) if own.is_waiting else 0,
            played,
        )
        for own in players
    }


def _matches_of(hall: Hall, player_ids: list[int]) -> dict[int, list[tuple[Pairing, str]]]:
    """Whole for these players and for their present opponents, whose records they are shown."""
    if len(player_ids) <= _FEW:
        at_their_tables = Seat.objects.filter(match__seats__player__in=player_ids).filter(
            Q(player__in=player_ids) | Q(round__in=hall.latest_in_pod.values())
        )
        matches = Match.objects.filter(seats__player__in=at_their_tables.values("player"))
    else:
        matches = Match.objects.filter(round__in=hall.rounds)
    names = [f"{side}__{part}" for side in ("first", "second") for part in ("name", "birth_year", "namesake")]
    rows = {row for row in matches.order_by().values_list(*Pairing._fields, *names) if row[1] in hall.rounds}
    shown: dict[int | None, str] = {None: ""}
    played = defaultdict(list)
    for row in sorted(rows, key=lambda row: -hall.rounds[row[1]].number):
        match, first, second = Pairing._make(row[:-6]), row[-6:-3], row[-3:]
        for id_, (name, birth_year, namesake) in ((match.first_id, first), (match.second_id, second)):
            if id_ not in shown:
                shown[id_] = public_name(name, birth_year, namesake, hall.event.date.year)
        played[match.first_id].append((match, shown[match.second_id]))
        if match.second_id:
            played[match.second_id].append((match, shown[match.first_id]))
    return played


def _reports_in(matches: list[Pairing]) -> dict[int, dict[int, str]]:
    versions = {match.id: match.version for match in matches}
    said: dict[int, dict[int, str]] = defaultdict(dict)
    if versions:
        rows = Report.objects.filter(match__in=versions).order_by("id")
        for match, version, player, outcome, games in rows.values_list(
            "match", "match_version", "player", "outcome", "games"
        ):
            if version == versions[match]:
                said[match][player] = f"{outcome} {games}".strip()
    return said


def _stored_values(row: Model) -> list[object]:
    return [getattr(row, field.attname) for field in row._meta.concrete_fields]


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]
