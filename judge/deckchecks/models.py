from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from decklists.checker import Finding, Severity
from decklists.models import ListCheck, ListStatus
from events.models import Match, Player
from judge.floor.models import Penalty


class CheckOutcome(models.TextChoices):
    OPEN = "open", _("To count")
    IN_ORDER = "in-order", _("Deck in order")
    PROBLEM = "problem", _("Problem found")
    UNVERIFIED = "unverified", _("Cannot verify")


_TONES = {
    CheckOutcome.IN_ORDER: "legal",
    CheckOutcome.PROBLEM: "illegal",
    CheckOutcome.UNVERIFIED: "unverified",
}


class DeckCheckQuerySet(models.QuerySet["DeckCheck"]):
    def finished(self) -> "DeckCheckQuerySet":
        return self.filter(finished_at__isnull=False)


class DeckCheck(models.Model):
    """One count of one deck. Once finished, what it found never changes: a recount is another check."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="deck_checks")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    picked_at_random = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    started_at = models.DateTimeField(null=True)

    finished_at = models.DateTimeField(null=True)
    judge = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    list_check = models.ForeignKey(ListCheck, models.PROTECT, null=True, related_name="+")
    """What the deck was counted against."""
    problems = models.JSONField(default=list)
    infraction = models.CharField(max_length=60, blank=True)
    note = models.TextField(blank=True)
    penalty = models.ForeignKey(Penalty, models.PROTECT, null=True, related_name="+")
    """The last one given for it. Another can follow only once that is withdrawn."""

    objects = DeckCheckQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(finished_at=None), name="one_open_deck_check"
            )
        ]

    def __str__(self) -> str:
        return f"deck check {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("deckchecks:check", args=[self.player.event.code, self.pk])

    @property
    def outcome(self) -> CheckOutcome:
        """A deck is in order only against a list whose every line is known, or that the judge has read."""
        if not self.finished_at:
            return CheckOutcome.OPEN
        if self.infraction:
            return CheckOutcome.PROBLEM
        is_known = self.list_check and self.list_check.verdict in (ListStatus.LEGAL, ListStatus.PAPER)
        return CheckOutcome.IN_ORDER if is_known else CheckOutcome.UNVERIFIED

    @property
    def tone(self) -> str:
        return _TONES.get(self.outcome, "")

    @property
    def doubts(self) -> list[Finding]:
        """What could not be identified on the list."""
        findings = self.list_check.report.findings if self.list_check else ()
        return [finding for finding in findings if finding.severity == Severity.UNVERIFIED]

    @property
    def standing_penalty(self) -> Penalty | None:
        return self.penalty if self.penalty and self.penalty.state != Penalty.State.WITHDRAWN else None

    @property
    def minutes_taken(self) -> int:
        """Rounded up."""
        if not (self.started_at and self.finished_at):
            return 1
        return int((self.finished_at - self.started_at).total_seconds() // 60) + 1
