"""Erasing who a player was. Their row, division and results stay, so nobody's place changes.

This is the one service that overwrites history.
"""

from collections.abc import Callable, Collection
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from decklists.models import Decklist, ListCheck
from events.models import Event, Match, Player, TomWatch
from events.models.event import new_secret
from events.permissions import May, require
from events.progress import is_over
from events.services.locking import lock
from events.services.namesakes import number_namesakes
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.privacy.holdings import jobs_of, tables_of
from judge.privacy.mentions import ERASED, Mentions

player_erased = Signal()

# Each table's typed text, and its way to the match that it is about.
_TYPED = {
    "list-versions": (["reason"], None),
    "accepted-findings": (["reason"], None),
    "matches": (["note"], "id"),
    "results": (["reason"], "match"),
    "extensions": (["reason"], "match"),
    "deck-checks": (["note", "problems"], "match"),
    "penalties": (["note", "deviation", "judges_present"], "match"),
    "penalty-steps": (["note"], "penalty__match"),
    "calls": (["note", "ruling"], "match"),
    "event-rulings": (["title", "text"], None),
    "disputes": (["title"], "match"),
    "dispute-versions": (["summary"], "dispute__match"),
    "dispute-rulings": (["decision", "frozen"], "dispute__match"),
}
_DISPUTE_TEXTS = {"disputes": (["text"], "match"), "dispute-versions": (["text"], "dispute__match")}


@transaction.atomic
def erase_player(actor: User, player: Player) -> Player:
    require(actor, player.event, May.ORGANISE)
    event = lock(player.event)
    player = event.players.get(id=player.id)
    if player.erased_at:
        return player
    _refuse_while_needed(event, player)
    tables = tables_of(event)
    mentions = _mentions_of(player, tables["audit"])
    matches = set(Match.with_undone.filter(Q(first=player) | Q(second=player)).values_list("id", flat=True))

    tables["penalties"].filter(player=player).update(note="", deviation="")
    tables["penalty-steps"].filter(penalty__player=player).update(note="")
    player.deck_checks.update(note="", problems=[], list_check=None)
    for name, (fields, to_match) in _TYPED.items():
        _rewrite(tables[name], fields, to_match, matches, mentions.erased)
    for name, (fields, to_match) in _DISPUTE_TEXTS.items():
        _rewrite(tables[name], fields, to_match, matches, mentions.erased_from_dispute)
    _erase_from_audit(tables["audit"], player, mentions, matches)
    _erase_details(event, player)
    _discard_files(event)
    record(actor, "player.erased", event.scope, player=player.id)
    player_erased.send(Player, player=player)
    transaction.on_commit(_empty_write_ahead_log, robust=True)
    return player


def _refuse_while_needed(event: Event, player: Player) -> None:
    is_under_way = Event.objects.not_over().filter(id=event.id).exists() and not is_over(event)
    if is_under_way and event.is_mirror and event.has_begun() and player.pod:
        raise ValidationError(
            _("TOM's next file would bring their details back. Erase them after the event.")
        )
    if is_under_way and not player.dropped_at:
        raise ValidationError(_("They are still in the event. Drop them first, or wait until it is over."))
    if busy := next((job for job in jobs_of(event) if not (job.is_over or job.is_silent)), None):
        raise ValidationError(
            _("“%s” has not finished, and may hold their details. Try again after it.") % busy
        )


def _mentions_of(player: Player, audit: QuerySet[Any]) -> Mentions:
    """By every name and ID that they have had here."""
    changes = audit.filter(action="player.changed", detail__player=player.id).values_list("detail", flat=True)
    known = [vars(player), *(change["before"] for change in changes)]
    return Mentions(
        *([each[field] for each in known if each.get(field)] for field in ("name", "official_id"))
    )


def _rewrite(
    table: QuerySet[Any],
    fields: list[str],
    to_match: str | None,
    matches: Collection[int],
    erased: Callable[..., Any],
) -> None:
    for id_, match, *values in table.values_list("pk", to_match or "pk", *fields):
        at_table = to_match is not None and match in matches
        after = {field: erased(value, at_table=at_table) for field, value in zip(fields, values, strict=True)}
        if list(after.values()) != values:
            table.filter(pk=id_).update(**{field: _fitted(table, field, after[field]) for field in fields})


def _fitted(table: QuerySet[Any], field: str, value: Any) -> Any:
    """The mark may be longer than the name that it stands for."""
    return value[: table.model._meta.get_field(field).max_length] if isinstance(value, str) else value


def _erase_from_audit(audit: QuerySet[Any], player: Player, mentions: Mentions, matches: set[int]) -> None:
    tables = set(Match.with_undone.filter(id__in=matches).values_list("round__number", "table"))
    for id_, detail in audit.values_list("id", "detail"):
        if detail.get("player") == player.id:
            after = {key: each for key, each in detail.items() if key not in ("before", "reason", "finding")}
        else:
            at_table = detail.get("match") in matches or (detail.get("round"), detail.get("table")) in tables
            after = mentions.erased(detail, at_table=at_table)
        if after != detail:
            audit.filter(id=id_).update(detail=after)


def _erase_details(event: Event, player: Player) -> None:
    """The list goes too: its text often starts with the player's name, ID and date of birth."""
    decklist = player.decklist
    player.name, player.official_id, player.birth_year = ERASED, "", None
    player.fixed_table = None  # type: ignore[assignment]  # it can tell of a disability
    player.secret, player.decklist, player.erased_at = new_secret(), None, timezone.now()
    number_namesakes(event, [player])
    player.save()
    if decklist:
        Decklist.objects.filter(id=decklist.id).update(latest_check=None)
        ListCheck.objects.filter(version__decklist=decklist).delete()
        decklist.acceptances.all().delete()
        decklist.versions.all().delete()
        decklist.delete()


def _discard_files(event: Event) -> None:
    """Printouts and exports can be made again, and uploads have been read."""
    for job in jobs_of(event):
        for name in filter(None, [job.file.name, job.arguments.get("stored")]):
            default_storage.delete(name)
        if job.is_over:
            job.delete()
    event.tom_files.all().delete()
    TomWatch.objects.filter(event=event).delete()


def _empty_write_ahead_log() -> None:
    """SQLite's log would keep the old pages until they happened to be written over."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
