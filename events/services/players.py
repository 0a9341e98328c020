"""Registering players, dropping them and disqualifying them."""

from collections import Counter
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Player, Pod, RememberedPhone, Round, TomEntry
from events.models.event import new_secret
from events.models.player import NAME_KEYS
from events.permissions import May, require
from events.policy.games import RoundLimit
from events.queries.next_step import Progress, Step
from events.queries.swiss_input import matches_off_the_bracket, public_brackets_of
from events.queries.tables import current_match_of
from events.services import lists
from events.services.attendance import add_players, fill_places, note_presence, places_left, take_places
from events.services.locking import lock
from events.services.namesakes import could_be_same, number_namesakes, with_full_name
from events.services.pods import keeping_drawn_cuts
from events.services.regulars import follow_details, tell_apart
from events.services.results import set_forfeit
from events.services.tom_entries import add_entry, withdraw_entry
from events.services.versions import note_change, note_field, presence_of, subject_of
from events.signals import is_decided_by_penalty, player_returning
from events.spreadsheets.cells import SheetError, name_key, tidy_name
from events.spreadsheets.names import read_names
from foundation.accounts.models import User
from foundation.audit.log import record

MAX_PASTED_NAMES = 5000
DOUBLE_REGISTRATION = "double-registration"

_PERSONAL = ("name", "official_id", "birth_year")


@transaction.atomic
def register(
    actor: User | None,
    event: Event,
    list_text: str = "",
    secret: str = "",
    is_namesake: bool = False,
    check_in: bool = False,
    **details: Any,
) -> Player:
    """With no actor, players register themselves. Past the cap, they join the waiting list.

    A form brings the secret that it was drawn with, so that sending it twice registers one player.
    """
    if actor:
        require(actor, event, May.SEE_DESK)
    event = lock(event)
    if secret and (already := Player.objects.filter(secret=secret).first()):
        if already.event_id != event.id:
            raise ValidationError(_("This form was made for another event. Reload it and try again."))
        return already
    if not actor and not event.takes_registrations():
        raise ValidationError(_("Registration has closed. Ask the staff to add you."))
    player = Player(event=event, has_own_page=not actor, **details, **({"secret": secret} if secret else {}))
    _clean(player)
    # The public is not told, or the form would confirm a guess at a child's full name. The desk is.
    same_name = with_full_name(event, player.name) if actor and not is_namesake else ()
    alike = [other for other in same_name if could_be_same(player, other)]
    if actor and len(alike) == 1 and alike[0].is_expected:
        given = {field: value for field, value in details.items() if value and field != "name"}
        player = change_player(actor, alike[0], **given)
        take_places(event, [player])
    else:
        _refuse_taken_id(player)
        if alike:
            message = _("Someone of that name is already registered. Their page has their link.")
            raise ValidationError({"name": ValidationError(message, code=DOUBLE_REGISTRATION)})
        add_players(event, [player], by_staff=bool(actor))
        if actor and is_namesake:
            tell_apart(player, with_full_name(event, player.name))
    record_entry(actor, event, player=player.id)
    if check_in:
        note_presence(actor, player, True)
    if list_text:
        (lists.submit_list if player.decklist_id else lists.submit_first_list)(actor, player, list_text)
    return player


@transaction.atomic
def register_names(actor: User, event: Event, pasted: str) -> list[Player]:
    """A name on each line. All are added or none, and a name that is there already is not added twice.

    The name of someone who is expected enters them.
    """
    require(actor, event, May.SEE_DESK)
    event = lock(event)
    try:
        names = read_names(pasted)
    except SheetError as error:
        raise ValidationError(str(error)) from None
    if not names:
        raise ValidationError(_("Type a name on each line."))
    if len(names) > MAX_PASTED_NAMES:
        raise ValidationError(_("At most %d names can be pasted at once.") % MAX_PASTED_NAMES)
    expected = {name_key(each.name): each for each in event.players.filter(is_expected=True)}
    counts = Counter(name_key(name) for name in [*names, *event.players.values_list("name", flat=True)])
    counts.subtract(expected.keys())
    if repeated := list(dict.fromkeys(name for name in names if counts[name_key(name)] > 1)):
        message = _("Already on the list: %s. Remove the line, or add something to tell two people apart.")
        raise ValidationError(message % ", ".join(repeated[:10]))
    players = [expected.get(name_key(name)) or Player(event=event, name=name) for name in names]
    take_places(event, [player for player in players if player.id])
    add_players(event, [player for player in players if not player.id])
    record_entry(actor, event, players=[player.id for player in players])
    return players


