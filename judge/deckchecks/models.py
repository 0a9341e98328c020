from django.conf import settings
from django.db import models
from django.urls import reverse

from decklists.models import ListCheck
from events.models import Match, Player


class DeckCheckQuerySet(models.QuerySet["DeckCheck"]):
    def finished(self) -> "DeckCheckQuerySet":
        return self.filter(finished_at__isnull=False)


class DeckCheck(models.Model):
    """One count of one deck. Once finished it never changes: a recount is another check."""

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
    def minutes_taken(self) -> int:
        """Rounded up."""
        if not (self.started_at and self.finished_at):
            return 1
        return int((self.finished_at - self.started_at).total_seconds() // 60) + 1
