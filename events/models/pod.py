from django.db import models
from django.utils.translation import gettext_lazy as _

from events.models.event import Event
from events.models.play import BEST_OF, SwissSettings


class AgeDivision(models.TextChoices):
    JUNIOR = "junior", _("Juniors")
    SENIOR = "senior", _("Seniors")
    MASTERS = "masters", _("Masters")


def division_name(division: str) -> str:
    return str(AgeDivision(division).label) if division else ""


class Pod(SwissSettings):
    """Players who are paired together, with their own rounds and clock. Most events have one."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="pods")
    number = models.PositiveSmallIntegerField(default=1)
    attendance = models.JSONField(default=dict)
    """How many players started, by division. Without divisions, the one key is empty."""
    best_of = models.PositiveSmallIntegerField(_("matches"), choices=BEST_OF, null=True, blank=True)
    cut_sizes = models.JSONField(default=dict, blank=True)
    """The organiser's own, by division."""

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_pod_n")]

    def __str__(self) -> str:
        """Empty where the event has no divisions."""
        return "/".join(map(division_name, self.divisions))

    @property
    def divisions(self) -> list[str]:
        return [division for division in AgeDivision.values if division in self.attendance]


class TopCut(models.Model):
    """One division's qualifiers. The bracket is drawn from these and the results."""

    pod = models.ForeignKey(Pod, models.CASCADE, related_name="cuts")
    division = models.CharField(max_length=10, choices=AgeDivision, blank=True)
    seeds = models.JSONField()
    """Player ids, first seed first. Null is a vacancy."""
    notes = models.JSONField(default=list)
    """Each is a sentence and its source."""

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["pod", "division"], name="one_cut_a_division")]

    def __str__(self) -> str:
        return f"{division_name(self.division)} {_('Top %d') % len(self.seeds)}".strip()
