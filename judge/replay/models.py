"""Disputes as kept. Versions and rulings are only ever added."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from cards.catalogue.games import GAME_NAMES
from events.models import Event, Match

MAX_TITLE = 120
MAX_DECISION = 1000


class StoredDispute(models.Model):
    game = models.CharField(max_length=20)
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="disputes")
    """Empty for a dispute outside any event, which only its opener sees."""
    opened_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    version = models.PositiveIntegerField(default=1)
    text = models.TextField()
    """That of the newest version."""
    changed_at = models.DateTimeField(auto_now=True)
    paste = models.UUIDField(null=True, db_index=True)
    """Shared by the games of a log that held several."""
    game_in_log = models.PositiveSmallIntegerField(default=1)

    class Meta:
        ordering = ["-changed_at", "-id"]

    def __str__(self) -> str:
        return self.title or _("%(game)s dispute %(id)d") % {"game": GAME_NAMES[self.game], "id": self.pk}

    def get_absolute_url(self) -> str:
        return reverse("replay:dispute", args=[self.pk])

    @property
    def pasted_together(self) -> list["StoredDispute"]:
        """Every game of its log, itself included."""
        return (
            list(StoredDispute.objects.filter(paste=self.paste).order_by("game_in_log"))
            if self.paste
            else [self]
        )

    @property
    def event(self) -> Event | None:
        return self.match.round.event if self.match else None

    @property
    def scope(self) -> str:
        return self.event.scope if self.event else f"dispute:{self.pk}"

    @property
    def place(self) -> str:
        return f"{self.event} · {self.match.round} · {self.match}" if self.match else ""


class DisputeVersion(models.Model):
    dispute = models.ForeignKey(StoredDispute, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    text = models.TextField()
    summary = models.CharField(max_length=200)
    entered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["dispute", "number"], name="one_dispute_version_n")]

    def __str__(self) -> str:
        return _("Version %d") % self.number


class Ruling(models.Model):
    dispute = models.ForeignKey(StoredDispute, models.PROTECT, related_name="rulings")
    version = models.ForeignKey(DisputeVersion, models.PROTECT, related_name="+")
    decision = models.TextField(max_length=MAX_DECISION)
    frozen = models.JSONField()
    """Every step as the engine gave it then, so that no later fix to the engine can rewrite a ruling."""
    issued_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    issued_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return _("Ruling %d") % self.pk

    def get_absolute_url(self) -> str:
        return reverse("replay:ruling", args=[self.dispute_id, self.pk])
