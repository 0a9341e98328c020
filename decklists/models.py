"""Stored lists. Versions, checks and acceptances are only ever added."""

from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from decklists.checker import Finding, Report, Row


class Decklist(models.Model):
    latest_check = models.ForeignKey("ListCheck", models.SET_NULL, null=True, related_name="+")
    """Of the newest version."""

    def __str__(self) -> str:
        return f"list {self.pk}"


class ListVersion(models.Model):
    decklist = models.ForeignKey(Decklist, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    text = models.TextField(blank=True)
    on_paper = models.BooleanField(default=False)
    entered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    """Empty where the player entered it."""
    reason = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["decklist", "number"], name="one_list_version_n")]

    def __str__(self) -> str:
        return f"version {self.number}"


class ListStatus(models.TextChoices):
    """Where a player's list stands: one of the checker's verdicts, or a reason why there is none."""

    LEGAL = "legal", _("Legal")
    ILLEGAL = "illegal", _("Illegal")
    UNVERIFIED = "unverified", _("Cannot verify")
    UNREADABLE = "unreadable", _("Unreadable")
    PAPER = "paper", _("On paper")
    MISSING = "missing", _("No list")


class ListCheck(models.Model):
    """A verdict on a version, with the terms and the catalogue that it was reached by."""

    version = models.ForeignKey(ListVersion, models.PROTECT, related_name="checks")
    terms = models.JSONField()
    generation = models.PositiveIntegerField()
    verdict = models.CharField(max_length=12, choices=ListStatus)
    moved_from = models.CharField(max_length=12, choices=ListStatus, blank=True)
    """The verdict that this same version had before the catalogue or the event changed."""
    total = models.PositiveIntegerField()
    rows = models.JSONField()
    findings = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.verdict

    @cached_property
    def report(self) -> Report:
        rows = tuple(Row(**row) for row in self.rows)
        return Report(self.total, rows, tuple(map(Finding.from_json, self.findings)))


class Acceptance(models.Model):
    """A head judge's decision that a finding does not stand."""

    decklist = models.ForeignKey(Decklist, models.PROTECT, related_name="acceptances")
    finding_key = models.CharField(max_length=400)
    finding_message = models.TextField()
    """With the key, what was accepted: a sixth copy is not covered by the acceptance of a fifth."""
    reason = models.CharField(max_length=500)
    accepted_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.finding_key
