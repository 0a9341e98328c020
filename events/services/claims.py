"""A phone asks for a player's page, and the desk answers. `phone` is a digest of a secret that it holds."""

import contextlib
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Claim, ClaimCode, Event, Player
from events.models.claim import link_digest
from events.permissions import May, require
from events.queries.claims import as_requests, new_details, would_show_name
from events.queries.counter import is_tonight
from events.services import attendance, lists, players
from events.services.locking import lock
from events.services.numbers import number_to_show
from events.spreadsheets.cells import tidy_name
from foundation.accounts.models import User
from foundation.audit.log import record

MOST_WAITING = 50
WAITS_FOR = timedelta(minutes=30)
TYPED_KEPT_FOR = timedelta(days=14)
"""Someone who registered from home asks again at the venue, and need not type their list again."""
ANSWER_KEPT_FOR = timedelta(hours=12)
SECOND_TRY_FOR = timedelta(minutes=5)
"""For a phone that missed the answer. Any longer, and the next person at a shared tablet could use it."""


@transaction.atomic
def ask(player: Player, phone: str, typed: Mapping[str, Any] | None = None) -> Claim:
    """A phone has one request, so this replaces its last. `typed` is from the registration form."""
    event, now = lock(player.event), timezone.now()
    event.claims.filter(Q(expires_at__lte=now, typed={}) | Q(expires_at__lte=now - TYPED_KEPT_FOR)).delete()
    details = {key: value for key, value in (typed or {}).items() if value}
    if "official_id" in details:
        details["official_id"] = tidy_name(details["official_id"])
    if earlier := event.claims.filter(phone=phone, player=player).first():
        details = details or earlier.typed
        if earlier.state == Claim.State.WAITING and earlier.leads_to(player) and details == earlier.typed:
            return earlier
    event.claims.filter(phone=phone).delete()
    numbers = list(event.claims.waiting().values_list("number", flat=True))
    if len(numbers) >= MOST_WAITING:
        raise ValidationError(
            _("The desk has too many requests. Try again soon, or ask there for your code.")
        )
    claim = event.claims.create(
        player=player,
        phone=phone,
        link=link_digest(player),
        number=number_to_show(numbers),
        typed=details,
        expires_at=now + WAITS_FOR,
    )
    record(None, "claim.asked", event.scope, claim=claim.id)
    return claim


@transaction.atomic
def approve(actor: User, event: Event, claim_id: int, player_id: int, *, is_adult: bool = False) -> Player:
    """The desk has seen this player holding the phone that shows the claim's number.

    A typed year that would make their full name public is stored only if the desk says `is_adult`.
    """
    require(actor, event, May.SEE_DESK)
    claim = _still_waiting(event := lock(event), claim_id)
    candidates = as_requests(event, [claim])[0].candidates
    player = next((each for each in candidates if each.id == player_id), None)
    if player is None:
        raise ValidationError(_("Request %d is for someone of another name.") % claim.number)
    if candidates == [player]:
        _refuse(event.claims.waiting().filter(player=player).exclude(id=claim.id))
    claim.player, claim.link, claim.state = player, link_digest(player), Claim.State.APPROVED
    _store_details(actor, claim, is_adult=is_adult)
    claim.typed, claim.expires_at = _store_list(player, claim.typed), timezone.now() + ANSWER_KEPT_FOR
    claim.save()
    event.players.filter(id=player.id).update(has_own_page=True)
    # The desk has just seen them.
    if player.is_expected or (event.uses_check_in and is_tonight(event) and not player.dropped_at):
        attendance.set_checked_in(actor, player, True)
    record(actor, "claim.approved", event.scope, claim=claim.id, player=player.id)
    return player


@transaction.atomic
def refuse(actor: User, event: Event, claim_ids: list[int]) -> None:
    require(actor, event, May.SEE_DESK)
    if count := _refuse(lock(event).claims.waiting().filter(id__in=claim_ids)):
        record(actor, "claim.refused", event.scope, count=count)


@transaction.atomic
def collect(event: Event, phone: str) -> Player:
    """The player whose page this phone has been given."""
    claim = lock(event).claims.filter(phone=phone, state=Claim.State.APPROVED).first()
    if claim is None or not claim.leads_to(claim.player):
        raise ValidationError(_("That request has lapsed."))
    claim.typed, claim.expires_at = {}, min(claim.expires_at, timezone.now() + SECOND_TRY_FOR)
    claim.save()
    return claim.player


def forget(player: Player) -> None:
    """For an erasure. What was typed under a namesake's request may be theirs too."""
    player.event.claims.filter(Q(player=player) | ~Q(typed={})).delete()
    ClaimCode.objects.filter(player=player).delete()


def _still_waiting(event: Event, claim_id: int) -> Claim:
    claim = event.claims.waiting().filter(id=claim_id).first()
    if claim is None:
        raise ValidationError(
            _("That request has been answered, changed or left too long. Nothing was done.")
        )
    return claim


def _refuse(claims: QuerySet[Claim]) -> int:
    return claims.update(state=Claim.State.REFUSED, typed={})


def _store_details(actor: User, claim: Claim, *, is_adult: bool) -> None:
    details = new_details(claim, claim.player)
    if would_show_name(claim, claim.player) and not is_adult:
        del details["birth_year"]
    for name, value in details.items():
        with contextlib.suppress(ValidationError):  # another has that ID now, or the cut is drawn
            players.change_player(actor, claim.player, **{name: value})


def _store_list(player: Player, typed: Mapping[str, Any]) -> dict[str, str]:
    """Gives back a list that can no longer be handed in, to be copied."""
    try:
        if typed.get("list_text"):
            lists.submit_list(None, player, typed["list_text"])
    except ValidationError:
        return {"list_text": typed["list_text"]}
    return {}
