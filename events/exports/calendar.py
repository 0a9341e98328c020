"""An event as a calendar file."""

import re
from datetime import UTC, datetime

import icalendar
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event
from events.services.versions import version_of

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")  # RFC 5545 allows only a tab and an escaped new line


def as_calendar(event: Event, address: str) -> bytes:
    """With no start time it fills the day. It has no end, since nobody has said when that is."""
    paragraphs = [
        event.game_and_format,
        event.description,
        event.entry_fee and _("Entry fee: %(fee)s") % {"fee": event.entry_fee},
        event.prizes and _("Prizes: %(prizes)s") % {"prizes": event.prizes},
        address,
    ]
    texts = {
        "summary": event.name,
        "location": event.venue,
        "description": "\n\n".join(filter(None, paragraphs)),
    }
    entry = icalendar.Event()
    entry.add("uid", f"{event.code}@floorjudge")
    entry.add("sequence", version_of(event))  # so that a newer file replaces the entry
    entry.add("dtstamp", timezone.now())
    if event.start_time is None:
        entry.add("dtstart", event.date)
    else:
        entry.add("dtstart", datetime.combine(event.date, event.start_time, event.zone).astimezone(UTC))
    entry.add("url", address)
    for name, text in texts.items():
        if text:
            entry.add(name, _CONTROL.sub(" ", text.replace("\r\n", "\n")))
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Floorjudge//EN")
    calendar.add("version", "2.0")
    calendar.add_component(entry)
    return bytes(calendar.to_ical())
