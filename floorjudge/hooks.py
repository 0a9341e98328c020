"""The few effects that run against the direction of imports."""

from typing import Any

from django.dispatch import receiver

from cards.live import catalogue_changed
from cards.services import other_content_found
from events.services.lists import start_recheck
from foundation.accounts.models import User
from judge.rulings.official.loading import NotADocumentError, load_document


@receiver(catalogue_changed)
def recheck_lists(**kwargs: Any) -> None:
    start_recheck()


@receiver(other_content_found)
def load_rules_document(actor: User | None, content: bytes, **kwargs: Any) -> str | None:
    try:
        return load_document(actor, content)
    except NotADocumentError:
        return None
