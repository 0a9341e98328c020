"""What an installation adds to the digest: official text, and its head judges' rulings."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from events.models import Event
from judge.rulings.library import citation


class OfficialDocument(models.Model):
    key = models.SlugField(unique=True)
    game = models.CharField(max_length=20)
    title = models.CharField(max_length=120)
    edition = models.CharField(max_length=60, blank=True)
    language = models.CharField(max_length=5)
    holds_rulings = models.BooleanField()
    loaded_at = models.DateTimeField()

    class Meta:
        ordering = ["game", "key"]

    def __str__(self) -> str:
        return f"{self.title} ({self.edition})" if self.edition else self.title

    def get_absolute_url(self) -> str:
        return reverse("rulings:document", args=[self.key])

    @property
    def other_digest_edition(self) -> str:
        """The edition that the digest cites, where that is not this one: numbers may have moved."""
        cited = citation(f"{self.key.replace('-', ':')}:1")
        return cited.edition if cited and self.edition and cited.edition != self.edition else ""


class OfficialSection(models.Model):
    document = models.ForeignKey(OfficialDocument, models.CASCADE, related_name="sections")
    anchor = models.CharField(max_length=80)
    position = models.PositiveIntegerField()
    source = models.CharField(max_length=120, blank=True, db_index=True)
    heading = models.TextField(blank=True)
    text = models.TextField(blank=True)

    class Meta:
        ordering = [
            "document__language",
            "-document__key",
            "position",
        ]  # the rulebook before the older advanced one
        constraints = [models.UniqueConstraint(fields=["document", "anchor"], name="one_section_n")]

    def __str__(self) -> str:
        cited = citation(self.source) if self.number else None
        return " ".join(filter(None, [cited.name if cited else "", self.heading]))

    def get_absolute_url(self) -> str:
        return f"{self.document.get_absolute_url()}?at={self.anchor}#at-{self.anchor}"

    @property
    def number(self) -> str:
        return self.anchor if self.source.endswith(f":{self.anchor}") and self.anchor[-1].isdigit() else ""


class EventRuling(models.Model):
    """A head judge's ruling for one event. It is corrected by withdrawing it and adding another."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="rulings")
    title = models.CharField(_("the ruling in one line"), max_length=160)
    text = models.TextField(_("details"), max_length=2000, blank=True)
    cards = models.JSONField(default=list, blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    withdrawn_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.title
