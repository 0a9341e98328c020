"""A store with 500 events and 5,000 regulars asks no more of the database than a new one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.authtoken.models import Token

from events.models import Event, Player, Regular, Staff
from tests.builders import sample_list
from tests.events.stores.nights import WEEK, a_week_later, phone_of, tonight


def add_history(event, organiser):
    store, same = event.store, {name: getattr(event, name) for name in ("game", "format", "level", "season")}
    events = Event.objects.bulk_create(
        Event(store=store, name="League", date=event.date - (n + 2) * WEEK / 7, time_zone="UTC", **same)
        for n in range(500)
    )
    Staff.objects.bulk_create(Staff(event=each, user=organiser, role="organiser") for each in events)
    regulars = Regular.objects.bulk_create(
        Regular(store=store, name=f"Ann Lee{n // 2}", name_key=f"ann lee{n // 2}") for n in range(5000)
    )
    entries = [(events[n % 500], each) for n, each in enumerate(regulars)]
    oldest = store.regulars.get(name="Mia Keller")
    entries += [(each, oldest) for each in events[:100]]
    Player.objects.bulk_create(Player(event=at, regular=who, name=who.name) for at, who in entries)


@pytest.mark.slow
def test_every_page_takes_the_same_number_of_queries(organiser, staff_client):
    tonight(organiser, "Ann Lee")
    first = tonight(organiser)
    phone = phone_of(first, "Mia Keller", text=sample_list("pokemon"))
    event = a_week_later(organiser, first)
    store, mia = f"/s/{event.store.code}/", event.players.get().regular_id
    for_staff = [
        *("/", "/events/new/pokemon/", "/api/events/"),
        *(store + each for each in ("events/", "poster/", "settings/", "staff/", "seasons/", "regulars/")),
        *(f"{store}regulars/{each}" for each in ("?name=ann", "duplicates/", f"{mia}/?name=ann")),
        *(f"/e/{event.code}/{each}" for each in ("desk/", "repeat/", "players/", "players/?name=ann")),
        *(f"/api/stores/{event.store.code}/{each}" for each in ("regulars/", "regulars/duplicates/")),
    ]
    pages = [(staff_client, each) for each in for_staff] + [
        (phone, each) for each in ("/", store, f"/e/{event.code}/")
    ]

    staff_client.defaults["HTTP_AUTHORIZATION"] = f"Token {Token.objects.create(user=organiser).key}"

    def queries():
        counts = {}
        for visitor, address in pages:
            with CaptureQueriesContext(connection) as captured:
                assert visitor.get(address).status_code == 200, address
            counts[address, visitor is phone] = len(captured)
        return counts

    queries()  # whatever is loaded once in a process
    new = queries()
    add_history(event, organiser)
    assert queries() == new
    assert staff_client.get("/").text.count("/desk/") == 22  # two of today's, and a page of earlier ones
