"""Swapping two players in a draft."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from events.models import Match, Player, Round
from events.services.locking import locked_round
from events.services.pairing import add_seats
from events.services.results import OverrideNeededError
from events.services.versions import draft_of, note_change, version_of
from events.swiss import notes
from events.swiss.records import Outcome
from foundation.accounts.models import User
from foundation.audit.log import record


@transaction.atomic
def swap_players(actor: User, round_: Round, one: Player, other: Player, override: bool = False) -> None:
    """Each takes the other's seat. A rematch or a second bye needs `override`."""
    round_ = locked_round(actor, round_)
    if not round_.is_draft:
        raise ValidationError(_("Players can be swapped only in a draft. Undo the round first."))
    if round_.is_cut:
        raise ValidationError(_("The bracket decides who plays whom in the cut."))
    matches = list(round_.matches.filter(seats__player__in=[one, other]).distinct())
    if len(matches) != 2:
        raise ValidationError(_("Choose two players of this round who are not playing each other."))
    if any(match.outcome == Outcome.AWARDED_BYE for match in matches):
        raise ValidationError(_("An awarded bye cannot be swapped. Change it on the player's page."))

    swapped = {one.id: other.id, other.id: one.id}
    objections = []
    for match in matches:
        match.first_id = swapped.get(match.first_id, match.first_id)
        match.second_id = match.second_id and swapped.get(match.second_id, match.second_id)
        repeats = _repeats(match)
        objections += repeats
        match.note = " ".join([notes.BY_HAND, *repeats])
    if objections and not override:
        raise OverrideNeededError(" ".join(objections), round_.event.swiss.source)
    _keep_fixed_tables(matches)

    round_.seats.filter(match__in=matches).delete()
    round_.matches.filter(id__in=[match.id for match in matches]).update(table=None)
    note_change(actor, round_.event, draft_of(round_), _("swapped two players"))
    version = version_of(round_.event)
    for match in matches:
        match.version = version
        match.save()
    add_seats(matches)
    detail = {"round": round_.number, "players": list(swapped), "overrides": bool(objections)}
    record(actor, "round.swapped", round_.event.scope, **detail)


def _repeats(match: Match) -> list[str]:
    """These become the match's note, which its players read, so the names are the public ones."""
    earlier = Match.objects.filter(round__pod=match.round.pod).exclude(round=match.round)
    if match.second is None:
        had_bye = earlier.filter(first=match.first, outcome__in=[Outcome.BYE, Outcome.AWARDED_BYE]).exists()
        return [notes.HAD_A_BYE.format(name=match.first.public_name)] if had_bye else []
    have_met = earlier.filter(Q(first__in=match.player_ids) & Q(second__in=match.player_ids)).exists()
    names = {"first": match.first.public_name, "second": match.second.public_name}
    return [notes.HAVE_MET.format_map(names)] if have_met else []


def _keep_fixed_tables(matches: list[Match]) -> None:
    """The two matches trade tables if that leaves more players at their own."""
    wishes = [{player.fixed_table for player in (each.first, each.second) if player} for each in matches]
    one, other = matches
    if one.table and other.table:
        kept = (one.table in wishes[0]) + (other.table in wishes[1])
        if (other.table in wishes[0]) + (one.table in wishes[1]) > kept:
            one.table, other.table = other.table, one.table
    for match, tables in zip(matches, wishes, strict=True):
        for table in sorted(filter(None, tables - {match.table})) if match.table else []:
            match.note += " " + notes.FIXED_TABLE.format(number=table)
