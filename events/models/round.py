from datetime import timedelta
from functools import cached_property
from typing import ClassVar, Self, TypeVar

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from events.models.event import Event
from events.models.play import BEST_OF
from events.models.player import Player
from events.models.pod import Pod
from events.swiss.game_scores import Games, read_games, scores_for
from events.swiss.notes import common_stage
from events.swiss.records import Outcome
from foundation.languages.showing import said

PLAYED_OUTCOMES = (Outcome.FIRST_WINS, Outcome.SECOND_WINS, Outcome.TIE, Outcome.DOUBLE_LOSS)

_STANDS = Q(undone_at=None)
_Row = TypeVar("_Row", bound=models.Model)


class NotUndone(models.Manager[_Row]):
    """An undone round or match is hidden, not deleted: results, penalties and rulings still point to it."""

    def get_queryset(self) -> models.QuerySet[_Row]:
        return super().get_queryset().filter(_STANDS)


class Round(models.Model):
    class State(models.TextChoices):
        DRAFT = "draft", _("Draft")
        PUBLISHED = "published", _("Published")
        STARTED = "started", _("In play")
        FINISHED = "finished", _("Finished")

    event = models.ForeignKey(Event, models.PROTECT, related_name="rounds")
    pod = models.ForeignKey(Pod, models.PROTECT, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    """Counted within the pod, and on through the cut."""
    is_cut = models.BooleanField(default=False)
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    seed = models.BigIntegerField(default=0)
    allows_rematches = models.BooleanField(default=False)
    paired_from = models.CharField(max_length=64, blank=True)
    """A digest of the players and results behind it, so that a draft that has gone stale is noticed."""
    best_of = models.PositiveSmallIntegerField(choices=BEST_OF, default=1)
    minutes = models.PositiveSmallIntegerField(default=0)
    """Zero where there is no clock."""
    published_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    paused_for = models.DurationField(default=timedelta)
    finished_at = models.DateTimeField(null=True)
    undone_at = models.DateTimeField(null=True)

    objects: ClassVar[NotUndone[Self]] = NotUndone()
    with_undone: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["number", "pod_id"]
        constraints = [
            models.UniqueConstraint(fields=["pod", "number"], condition=_STANDS, name="one_round_n")
        ]

    def __str__(self) -> str:
        if self._stage:
            return gettext("Round %(number)d (%(stage)s)") % {
                "number": self.number,
                "stage": gettext(self._stage),
            }
        return (_("Round %d (top cut)") if self.is_cut else _("Round %d")) % self.number

    def get_absolute_url(self) -> str:
        pod = [self.pod.number] if self.pod.number > 1 else []
        return reverse("events:round", args=[self.event.code, *pod, self.number])

    @cached_property
    def _stage(self) -> str:
        return common_stage(self.matches.values_list("note", flat=True)) if self.is_cut and self.pk else ""

    @property
    def title(self) -> str:
        """With the pod's name, where it has one."""
        return f"{self.pod}: {self}" if self.pod.divisions else str(self)

    @property
    def is_draft(self) -> bool:
        return self.state == self.State.DRAFT

    @property
    def is_finished(self) -> bool:
        return self.state == self.State.FINISHED


class Match(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    table = models.PositiveIntegerField(null=True)
    """Empty for a bye."""
    first = models.ForeignKey(Player, models.PROTECT, related_name="+")
    second = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    note = models.TextField(blank=True)
    """Why the pairing is unusual."""
    outcome = models.CharField(max_length=12, blank=True)
    """That of the newest result version; empty while the match is open."""
    games = models.CharField(max_length=3, blank=True)
    """That of the newest result version, such as `2-1`. Empty where only the outcome was given."""
    first_awarded = models.PositiveSmallIntegerField(default=0)
    second_awarded = models.PositiveSmallIntegerField(default=0)
    """The games that each has from the other's Game Losses, in a best of three."""
    version = models.PositiveIntegerField(default=0)
    """Rises with each result. Whoever sits at this table in this round, it is never the same twice."""
    is_disputed = models.BooleanField(default=False)
    """The players have reported different results."""
    first_forfeits = models.BooleanField(default=False)
    second_forfeits = models.BooleanField(default=False)
    loss_imposed_at = models.DateTimeField(null=True)
    """When a judge imposed a loss directly, with no penalty on record."""
    extra_minutes = models.PositiveSmallIntegerField(default=0)
    """The sum of its time extensions."""
    judge_called_at = models.DateTimeField(null=True)
    """Set while a call is open, for the players' pages."""
    judge_came_at = models.DateTimeField(null=True)
    """Set once a judge has taken that call."""
    undone_at = models.DateTimeField(null=True)

    objects: ClassVar[NotUndone[Self]] = NotUndone()
    with_undone: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = [models.F("table").asc(nulls_last=True), "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["round", "table"], condition=_STANDS, name="one_match_at_a_table"
            ),
            models.CheckConstraint(condition=~Q(first=models.F("second")), name="no_match_against_self"),
        ]

    def __str__(self) -> str:
        return table_name(self.table, self.outcome)

    @property
    def player_ids(self) -> list[int]:
        return [self.first_id, self.second_id] if self.second_id else [self.first_id]

    @property
    def awarded_games(self) -> Games:
        return Games(self.first_awarded, self.second_awarded)

    @property
    def score(self) -> Games | None:
        return standing_score(self.games, self.outcome, self.awarded_games)

    def in_words(self, outcome: str, games: Games | None = None) -> str:
        """For staff, with full names."""
        if outcome in (Outcome.FIRST_WINS, Outcome.SECOND_WINS) and self.second:
            is_first = outcome == Outcome.FIRST_WINS
            name = (self.first if is_first else self.second).label
            if games:
                return _("%(name)s wins %(games)s.") % {
                    "name": name,
                    "games": games.seen_by(is_first=is_first),
                }
            return _("%s wins.") % name
        if outcome == Outcome.TIE:
            return f"{self.round.event.swiss.tie_word}{f' {games}' if games else ''}."
        return str(_("Both lose.")) if outcome == Outcome.DOUBLE_LOSS else ""

    @property
    def result_in_words(self) -> str:
        return self.in_words(self.outcome, self.score)

    def win_for(self, player_id: int) -> Outcome:
        return Outcome.FIRST_WINS if player_id == self.first_id else Outcome.SECOND_WINS

    def loss_for(self, player_id: int) -> Outcome:
        return Outcome.SECOND_WINS if player_id == self.first_id else Outcome.FIRST_WINS


class Seat(models.Model):
    """A player's place in a round. It is a row so that the database can refuse a second one."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "player"], name="one_seat_in_a_round")]

    def __str__(self) -> str:
        return f"{self.round}, {self.match}"

    @property
    def opponent_id(self) -> int | None:
        return self.match.second_id if self.match.first_id == self.player_id else self.match.first_id

    @property
    def opponent(self) -> Player | None:
        return self.match.second if self.match.first_id == self.player_id else self.match.first

    @property
    def result(self) -> str:
        is_first = self.match.first_id == self.player_id
        return result_in_own_words(self.match.outcome, is_first, self.round.event.swiss.tie_word)


def standing_score(code: str, outcome: str, awarded: Games) -> Games | None:
    """The score as entered, unless a later Game Loss or a result read in from elsewhere contradicts it."""
    games = read_games(code)
    return games if games in scores_for(outcome, awarded) else None


def table_name(table: int | None, outcome: str) -> str:
    if table:
        return gettext("Table %d") % table
    return gettext("Missed") if outcome == Outcome.MISSED else gettext("Bye")


def result_in_own_words(outcome: str, is_first: bool, tie_word: str) -> str:
    if not outcome:
        return ""
    if outcome == Outcome.TIE:
        return said(tie_word)
    wins = (Outcome.FIRST_WINS if is_first else Outcome.SECOND_WINS, Outcome.BYE, Outcome.AWARDED_BYE)
    return gettext("Win") if outcome in wins else gettext("Loss")
