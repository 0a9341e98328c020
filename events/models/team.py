"""Inviting a whole team of judges with one code."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from events.models.event import Event, Role, new_secret

REQUEST_LIFETIME = timedelta(days=1)


class TeamInvitation(models.Model):
    """A link by which anyone may ask to be staff. It makes nobody staff by itself."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="team_invitations")
    role = models.CharField(max_length=20, choices=Role)
    secret = models.CharField(max_length=40, unique=True, default=new_secret)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.get_role_display()

    def get_absolute_url(self) -> str:
        return reverse("events:join-team", args=[self.secret])

    @property
    def has_expired(self) -> bool:
        return timezone.now() > self.expires_at


class StaffRequestQuerySet(models.QuerySet["StaffRequest"]):
    def waiting(self) -> "StaffRequestQuerySet":
        return self.filter(approved_at=None, created_at__gt=timezone.now() - REQUEST_LIFETIME)


class StaffRequest(models.Model):
    """A newcomer's account is made only on approval, so a code that gets around opens none."""

    invitation = models.ForeignKey(TeamInvitation, models.CASCADE, related_name="requests")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    username = models.CharField(max_length=150)
    password = models.CharField(max_length=128, blank=True)
    """Hashed, and only while there is no `user`."""
    number = models.PositiveSmallIntegerField()
    """Their phone shows it, so that the organiser approves the person in front of them."""
    created_at = models.DateTimeField(auto_now_add=True)
    approved_at = models.DateTimeField(null=True)

    objects = StaffRequestQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.username
