from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models


class AuditEntry(models.Model):
    """Who did what, and when. Entries are only ever added."""

    at = models.DateTimeField(auto_now_add=True)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    """Empty for a player, who has no account, and for the site itself."""
    action = models.CharField(max_length=60)
    scope = models.CharField(max_length=60, blank=True)
    """What it belongs to, such as `event:12`."""
    detail = models.JSONField(default=dict, encoder=DjangoJSONEncoder)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["scope", "id"], name="newest_in_a_scope")]

    def __str__(self) -> str:
        return self.action
