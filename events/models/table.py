"""What is recorded at a table."""

from django.conf import settings
from django.db import models

from events.models.player import Player
from events.models.round import Match


class ResultVersion(models.Model):
    """A result is corrected by adding a version."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="results")
    number = models.PositiveIntegerField()
    outcome = models.CharField(max_length=12, blank=True)
    games = models.CharField(max_length=3, blank=True)
    entered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    """Empty where the two players agreed on it."""
    reason = models.CharField(max_length=500, blank=True)
    is_imposed = models.BooleanField(default=False)
    """A judge's decision, not the result of play."""
    overrides = models.CharField(max_length=60, blank=True)
    """The source id of the rule that it was entered against."""
    drops = models.JSONField(null=True)
    """The ids of the players whom its slip dropped. Null where it came from no slip."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_result_version_n")]

    def __str__(self) -> str:
        return self.outcome


class Report(models.Model):
    """What one player says the result is. Their newest counts, until the match has another version."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="reports")
    match_version = models.PositiveIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    outcome = models.CharField(max_length=12)
    games = models.CharField(max_length=3, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.outcome


class TimeExtension(models.Model):
    match = models.ForeignKey(Match, models.PROTECT, related_name="extensions")
    minutes = models.PositiveSmallIntegerField()
    reason = models.CharField(max_length=500, blank=True)
    given_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    withdrawn_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"+{self.minutes}"
