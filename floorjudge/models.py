from datetime import timedelta

from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """What a form last recorded, kept so that the same form sent again is not recorded again."""

    KEPT_FOR = timedelta(days=1)

    form = models.CharField(primary_key=True, max_length=64)
    """A digest of the address and the form's token, or of an API caller's key."""
    contents = models.CharField(max_length=64)
    """A digest of what was sent."""
    at = models.DateTimeField(default=timezone.now, db_index=True)
    status = models.PositiveSmallIntegerField()
    location = models.TextField(blank=True)
    json = models.TextField(blank=True)
    """The answer to an API call. Pages are not kept."""

    def __str__(self) -> str:
        return self.form
