"""Who is sitting where right now."""

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from events.models import Event, Match, Player, Round, Seat
from events.swiss.records import Outcome


def current_rounds(event: Event) -> list[Round]:
    """The latest published round of every pod."""
    published = event.rounds.exclude(state=Round.State.DRAFT).select_related("pod")
    latest = {round_.pod.number: round_ for round_ in published}
    return [latest[number] for number in sorted(latest)]


def current_matches(event: Event) -> QuerySet[Match]:
    """By table, byes last, with their rounds and players."""
    matches = Match.objects.filter(round__in=current_rounds(event)).exclude(outcome=Outcome.MISSED)
    return matches.select_related("round__event", "round__pod", "first", "second")


def match_at(event: Event, table: int) -> Match:
    """Pods that are paired in another program may each number their tables from 1."""
    found = list(current_matches(event).filter(table=table))
    if len(found) > 1:
        message = _("More than one pod has a table %d. Choose it on its round's page, or on the Floor.")
        raise ValidationError({"table": message % table})
    if not found:
        raise ValidationError({"table": _("The current round has no such table.")})
    return found[0]


def current_match_of(player: Player) -> Match | None:
    """It may be a bye, or already have its result."""
    return current_matches(player.event).filter(seats__player=player).first()


def seats_of(player: Player) -> list[Seat]:
    """Newest first, and never a draft's."""
    seats = player.seats.exclude(round__state=Round.State.DRAFT).order_by("-round__number")
    return list(
        seats.select_related("round__event", "round__pod", "match__first__event", "match__second__event")
    )
