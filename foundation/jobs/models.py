import uuid
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

HEARTBEAT = timedelta(seconds=5)
PRESUMED_DEAD_AFTER = timedelta(seconds=45)
OVERDUE_AFTER = timedelta(seconds=15)
GENERATED_FOLDER = "jobs"


class Queue(models.TextChoices):
    DEFAULT = "default"
    PRINTING = "printing"


class Job(models.Model):
    """A piece of long work: what to run, and how far it has got."""

    class State(models.TextChoices):
        QUEUED = "queued", _("Waiting")
        RUNNING = "running", _("Working")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    title = models.CharField(max_length=200)
    task = models.CharField(max_length=200)
    queue = models.CharField(max_length=20, choices=Queue)
    arguments = models.JSONField(default=dict)
    started_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    back_url = models.CharField(max_length=300, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    attempt = models.PositiveIntegerField(default=0)
    """Counts the times a worker has taken it, so that one presumed dead cannot overwrite its successor."""
    heartbeat_at = models.DateTimeField(default=timezone.now)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    message = models.TextField(blank=True)
    next_url = models.CharField(max_length=300, blank=True)
    file = models.FileField(upload_to=f"{GENERATED_FOLDER}/%Y-%m-%d", blank=True, max_length=300)

    class Meta:
        indexes = [models.Index(fields=["queue", "state", "created_at"])]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("jobs:job", args=[self.id])

    @property
    def is_over(self) -> bool:
        return self.state in (self.State.DONE, self.State.FAILED)

    @property
    def has_file(self) -> bool:
        """Old files are cleared away."""
        return bool(self.file.name and self.file.storage.exists(self.file.name))

    @property
    def can_run_again(self) -> bool:
        return self.state == self.State.FAILED or (bool(self.file) and not self.has_file)

    @property
    def is_silent(self) -> bool:
        return not self.is_over and timezone.now() - self.heartbeat_at > PRESUMED_DEAD_AFTER
