"""Entering someone whom the store already knows: at the desk, or from their own phone."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Event, Player, Regular
from events.permissions import May, require, require_in_store
from events.queries.counter import is_tonight, may_enter, remembered_at
from events.queries.regulars import last_list, new_entries, regulars_of
from events.services import lists
from events.services.attendance import add_players, note_presence, take_places
from events.services.locking import lock
from events.services.players import record_entry
from foundation.accounts.models import User


@transaction.atomic
def add_regular(actor: User, event: Event, regular_id: int, *, check_in: bool = False) -> Player:
    """Only standing staff may, since a role at one event does not show who else comes to the store."""
    require(actor, event, May.SEE_DESK)
    require_in_store(actor, event.store, May.SEE_DESK)
    event = lock(event)
    regular = regulars_of(event.store).filter(id=regular_id).first()
    if regular is None:
        raise ValidationError({"regular": _("The store has no such regular. They may have been merged.")})
    player = _enter(actor, event, regular, event.players.filter(regular=regular).first())
    if check_in:
        note_presence(actor, player, True)
    return player


@transaction.atomic
def enter_by_phone(
    secrets: Sequence[str], event: Event, regular_id: int, *, check_in: bool, with_list: bool
) -> Player:
    """Doing it twice changes nothing. `with_list` hands in their last list, unless they have one here."""
    regular = next((each for each in remembered_at(event.store_id, secrets) if each.id == regular_id), None)
    if regular is None:
        raise ValidationError(_("This phone no longer remembers that player. Ask at the desk."))
    event = lock(event)
    player = event.players.filter(regular=regular).first()
    if player and player.checked_in_at and not with_list:
        return player
    if not may_enter(event, player) or (check_in and not is_tonight(event)):
        raise ValidationError(_("That cannot be done from here now. Ask at the desk."))
    player = _enter(None, event, regular, player)
    if not player.has_own_page:
        event.players.filter(id=player.id).update(has_own_page=True)
    if check_in:
        note_presence(None, player, True)
    if (
        with_list
        and not player.decklist_id
        and event.takes_lists()
        and (earlier := last_list(regular.id, event))
    ):
        lists.submit_first_list(None, player, earlier.text)
    return player


def _enter(actor: User | None, event: Event, regular: Regular, player: Player | None) -> Player:
    if player and not player.is_expected:
        return player
    if player:
        take_places(event, [player])
    else:
        (player,) = new_entries(event, [regular])
        if player.official_id and event.players.filter(official_id=player.official_id).exists():
            if actor:
                raise ValidationError(_("Someone with their ID is already on this roster."))
            raise ValidationError(_("Someone with your ID is already entered. Ask at the desk."))
        player.has_own_page = not actor
        add_players(event, [player])
    record_entry(actor, event, player=player.id)
    return player
