from django.conf import settings
from django.db import models

from events.models.event import Event


class Change(models.Model):
    """One step of an event's version, and what it changed."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="changes")
    version = models.PositiveIntegerField()
    subject = models.CharField(max_length=60)
    """Such as `pairing:1:2`, for round 2 of pod 1. It is an address, and outlives what stands there."""
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    """Empty for a player."""
    what = models.CharField(max_length=200)
    """Such as "published round 2". It names no player."""
    is_public = models.BooleanField(default=False)
    """Pairings, standings or the projector may now read differently."""

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["event", "version"], name="one_event_version_n")]
        indexes = [
            models.Index(fields=["event", "subject"], name="changes_to_a_subject"),
            models.Index(
                fields=["event", "version"], condition=models.Q(is_public=True), name="public_changes"
            ),
        ]

    def __str__(self) -> str:
        return self.what
