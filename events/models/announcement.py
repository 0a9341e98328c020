from django.conf import settings
from django.db import models
from django.utils import timezone

from events.models.event import Event

MAX_ANNOUNCEMENT_LENGTH = 200


class AnnouncementQuerySet(models.QuerySet["Announcement"]):
    def standing(self) -> "AnnouncementQuerySet":
        return self.filter(ends_at__gt=timezone.now())


class Announcement(models.Model):
    """Words for the whole hall, such as "Lunch until 13:30". Anyone may read them."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="announcements")
    text = models.CharField(max_length=MAX_ANNOUNCEMENT_LENGTH)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    ends_at = models.DateTimeField()
    """Taking it down brings this forward."""

    objects = AnnouncementQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.text

    @property
    def seconds_left(self) -> int:
        return max(0, round((self.ends_at - timezone.now()).total_seconds()))

    @property
    def time(self) -> str:
        """When it was posted, on the venue's clock."""
        return f"{self.event.local_time(self.created_at):%H:%M}"
