"""How someone whom staff entered comes by their own page: a printed code, or a request to the desk."""

import hashlib
import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from events.models.event import Event
from events.models.player import Player

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike
CODE_LENGTH = 12


def new_claim_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def link_digest(player: Player) -> str:
    return hashlib.sha256(player.secret.encode()).hexdigest()


class WayIn(models.Model):
    """Leads one phone to a player's secret link, for a time."""

    link = models.CharField(max_length=64)
    """A digest of that link, so that replacing it closes this way too."""
    phone = models.CharField(max_length=64, blank=True)
    expires_at = models.DateTimeField()

    class Meta:
        abstract = True

    def leads_to(self, player: Player) -> bool:
        return timezone.now() < self.expires_at and self.link == link_digest(player)


class ClaimCode(WayIn):
    """It belongs to the first phone that uses it."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="claim_code")
    secret = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_claim_code)

    def __str__(self) -> str:
        return "-".join(self.secret[at : at + 4] for at in range(0, CODE_LENGTH, 4)).upper()

    def get_absolute_url(self) -> str:
        return reverse("events:claim-code", args=[self.secret])


class ClaimQuerySet(models.QuerySet["Claim"]):
    def waiting(self) -> "ClaimQuerySet":
        return self.filter(state=Claim.State.WAITING, expires_at__gt=timezone.now())


class Claim(WayIn):
    """A phone's request. The desk sees who is holding the phone that shows its number."""

    class State(models.TextChoices):
        WAITING = "waiting"
        APPROVED = "approved"
        REFUSED = "refused"

    event = models.ForeignKey(Event, models.CASCADE, related_name="claims")
    player = models.ForeignKey(Player, models.CASCADE, related_name="claims")
    """Until it is approved, it stands for everyone who has this player's public name."""
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    typed = models.JSONField(default=dict)
    """What they had put in the registration form, until it is stored or refused."""

    objects = ClaimQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["event", "phone"], name="one_claim_a_phone")]

    def __str__(self) -> str:
        return str(self.number)
