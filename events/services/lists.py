"""Players' lists: who may hand one in and when, and checking them again."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from cards.importing.records import Records
from cards.services import add_card_by_hand
from decklists import services as decklists
from decklists.models import Decklist, ListCheck
from events.live.news import announce
from events.models import Event, Player
from events.permissions import May, require
from events.services.locking import lock_by_id
from events.services.versions import StaleWriteError
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

RECHECK_LISTS = JobTask("events.recheck_lists", Queue.DEFAULT)

_RECHECK_BATCH = 100


@transaction.atomic
def submit_list(
    actor: User | None, player: Player, text: str | None, reason: str = "", seen_version: int | None = None
) -> ListCheck:
    """With no actor, the player hands it in. With no text, it is on paper.

    `seen_version` is the number of the list that this one replaces, or 0 for none.
    """
    decklist = _locked_list(player)
    event = Event.objects.get(id=player.event_id)
    if actor:
        require(actor, event, May.SEE_DESK)
    return _submit(actor, event, player, decklist, text, reason, seen_version)


def submit_first_list(actor: User | None, player: Player, text: str) -> ListCheck:
    """For a player who is being registered, so the caller has checked permission and holds the lock."""
    player.decklist = decklist = Decklist.objects.create()
    player.save(update_fields=["decklist"])
    return _submit(actor, player.event, player, decklist, text, "", None)


def _submit(
    actor: User | None,
    event: Event,
    player: Player,
    decklist: Decklist,
    text: str | None,
    reason: str,
    seen_version: int | None,
) -> ListCheck:
    if not event.takes_lists():
        if not actor:
            raise ValidationError(_("The list deadline has passed. Only a judge can change your list now."))
        if decklist.latest_check:
            require(actor, event, May.JUDGE)
            if not reason.strip():
                raise ValidationError({"reason": _("Give a reason for a change after the deadline.")})
    before = decklist.latest_check
    if before and seen_version not in (None, before.version.number) and text != before.version.text:
        message = _("Version %d was saved while this was open. Yours is below: save again to replace it.")
        raise StaleWriteError(message % before.version.number)
    check = decklists.add_version(decklist, decklists.current_checker(event.terms), text, actor, reason)
    if before is None or check.version != before.version:
        record(actor, "list.submitted", event.scope, player=player.id, version=check.version.number)
    return check


@transaction.atomic
def accept_finding(
    actor: User, player: Player, key: str, reason: str, seen_version: int | None = None
) -> ListCheck:
    require(actor, player.event, May.OVERRULE)
    if not reason.strip():
        raise ValidationError(_("Give a reason for accepting the finding."))
    checker = decklists.current_checker(player.event.terms)
    decklist = _locked_list(player)
    if (now := decklist.latest_check) and seen_version not in (None, now.version.number):
        message = _("Nothing was accepted: version %d of the list was saved while you were looking.")
        raise StaleWriteError(message % now.version.number)
    check = decklists.accept_finding(decklist, checker, key, actor, reason)
    record(actor, "list.finding-accepted", player.event.scope, player=player.id, finding=key, reason=reason)
    return check


@transaction.atomic
def add_missing_card(actor: User, event: Event, typed: Records) -> None:
    require(actor, event, May.OVERRULE)
    add_card_by_hand(actor, event.scope, typed)


def start_recheck(event: Event | None = None, actor: User | None = None) -> None:
    """Has the lists of this event checked again, or those of every event that is not over."""
    for each in [event] if event else Event.objects.not_over():
        if each.players.filter(decklist__isnull=False).exists():
            desk = reverse("events:desk", args=[each.code])
            start_job(RECHECK_LISTS, actor, _("Checking the lists again"), desk, event_id=each.id)


def recheck_lists(event_id: int, progress: Callable[[int, int], None]) -> int:
    """Says how many verdicts differ from those that the lists first had."""
    players = Player.objects.filter(event_id=event_id, decklist__latest_check__isnull=False)
    ids = list(players.values_list("decklist_id", flat=True))
    moved = 0
    for start in range(0, len(ids), _RECHECK_BATCH):
        with transaction.atomic():  # short, so that the desk is never kept waiting
            checker = decklists.current_checker(Event.objects.get(id=event_id).terms)
            batch = Decklist.objects.select_for_update().filter(id__in=ids[start : start + _RECHECK_BATCH])
            for decklist in batch.prefetch_related("latest_check__version"):
                moved += bool(decklists.check_again(decklist, checker).moved_from)
        progress(min(start + _RECHECK_BATCH, len(ids)), len(ids))
    announce(event_id)
    return moved


def _locked_list(player: Player) -> Decklist:
    lock_by_id(player.event_id)  # first, as everywhere, so that two writers cannot each wait for the other
    stored = Player.objects.select_for_update(no_key=True).get(id=player.id)
    if stored.decklist is None:
        stored.decklist = Decklist.objects.create()
        stored.save(update_fields=["decklist"])
    player.decklist = Decklist.objects.select_for_update(no_key=True).get(id=stored.decklist.id)
    return player.decklist
