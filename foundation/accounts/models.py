from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A member of staff. Players have no account."""

    can_create_events = models.BooleanField(default=False)
    manages_site = models.BooleanField(default=False, help_text="May change the card catalogue.")
