"""What an event keeps while TOM runs it."""

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils.translation import gettext_lazy as _

from events.models.event import Event
from events.models.player import Player
from events.models.round import Match


class TomFile(models.Model):
    """The last two files applied, and any that are waiting for a worker or for the organiser."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="tom_files")
    content = models.BinaryField()
    received_at = models.DateTimeField(auto_now_add=True)
    applied_at = models.DateTimeField(null=True)
    problem = models.TextField(blank=True)
    needs_confirming = models.BooleanField(default=False)
    """The problem is only a doubt, which the organiser can overrule."""
    summary = models.TextField(blank=True)
    """The event and the round that it holds."""
    last_change = models.CharField(max_length=19, blank=True)
    """When one of its matches last changed, by TOM's clock."""
    before = models.JSONField(null=True, encoder=DjangoJSONEncoder)
    """What it replaced. Empty if it cannot be undone."""

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.received_at)


class TomWatch(models.Model):
    """A file on this machine that is read again whenever TOM saves it."""

    event = models.OneToOneField(Event, models.PROTECT, related_name="+")
    path = models.CharField(max_length=500)
    set_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    seen = models.CharField(max_length=60, blank=True)
    """The file's time and size when it was last read."""
    problem = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.path


class TomEntry(models.Model):
    """Something decided here that has to be entered in TOM."""

    class Kind(models.TextChoices):
        LOSS = "loss", _("Match loss")
        DROP = "drop", _("Drop")
        DISQUALIFICATION = "disqualification", _("Disqualification")

    class State(models.TextChoices):
        WAITING = "waiting", _("To enter")
        MISSING = "missing", _("Not in TOM's latest file")
        ENTERED = "entered", _("In TOM")
        DISMISSED = "dismissed", _("Taken off the list")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    OPEN = (State.WAITING, State.MISSING)

    event = models.ForeignKey(Event, models.PROTECT, related_name="tom_entries")
    kind = models.CharField(max_length=20, choices=Kind)
    player = models.ForeignKey(Player, models.PROTECT, related_name="tom_entries")
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.player}"
