"""Short ways to run a league."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from events.models import Event
from events.services import players
from events.services.repeating import repeat_event
from tests.builders import make_event

WEEK = timedelta(days=7)


def tonight(organiser, *names, **fields):
    event = make_event(organiser, **{"date": timezone.localdate(), "time_zone": "UTC", **fields})
    if names:
        players.register_names(organiser, event, "\n".join(names))
    return event


def a_week_later(organiser, event):
    """Tonight's repeat of an event that is moved back a week."""
    Event.objects.filter(id=event.id).update(date=timezone.localdate() - WEEK)
    return repeat_event(organiser, event, timezone.localdate())


def phone_of(event, *names, phone=None, **fields):
    """A phone on which they have registered, by the counter's link."""
    phone = phone or Client()
    for name in names:
        form = {"name": name, "is_own_device": "on", "is_new": "", **fields}
        assert phone.post(f"/e/{event.code}/?counter={event.store.code}", form).status_code == 302
    return phone


def counter(phone, event, **options):
    return phone.get(f"/s/{event.store.code}/", **options).text


def come(phone, event, regular_id, **fields):
    form = {"regular": regular_id, "counter": event.store.code, **fields}
    return phone.post(f"/e/{event.code}/come/", form, follow=True).text


def names(players):
    return sorted(each.name for each in players)
