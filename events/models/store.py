"""A store outlives its events. It has standing staff, regulars and seasons."""

from base64 import b64encode
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from events.models.event import Role, new_code, new_secret
from events.models.play import between
from events.spreadsheets.cells import MAX_NAME_LENGTH

MAX_SCORED_PLACES = 256
MAX_POINTS_FOR_A_PLACE = 10_000


class Store(models.Model):
    code = models.CharField(max_length=12, unique=True, default=new_code, editable=False)
    name = models.CharField(_("name"), max_length=80, blank=True)
    """Empty until its organiser gives one, since a store is made unasked with their first event."""
    logo = models.BinaryField(default=b"", blank=True)
    """A small PNG of our own encoding, or empty."""
    version = models.PositiveIntegerField(default=0, editable=False)
    """Of its own details: the name, the logo and the years."""
    years_until_erasure = models.PositiveSmallIntegerField(
        _("years until an absent regular is offered for erasure"),
        default=2,
        validators=[MinValueValidator(1), MaxValueValidator(20)],
    )
    is_sample = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name or str(_("Your store"))

    def get_absolute_url(self) -> str:
        return reverse("events:store", args=[self.code])

    @property
    def scope(self) -> str:
        """Its name in the audit log."""
        return f"store:{self.pk}"

    @property
    def logo_url(self) -> str:
        """Public pages show it, so it does not hold the code that is on the counter."""
        return f"{reverse('events:logo', args=[self.pk])}?v={self.version}" if self.logo else ""

    def logo_on_paper(self, *, for_browser: bool) -> str:
        """Its address, or empty. WeasyPrint fetches nothing, so it is given the picture itself."""
        if for_browser or not self.logo:
            return self.logo_url
        return f"data:image/png;base64,{b64encode(self.logo).decode()}"


class StandingStaff(models.Model):
    """Joins each of the store's events in this role, and may see its regulars."""

    store = models.ForeignKey(Store, models.PROTECT, related_name="staff")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="store_roles")
    role = models.CharField(max_length=20, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["store", "user"], name="one_role_in_a_store")]

    def __str__(self) -> str:
        return f"{self.user} ({self.get_role_display()})"


class Regular(models.Model):
    """A person whom the store knows. Their IDs and lists differ by game, and stay with their `players`."""

    store = models.ForeignKey(Store, models.PROTECT, related_name="regulars", db_index=False)
    name = models.CharField(_("full name"), max_length=MAX_NAME_LENGTH)
    name_key = models.TextField(editable=False)
    birth_year = models.PositiveSmallIntegerField(_("year of birth"), null=True, blank=True)
    differs_from = models.ManyToManyField("self", editable=False)
    """Those who look like duplicates, and whom the organiser knows to be other people."""
    erased_at = models.DateTimeField(null=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["store", "name_key"], name="regulars_by_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:regular", args=[self.store.code, self.pk])


class RememberedPhone(models.Model):
    """The browser that holds this secret may check the regular in, and open their pages."""

    regular = models.ForeignKey(Regular, models.CASCADE, related_name="phones")
    secret = models.CharField(max_length=40, unique=True, default=new_secret, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.regular)


def validate_points_for_places(points: Any) -> None:
    if not (
        isinstance(points, list)
        and len(points) <= MAX_SCORED_PLACES
        and all(type(each) is int and 0 <= each <= MAX_POINTS_FOR_A_PLACE for each in points)
    ):
        raise ValidationError(
            _("Give up to %(places)d whole numbers from 0 to %(points)d, first place first.")
            % {"places": MAX_SCORED_PLACES, "points": MAX_POINTS_FOR_A_PLACE}
        )


class Season(models.Model):
    class Scoring(models.TextChoices):
        MATCH_POINTS = "match-points", _("Match points")
        PLACE = "place", _("Points for each place")

    store = models.ForeignKey(Store, models.PROTECT, related_name="seasons")
    code = models.CharField(max_length=12, unique=True, default=new_code, editable=False)
    name = models.CharField(_("name"), max_length=120)
    scoring = models.CharField(_("scoring"), max_length=20, choices=Scoring, default=Scoring.MATCH_POINTS)
    points_for_places = models.JSONField(
        _("points for each place"), default=list, blank=True, validators=[validate_points_for_places]
    )
    best_nights = models.PositiveSmallIntegerField(_("count only the best nights"), **between(1, 1000))
    points_for_attending = models.PositiveSmallIntegerField(
        _("points for attending"), default=0, validators=[MaxValueValidator(100)]
    )
    version = models.PositiveIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:season", args=[self.code])
