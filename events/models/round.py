from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from events.models.event import Event
from events.models.player import Player
from events.swiss.records import Outcome

PLAYED_OUTCOMES = (Outcome.FIRST_WINS, Outcome.SECOND_WINS, Outcome.TIE, Outcome.DOUBLE_LOSS)


class Round(models.Model):
    class State(models.TextChoices):
        DRAFT = "draft", _("Draft")
        PUBLISHED = "published", _("Published")
        STARTED = "started", _("In play")
        FINISHED = "finished", _("Finished")

    event = models.ForeignKey(Event, models.PROTECT, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    seed = models.BigIntegerField()
    paired_from = models.CharField(max_length=64)
    """A digest of the players and results behind it, so that a draft that has gone stale is noticed."""
    published_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_round_n")]

    def __str__(self) -> str:
        return _("Round %d") % self.number

    def get_absolute_url(self) -> str:
        return reverse("events:round", args=[self.event.code, self.number])

    @property
    def is_draft(self) -> bool:
        return self.state == self.State.DRAFT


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
    version = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = [models.F("table").asc(nulls_last=True), "id"]
        constraints = [
            models.UniqueConstraint(fields=["round", "table"], name="one_match_at_a_table"),
            models.CheckConstraint(
                condition=~models.Q(first=models.F("second")), name="no_match_against_self"
            ),
        ]

    def __str__(self) -> str:
        return _("Table %d") % self.table if self.table else str(_("Bye"))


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
        """The outcome in this player's words."""
        own_win = Outcome.FIRST_WINS if self.match.first_id == self.player_id else Outcome.SECOND_WINS
        if not self.match.outcome:
            return ""
        if self.match.outcome == Outcome.TIE:
            return self.round.event.swiss.tie_word
        is_win = self.match.outcome in (own_win, Outcome.BYE, Outcome.AWARDED_BYE)
        return str(_("Win") if is_win else _("Loss"))


class ResultVersion(models.Model):
    """A result is corrected by adding a version."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="results")
    number = models.PositiveIntegerField()
    outcome = models.CharField(max_length=12, blank=True)
    entered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    reason = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_result_version_n")]

    def __str__(self) -> str:
        return self.outcome
