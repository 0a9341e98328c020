"""Erasing who a player was. Their row, division and results stay, so nobody's place changes.

This is the one service that overwrites history.
"""

from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from events.models import Event, Player
from events.models.event import new_secret
from events.permissions import May, require
from events.policy.names import ERASED
from events.queries.next_step import is_over
from events.services.deletion import delete_list, forget_in_audit
from events.services.erased import ERASURE, digests_of
from events.services.locking import lock
from events.services.namesakes import number_namesakes
from events.services.rosters import discard_uploads
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.privacy.holdings import jobs_of, tables_of
from judge.privacy.passages import Passage, Records, ever_known_as

player_erased = Signal()


@transaction.atomic
def erase_player(actor: User, player: Player, wordings: Mapping[str, str] | None = None) -> Player:
    """`wordings` has the text to store for every passage that may name them, by the passage's id."""
    require(actor, player.event, May.ORGANISE)
    event = lock(player.event)
    player = event.players.get(id=player.id)
    if player.erased_at:
        return player
    if reason := obstacle(player):
        raise ValidationError(reason)
    records, tables = Records(player), tables_of(event)
    digests = digests_of(player, ever_known_as(player, "official_id"))

    records.rewrite(_reviewed(records.passages(), wordings or {}))
    tables["penalties"].filter(player=player).update(note="", deviation="")
    tables["penalty-steps"].filter(penalty__player=player).update(note="")
    tables["call-records"].filter(penalties__player=player).update(question="")
    tables["appeal-steps"].filter(record__penalties__player=player).update(note="")
    player.deck_checks.update(note="", problems=[], list_check=None)
    forget_in_audit(player)
    _erase_details(event, player)
    discard_files(event)
    event.tom_files.all().delete()
    record(actor, ERASURE, event.scope, player=player.id, digests=digests)
    player_erased.send(Player, player=player)
    transaction.on_commit(_empty_write_ahead_log, robust=True)
    return player


def passages_naming(actor: User, player: Player) -> list[Passage]:
    require(actor, player.event, May.ORGANISE)
    return [] if player.erased_at else Records(player).passages()


def obstacle(player: Player) -> str:
    """Why they cannot be erased yet, if there is a reason."""
    event = player.event
    if not player.dropped_at and Event.objects.not_over().filter(id=event.id).exists() and not is_over(event):
        return _("They are still in the event. Drop them first, or wait until it is over.")
    return held_by_a_job(event)


def held_by_a_job(event: Event) -> str:
    if busy := next((job for job in jobs_of(event) if not (job.is_over or job.is_silent)), None):
        return _("“%s” has not finished, and may hold players' details. Try again after it.") % busy
    return ""


def discard_files(event: Event) -> None:
    """Printouts and exports can be made again, and uploads have been read."""
    discard_uploads(event)
    for job in jobs_of(event):
        for name in filter(None, [job.file.name, job.arguments.get("stored")]):
            default_storage.delete(name)
        if job.is_over:
            job.delete()


def _reviewed(passages: list[Passage], wordings: Mapping[str, str]) -> dict[str, str]:
    if unseen := [each for each in passages if each.id not in wordings]:
        message = ngettext(
            "Nothing was erased: %d passage that may name them has not been reviewed.",
            "Nothing was erased: %d passages that may name them have not been reviewed.",
            len(unseen),
        )
        raise ValidationError({"passages": message % len(unseen)})
    # A new line in a dispute's remark would be played as an action.
    return {
        each.text: wordings[each.id] if "\n" in each.text else " ".join(wordings[each.id].splitlines())
        for each in passages
    }


def _erase_details(event: Event, player: Player) -> None:
    """The list goes too: its text often starts with the player's name, ID and date of birth."""
    decklist_id = player.decklist_id
    player.name, player.official_id, player.birth_year = ERASED, "", None
    player.fixed_table = None  # type: ignore[assignment]  # it can tell of a disability
    player.secret, player.decklist, player.erased_at = new_secret(), None, timezone.now()
    number_namesakes(event, [player])
    player.save()
    delete_list(decklist_id)


def _empty_write_ahead_log() -> None:
    """SQLite's log would keep the old pages until they happened to be written over."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
