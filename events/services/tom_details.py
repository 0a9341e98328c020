"""Who organises an event, and where: TOM's file names both."""

from functools import cache
from importlib.resources import files

from django.db import transaction

from events.models import Event, Role
from events.permissions import May, require
from events.services.locking import lock
from foundation.accounts.models import User
from foundation.audit.log import record

DETAILS = ("organiser_id", "organiser_name", "city", "country")

# Where the time zone database has a name of its own.
_COUNTRIES = {"GB": "United Kingdom", "KR": "South Korea"}


def details_of(event: Event) -> dict[str, str]:
    """The event's own, or else those that its organiser gave last time."""
    role = event.staff.filter(role=Role.ORGANISER).select_related("user").order_by("id").first()
    organiser = role.user if role else None
    theirs = Event.objects.filter(staff__user=organiser, staff__role=Role.ORGANISER).exclude(organiser_id="")
    source = event if event.organiser_id else theirs.order_by("id").last() or event
    details = {name: getattr(event, name) or getattr(source, name) for name in DETAILS}
    if organiser and not details["organiser_name"]:
        details["organiser_name"] = organiser.get_full_name() or organiser.username
    details["country"] = details["country"] or _country_of(event.time_zone)
    return details


@transaction.atomic
def set_details(actor: User, event: Event, **details: str) -> None:
    require(actor, event, May.ORGANISE)
    Event.objects.filter(id=lock(event).id).update(**details)
    record(actor, "tom.details-set", event.scope)
    event.refresh_from_db(fields=DETAILS)


@cache
def _country_of(time_zone: str) -> str:
    def table(name: str) -> list[list[str]]:
        lines = files("tzdata").joinpath("zoneinfo", name).read_text("utf-8").splitlines()
        return [line.split("\t") for line in lines if not line.startswith("#")]

    names = {row[0]: row[1] for row in table("iso3166.tab")} | _COUNTRIES
    return next((names[row[0]] for row in table("zone.tab") if row[2] == time_zone), "")
