import secrets
from collections.abc import Iterable
from typing import ClassVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from decklists.models import Decklist, ListCheck, ListStatus
from events.models.event import Event, new_secret
from events.models.play import MAX_ROUNDS, between
from events.models.pod import AgeDivision, Pod
from events.policy.names import is_adult, public_name, short_name
from events.spreadsheets.cells import MAX_NAME_LENGTH
from events.swiss.divisions import season_on
from events.swiss.tables import LAST_TABLE


def new_lot() -> int:
    return secrets.randbelow(2**31)


def validate_birth_year(year: int) -> None:
    if not 1900 <= year <= timezone.localdate().year:
        raise ValidationError(_("Give the year of birth in four digits, such as 2009."))


NAME_KEYS = ("full_key", "public_key")


class Players(models.Manager["Player"]):
    def waiting(self) -> models.QuerySet["Player"]:
        """The waiting list, in its order."""
        return self.filter(is_waiting=True, dropped_at=None).order_by("registered_at", "id")

    def bulk_update(
        self, objs: Iterable["Player"], fields: Iterable[str], batch_size: int | None = None
    ) -> int:
        """Forgets their keys along with the names and years that those came from."""
        players, fields = list(objs), list(fields)
        if {"name", "birth_year"}.intersection(fields):
            fields += NAME_KEYS
            for player in players:
                player.full_key = player.public_key = None
        return super().bulk_update(players, fields, batch_size)


class Player(models.Model):
    event = models.ForeignKey(Event, models.PROTECT, related_name="players")
    regular = models.ForeignKey(
        "events.Regular", models.PROTECT, null=True, editable=False, related_name="players", db_index=False
    )
    """Empty for someone who was erased before there were stores."""
    name = models.CharField(_("full name"), max_length=MAX_NAME_LENGTH)
    official_id = models.CharField(_("player ID"), max_length=20, blank=True)
    birth_year = models.PositiveSmallIntegerField(
        _("year of birth"), null=True, blank=True, validators=[validate_birth_year]
    )
    secret = models.CharField(max_length=40, unique=True, default=new_secret, editable=False)
    lot = models.PositiveIntegerField(default=new_lot, editable=False)
    """Drawn at registration, and the tiebreak of last resort."""
    decklist = models.OneToOneField(Decklist, models.PROTECT, null=True, editable=False, related_name="+")
    division = models.CharField(max_length=10, choices=AgeDivision, blank=True, editable=False)
    """From the year of birth. Empty where that is unknown, or the game has no divisions."""
    pod = models.ForeignKey(Pod, models.SET_NULL, null=True, editable=False, related_name="players")
    """Empty for anyone who is not to be paired or placed, such as a player on the waiting list."""
    namesake = models.PositiveIntegerField(default=1, editable=False)
    """Counts the players whose public name is the same."""
    shares_full_name = models.BooleanField(default=False, editable=False)
    full_key = models.TextField(null=True, editable=False)  # noqa: DJ001
    public_key = models.TextField(null=True, editable=False)  # noqa: DJ001
    """The two names as namesakes are looked up. Both are empty until they have been worked out."""
    awarded_byes = models.PositiveSmallIntegerField(
        _("awarded byes"), default=0, validators=[MaxValueValidator(MAX_ROUNDS)]
    )
    fixed_table = models.PositiveIntegerField(_("fixed table"), **between(1, LAST_TABLE))
    tardy = models.BooleanField(_("has a loss for tardiness"), default=False)
    is_waiting = models.BooleanField(default=False, editable=False)
    is_expected = models.BooleanField(default=False, editable=False)
    """Listed because they came before. They have not said that they are coming, and hold no place."""
    has_own_page = models.BooleanField(default=False, editable=False)
    """Their link has reached them, so there is nothing to claim."""
    paid = models.BooleanField(_("has paid"), default=False)
    checked_in_at = models.DateTimeField(null=True, editable=False)
    dropped_at = models.DateTimeField(null=True, editable=False)
    """Set for a disqualified player too."""
    disqualified_at = models.DateTimeField(null=True, editable=False)
    erased_at = models.DateTimeField(null=True, editable=False)
    registered_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[Players] = Players()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["event", "official_id"], condition=~models.Q(official_id=""), name="one_player_an_id"
            ),
            models.UniqueConstraint(fields=["regular", "event"], name="one_entry_a_regular"),
        ]
        indexes = [
            models.Index(fields=["event", "full_key"], name="players_by_full_name"),
            models.Index(fields=["event", "public_key", "namesake"], name="players_by_public_name"),
            models.Index(fields=["event", "official_id"], name="players_by_id"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:player", args=[self.event.code, self.pk])

    @property
    def secret_url(self) -> str:
        return reverse("events:my-page", args=[self.secret])

    @property
    def label(self) -> str:
        """The full name, for staff, numbered if someone else has it too."""
        if not self.shares_full_name:
            return self.name
        # The number goes by the public name, so an adult and a child may both be the first.
        year = f", {self.birth_year}" if is_adult(self.birth_year, self.event.date.year) else ""
        return f"{self.name} ({self.namesake}{year})"

    @property
    def public_name(self) -> str:
        return public_name(self.name, self.birth_year, self.namesake, self.event.date.year)

    @property
    def short_name(self) -> str:
        return short_name(self.name, self.birth_year, self.event.date.year)

    @property
    def status(self) -> str:
        """Empty for a player who is simply in the event."""
        if self.dropped_at:
            return str(_("Disqualified") if self.disqualified_at else _("Dropped"))
        if self.is_expected:
            return str(_("Expected"))
        return str(_("Waiting list")) if self.is_waiting else ""

    @property
    def may_be_too_young(self) -> bool:
        year = self.event.doubtful_birth_year
        return bool(year and self.birth_year and self.birth_year >= year)

    def division_by_age(self) -> str:
        if self.birth_year and self.event.profile.has_age_divisions:
            return season_on(self.event.date).division(self.birth_year).value
        return ""

    @property
    def list_check(self) -> ListCheck | None:
        return self.decklist.latest_check if self.decklist else None

    @property
    def list_status(self) -> ListStatus:
        return ListStatus(self.list_check.verdict) if self.list_check else ListStatus.MISSING
