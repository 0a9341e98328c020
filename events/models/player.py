import secrets

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from decklists.models import Decklist, ListCheck, ListStatus
from events.models.event import Event, new_secret

ADULT_AGE = 18
MAX_NAME_LENGTH = 80


def new_lot() -> int:
    return secrets.randbelow(2**31)


def validate_birth_year(year: int) -> None:
    if not 1900 <= year <= timezone.localdate().year:
        raise ValidationError(_("Give the year of birth in four digits, such as 2009."))


class Player(models.Model):
    event = models.ForeignKey(Event, models.PROTECT, related_name="players")
    name = models.CharField(_("full name"), max_length=MAX_NAME_LENGTH)
    official_id = models.CharField(_("player ID"), max_length=20, blank=True)
    birth_year = models.PositiveSmallIntegerField(
        _("year of birth"), null=True, blank=True, validators=[validate_birth_year]
    )
    secret = models.CharField(max_length=40, unique=True, default=new_secret, editable=False)
    lot = models.PositiveIntegerField(default=new_lot, editable=False)
    """Drawn at registration, and the tiebreak of last resort."""
    decklist = models.OneToOneField(Decklist, models.PROTECT, null=True, editable=False, related_name="+")
    dropped_at = models.DateTimeField(null=True, editable=False)
    registered_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["event", "official_id"], condition=~models.Q(official_id=""), name="one_player_an_id"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:player", args=[self.event.code, self.pk])

    @property
    def secret_url(self) -> str:
        return reverse("events:my-page", args=[self.secret])

    @property
    def public_name(self) -> str:
        """First name and initial, unless the year of birth shows that the player is an adult."""
        if self.birth_year and self.event.date.year - self.birth_year > ADULT_AGE:
            return self.name
        family, comma, given = self.name.partition(",")
        words = [*given.split(), *family.split()[:1]] if comma and given.strip() else self.name.split()
        return f"{words[0]} {words[-1][0]}." if len(words) > 1 else self.name

    @property
    def list_check(self) -> ListCheck | None:
        return self.decklist.latest_check if self.decklist else None

    @property
    def list_status(self) -> ListStatus:
        return ListStatus(self.list_check.verdict) if self.list_check else ListStatus.MISSING
