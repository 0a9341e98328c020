"""The few effects that run against the direction of imports."""

from typing import Any

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import connection, connections, transaction
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate, post_save, pre_migrate, pre_save
from django.dispatch import receiver

from cards.catalogue.card import Card
from cards.live import catalogue_changed
from cards.services import cards_arrived, other_content_found
from events.live.news import announce_entry
from events.models import Event, Round
from events.services.deletion import deleting_event
from events.services.lists import start_recheck
from events.services.staff import staff_removed
from floorjudge.backups import automatic
from floorjudge.models import Receipt
from floorjudge.runtime import used_ids
from foundation.accounts.models import User
from foundation.audit.models import AuditEntry
from foundation.jobs.models import Queue
from judge.privacy.erasure import discard_files, held_by_a_job, player_erased
from judge.privacy.holdings import jobs_of
from judge.replay.new_cards import readiness
from judge.rulings.official.loading import NotADocumentError, load_document

_ids_before_migrating: dict[str, dict[str, int]] = {}


@receiver(catalogue_changed)
def recheck_lists(**kwargs: Any) -> None:
    start_recheck()


@receiver(post_save, sender=AuditEntry)
def tell_open_pages(instance: AuditEntry, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw:
        announce_entry(instance)


@receiver(cards_arrived)
def say_which_cards_play(game: str, printings: list[Card], **kwargs: Any) -> str:
    return readiness(game, printings)


@receiver(other_content_found)
def load_rules_document(actor: User | None, content: bytes, **kwargs: Any) -> str | None:
    try:
        return load_document(actor, content)
    except NotADocumentError:
        return None


@receiver(staff_removed)
def take_back_printouts(user: User, event: Event, **kwargs: Any) -> None:
    """A job's file opens for whoever started it."""
    jobs_of(event).filter(started_by=user, queue=Queue.PRINTING).update(started_by=None)


@receiver(player_erased)
def forget_kept_answers(**kwargs: Any) -> None:
    """A receipt does not say whom its answer is about. It still stops a request from counting twice."""
    Receipt.objects.exclude(json="").update(json="{}")


@receiver(player_erased)
def replace_backups(**kwargs: Any) -> None:
    transaction.on_commit(automatic.after_erasure, robust=True)


@receiver(deleting_event)
def back_up_and_clear_files(event: Event, **kwargs: Any) -> None:
    if reason := held_by_a_job(event):
        raise ValidationError(reason)
    if event.players.exists():
        automatic.before_deleting()
    discard_files(event)


@receiver(pre_save, sender=Round)
def back_up_before_a_round(instance: Round, **kwargs: Any) -> None:
    """Whether it is paired here, pasted or read from TOM's file."""
    if instance.pk is None:
        automatic.before_round()


@receiver(pre_migrate, sender=apps.get_app_config("floorjudge"))
def back_up_before_migrating(plan: list[object], **kwargs: Any) -> None:
    if plan and "django_migrations" in connection.introspection.table_names():
        automatic.before_migrating()


@receiver(pre_migrate, sender=apps.get_app_config("floorjudge"))
def note_used_ids(plan: list[object], using: str, **kwargs: Any) -> None:
    _ids_before_migrating[using] = used_ids.last_ids(connections[using]) if plan else {}


@receiver(post_migrate, sender=apps.get_app_config("floorjudge"))
def keep_used_ids(using: str, **kwargs: Any) -> None:
    used_ids.count_on_from(connections[using], _ids_before_migrating.pop(using, {}))


@receiver(connection_created)
def overwrite_what_is_deleted(connection: Any, **kwargs: Any) -> None:
    """Or an erased player's details would stay in the free pages of SQLite's file."""
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA secure_delete=ON")
