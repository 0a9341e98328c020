"""Erasing who a person was, at every event. Their rows and results stay, so nobody's place changes.

This is the one service that overwrites history.
"""

from collections.abc import Collection, Mapping

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from events.models import Event, Player, Regular, Store, TomFile
from events.models.event import new_secret
from events.permissions import May, require, require_in_store, role_of
from events.policy.names import ERASED
from events.services import claims
from events.services.deletion import delete_list, forget_in_audit
from events.services.erased import ERASURE, digests_of
from events.services.namesakes import number_namesakes
from events.services.players import has_finished, set_dropped
from events.services.rosters import discard_uploads
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.privacy.holdings import jobs_of, tables_of
from judge.privacy.passages import Passage
from judge.privacy.people import Person, absent_regulars

player_erased = Signal()
"""Once for each request, however many people and events it reaches."""

MOST_AT_ONCE = 50


@transaction.atomic
def erase_player(actor: User, player: Player, wordings: Mapping[str, str] | None = None) -> Player:
    """Here and at every other event of the store.

    `wordings` has the text to store for every passage that may name them, by the passage's id.
    """
    require(actor, player.event, May.ORGANISE)
    if not (person := Person.behind(player, for_update=True)).is_erased:
        _erase(actor, person, wordings or {})
        _afterwards()
    return Player.objects.get(id=player.id)


@transaction.atomic
def erase_regular(actor: User, regular: Regular, wordings: Mapping[str, str] | None = None) -> None:
    require_in_store(actor, regular.store, May.ORGANISE)
    if not (person := Person.of(regular, for_update=True)).is_erased:
        _erase(actor, person, wordings or {})
        _afterwards()


@transaction.atomic
def erase_absent(actor: User, store: Store, ids: Collection[int]) -> list[Regular]:
    """Gives back those whom it left: they have come since, or some passage may name them."""
    require_in_store(actor, store, May.ORGANISE)
    if not 1 <= len(ids) <= MOST_AT_ONCE:
        raise ValidationError({"regulars": _("Choose from 1 to %d people.") % MOST_AT_ONCE})
    chosen = list(store.regulars.filter(id__in=ids, erased_at=None).order_by("id"))
    still_absent = set(absent_regulars(store).filter(id__in=ids))
    left = []
    for regular in chosen:
        person = Person.of(regular, for_update=True)
        if regular not in still_absent or person.records().passages():
            left.append(regular)
        else:
            _erase(actor, person, {})
    if len(left) < len(chosen):
        _afterwards()
    return left


def passages_naming(actor: User, who: Player | Regular) -> list[Passage]:
    person = Person.behind(who) if isinstance(who, Player) else Person.of(who)
    person.require_organiser(actor)
    return [] if person.is_erased else person.records().passages()


def obstacle(actor: User, person: Person) -> str:
    """Why they cannot be erased yet, if there is a reason."""
    if (asked := person.asked_through) and not asked.is_expected and asked in person.still_entered:
        return _("They are still in the event. Drop them first, or wait until it is over.")
    for entry in person.still_entered:
        if entry.seats.filter(match__outcome="", round__undone_at=None).exists():
            return _("They have a match to finish in %s. Try again after it.") % entry.event
        if role_of(actor, entry.event) is None:
            return _("They are still in %s. Ask its staff to drop them first.") % entry.event
    return held_by_a_job(*person.events)


def held_by_a_job(*events: Event) -> str:
    if busy := next((job for job in jobs_of(*events) if not (job.is_over or job.is_silent)), None):
        return _("“%s” has not finished, and may hold players' details. Try again after it.") % busy
    return ""


def discard_files(*events: Event) -> None:
    """Printouts and exports can be made again, and uploads have been read."""
    for event in events:
        discard_uploads(event)
    for job in jobs_of(*events):
        for name in filter(None, [job.file.name, job.arguments.get("stored")]):
            default_storage.delete(name)
        if job.is_over:
            job.delete()


def _erase(actor: User, person: Person, wordings: Mapping[str, str]) -> None:
    person.require_organiser(actor)
    if reason := obstacle(actor, person):
        raise ValidationError(reason)
    records = person.records()
    records.rewrite(_reviewed(records.passages(), wordings))
    for entry in person.still_entered:
        if not has_finished(entry):
            set_dropped(actor, entry, True)
    entries, tables = person.entries, tables_of(*person.events)
    tables["penalties"].filter(player__in=entries).update(note="", deviation="")
    tables["penalty-steps"].filter(penalty__player__in=entries).update(note="")
    tables["call-records"].filter(penalties__player__in=entries).update(question="")
    tables["appeal-steps"].filter(record__penalties__player__in=entries).update(note="")
    tables["deck-checks"].filter(player__in=entries).update(note="", problems=[], list_check=None)
    TomFile.objects.filter(event__in=person.events).delete()
    for entry in entries:
        digests = digests_of(entry, records.official_ids)
        forget_in_audit(entry)
        claims.forget(entry)
        _erase_details(entry)
        record(actor, ERASURE, entry.event.scope, player=entry.id, digests=digests)
    if person.regular:
        _forget(actor, person.regular)
    discard_files(*person.events)


def _forget(actor: User, regular: Regular) -> None:
    """The row stays, so that their nights still add up to one line of a season's table."""
    regular.phones.all().delete()
    regular.differs_from.clear()
    regular.name, regular.name_key, regular.birth_year, regular.erased_at = ERASED, "", None, timezone.now()
    regular.save()
    record(actor, "regular.erased", regular.store.scope, regular=regular.id)


def _afterwards() -> None:
    player_erased.send(Player)
    transaction.on_commit(_empty_write_ahead_log, robust=True)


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


def _erase_details(player: Player) -> None:
    """The list goes too: its text often starts with the player's name, ID and date of birth."""
    decklist_id = player.decklist_id
    player.name, player.official_id, player.birth_year = ERASED, "", None
    player.fixed_table = None  # type: ignore[assignment]  # it can tell of a disability
    player.secret, player.decklist, player.erased_at = new_secret(), None, timezone.now()
    number_namesakes(player.event, [player])
    player.save()
    delete_list(decklist_id)


def _empty_write_ahead_log() -> None:
    """SQLite's log would keep the old pages until they happened to be written over."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
