"""The few effects that run against the direction of imports."""

from typing import Any

from django.dispatch import receiver

from cards.live import catalogue_changed
from events.services.lists import start_recheck


@receiver(catalogue_changed)
def recheck_lists(**kwargs: Any) -> None:
    start_recheck()