@transaction.atomic
def change_player(actor: User, player: Player, **details: Any) -> Player:
    require(actor, player.event, May.SEE_DESK)
    lock(player.event)
    player = Player.objects.get(id=player.id)
    if player.erased_at:
        raise ValidationError(_("Their details have been erased, and cannot be changed."))
    before, public_name = {name: getattr(player, name) for name in details}, player.short_name
    for name, value in details.items():
        setattr(player, name, value)
    _clean(player)
    _refuse_taken_id(player)
    if player.short_name != public_name or player.name != before.get("name", player.name):
        number_namesakes(player.event, [player])
    changed = [name for name in details if getattr(player, name) != before[name]]
    with keeping_drawn_cuts(player.event, changed):
        player.save(update_fields=[*details, "division", "namesake", "shares_full_name", *NAME_KEYS])
    follow_details(player, changed)
    for name in changed:
        note_field(actor, player.event, player, name, is_private=name in _PERSONAL)
    record(actor, "player.changed", player.event.scope, player=player.id, before=before)
    return player


@transaction.atomic
def replace_link(actor: User, player: Player) -> None:
    """For a link that someone else may have. The old one stops working, and their phones are forgotten."""
    require(actor, player.event, May.SEE_DESK)
    lock(player.event)
    player.secret, player.has_own_page = new_secret(), False
    player.save(update_fields=["secret", "has_own_page"])
    RememberedPhone.objects.filter(regular__players=player).delete()  # any of them could fetch the new link
    note_change(actor, player.event, subject_of(player, "link"), _("replaced their link"))
    record(actor, "player.link-replaced", player.event.scope, player=player.id)


@transaction.atomic
def set_dropped(actor: User | None, player: Player, dropped: bool, as_of: datetime | None = None) -> None:
    """A dropped player is not paired again. A match already paired still needs its result.

    With no actor, the player drops themself. Whoever comes back takes a loss for each round that they missed.
    `as_of` dates a drop that is entered late, as a correction.
    """
    if actor:
        require(actor, player.event, May.SEE_DESK)
    event = lock(player.event)
    if not actor and not (dropped and event.players_may_drop):
        raise ValidationError(_("Ask the staff to do that."))
    player.refresh_from_db()
    if dropped == bool(player.dropped_at):
        return
    if player.disqualified_at:
        raise ValidationError(_("A disqualified player returns only if the disqualification is undone."))
    if dropped and not as_of and has_finished(player):
        raise ValidationError(_("There is no match left to drop from, and the places are final."))
    if not dropped:
        player_returning.send(Player, player=player, is_reinstated=False)
    if not dropped and not player.is_expected and not event.has_begun():
        player.is_waiting = places_left(event) == 0  # someone may have taken their place
    player.dropped_at = (as_of or timezone.now()) if dropped else None
    player.save(update_fields=["dropped_at", "is_waiting"])
    _refuse_late_return(player)
    fill_places(actor, event)
    if event.is_mirror:
        (add_entry if dropped else withdraw_entry)(TomEntry.Kind.DROP, player)
    note_change(actor, event, presence_of(player), "dropped them" if dropped else "brought them back")
    record(actor, "player.dropped" if dropped else "player.returned", event.scope, player=player.id)


@transaction.atomic
def disqualify(actor: User, player: Player, reason: str) -> None:
    """They lose any match in progress, are not paired again and have no place. Earlier results stand."""
    event = _locked_for_head_judge(actor, player, reason)
    if player.disqualified_at:
        return
    player.disqualified_at = timezone.now()
    player.dropped_at = player.dropped_at or player.disqualified_at
    player.save(update_fields=["disqualified_at", "dropped_at"])
    if event.is_mirror:
        add_entry(TomEntry.Kind.DISQUALIFICATION, player)
    match = current_match_of(player)
    if match and match.second_id and not match.outcome:
        set_forfeit(actor, match, player, True, _("Disqualified"))
    note_change(actor, event, presence_of(player), _("disqualified them"))
    record(actor, "player.disqualified", event.scope, player=player.id, reason=reason)


@transaction.atomic
def undo_disqualification(actor: User, player: Player, reason: str) -> None:
    """A match that it cost them is opened again, if its round is still the current one."""
    event = _locked_for_head_judge(actor, player, reason)
    since = player.disqualified_at
    if not since:
        return
    player_returning.send(Player, player=player, is_reinstated=True)
    match = current_match_of(player)
    if (
        match
        and not is_decided_by_penalty(match, player)
        and (
            match.results.filter(is_imposed=True, created_at__gte=since).exists()
            or player.tom_entries.filter(match=match, created_at__gte=since).exists()
        )
    ):
        set_forfeit(actor, match, player, False, reason)
    withdraw_entry(TomEntry.Kind.DISQUALIFICATION, player)
    player.disqualified_at, player.dropped_at = (
        None,
        None if player.dropped_at == since else player.dropped_at,
    )
    player.save(update_fields=["disqualified_at", "dropped_at"])
    _refuse_late_return(player)
    note_change(actor, event, presence_of(player), _("reinstated them"))
    record(actor, "player.reinstated", event.scope, player=player.id, reason=reason)


def has_finished(player: Player) -> bool:
    """Dropping now could only move a place that has been won."""
    pod = Pod.objects.filter(players=player.id).first()
    return bool(pod and (Progress(pod).step is Step.DONE or is_champion(player)))


def is_champion(player: Player) -> bool:
    brackets = public_brackets_of(player.pod) if player.pod else []
    return any(each.bracket.champion == str(player.id) for each in brackets)


def late_entry_objection(event: Event) -> RoundLimit | None:
    """The limit that adding a player now would pass. Staff may go ahead, and that is recorded."""
    limit = event.profile.late_entry_limit
    if limit and event.rounds.filter(number__gte=limit.rounds, state=Round.State.FINISHED).exists():
        return limit
    return None


def _refuse_late_return(player: Player) -> None:
    """Call it once the return is saved. Otherwise the cut would ask for a second semi-final or final."""
    if player.dropped_at or not player.pod or not player.event.is_paired_here:
        return
    is_seeded = any(player.id in cut.seeds for cut in player.pod.cuts.all())
    if is_seeded and matches_off_the_bracket(player.pod):
        raise ValidationError(_("The bracket has gone on without them. Undo its later rounds first."))


def record_entry(actor: User | None, event: Event, **who: object) -> None:
    limit = late_entry_objection(event)
    record(actor, "player.registered", event.scope, **who, **({"overrides": limit.source} if limit else {}))


def _locked_for_head_judge(actor: User, player: Player, reason: str) -> Event:
    require(actor, player.event, May.OVERRULE)
    if not reason.strip():
        raise ValidationError({"reason": _("Give a reason.")})
    event = lock(player.event)
    player.refresh_from_db()
    return event


def _clean(player: Player) -> None:
    player.name, player.official_id = tidy_name(player.name), tidy_name(player.official_id)
    player.clean_fields(exclude=["event"])
    player.division = player.division_by_age()


def _refuse_taken_id(player: Player) -> None:
    others = Player.objects.exclude(id=player.id) if player.id else Player.objects.all()
    if player.official_id and others.filter(event=player.event, official_id=player.official_id).exists():
        message = _("That ID is already registered. If it is yours, staff can show you your link again.")
        raise ValidationError({"official_id": message})
