"""What a store remembers of a regular: seeing it, taking it away, and erasing it everywhere."""

import io
import re
import zipfile
from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from rest_framework.test import APIClient

from events.models import Event, Player, Regular, Role
from events.models.announcement import Announcement
from events.models.claim import Claim, ClaimCode
from events.services import lists, seasons
from events.services.events import change_event
from events.services.repeating import repeat_event
from events.services.stores import own_store
from foundation.jobs.models import Job
from foundation.printing.paper import Paper
from judge.floor.services.penalties import Decision, give_penalty
from judge.privacy.erasure import erase_player, erase_regular, passages_naming
from judge.privacy.export import store_archive
from judge.privacy.people import absent_regulars
from tests.access.scene import printed
from tests.access.test_erasure import as_suggested, tables_with_traces
from tests.builders import make_staff, sample_list
from tests.events.days import JUNIOR, MASTERS, play, publish, refused
from tests.events.league import night

ZOELLE, ADA, BO = (
    ("Zoëlle Quillfeather", "90417733", JUNIOR),
    ("Ada Adult", "1", MASTERS),
    ("Bo Adult", "2", MASTERS),
)


@pytest.fixture
def nights(organiser):
    """Her entries on two finished nights, the earlier first."""
    season = seasons.create_season(organiser, own_store(organiser), name="League")
    events = [night(organiser, season, [ZOELLE, ADA], weeks, planned_rounds=1) for weeks in (3, 2)]
    entries = [event.players.get(official_id=ZOELLE[1]) for event in events]
    lists.submit_list(organiser, entries[0], f"# private-remark\n{sample_list('pokemon')}")
    for event in events:
        play(organiser, event)
    give_penalty(organiser, entries[0], Decision("packed-up", "game-loss", "the child's own words"))
    entries[0].regular.phones.create()
    return [Player.objects.get(id=each.id) for each in entries]


def tonight(organiser, people):
    event = night(organiser, None, people)
    Event.objects.filter(id=event.id).update(date=timezone.localdate())
    return Event.objects.get(id=event.id)


def test_erasing_at_one_event_reaches_every_event_and_the_store(organiser, nights):
    first, second = nights
    later = timezone.now() + timedelta(hours=1)
    Announcement.objects.create(event=first.event, by=organiser, text="Zoelle to the desk", ends_at=later)
    change_event(organiser, second.event, description="Can anyone beat Quillfeather?")
    Claim.objects.create(
        event=first.event, player=first, number=1, typed={"name": ZOELLE[0]}, expires_at=later
    )
    ClaimCode.objects.create(player=first, expires_at=later)
    printed(seasons.start_printing(organiser, first.event.season, Paper.A4))
    coming = tonight(organiser, [ZOELLE]).players.get()
    assert {"Regular", "Announcement", "Claim", "Event", "ListVersion", "Penalty"} <= tables_with_traces()
    with refused("2 passages"):
        erase_player(organiser, second)

    as_suggested(organiser, second)

    regular = Regular.objects.get(id=first.regular_id)
    assert (tables_with_traces(), regular.birth_year, regular.phones.count()) == (set(), None, 0)
    assert not ClaimCode.objects.exists()
    assert not Job.objects.filter(task=seasons.PRINT_TABLE.name).exists()
    assert Player.objects.get(id=coming.id).dropped_at
    assert {Client().get(each.secret_url).status_code for each in (first, second, coming)} == {404}
    assert night(organiser, None, [ZOELLE]).players.get().regular != regular


def test_nothing_is_erased_while_they_have_a_match_to_finish(organiser, nights):
    publish(organiser, tonight(organiser, [ZOELLE, ADA]))
    with refused("a match to finish"):
        erase_regular(organiser, nights[0].regular)
    assert not Player.objects.filter(erased_at__isnull=False).exists()


def test_the_organiser_of_one_night_cannot_read_or_erase_the_others(nights):
    guest = make_staff(nights[1].event, Role.ORGANISER)
    for service in (passages_naming, erase_player):
        with pytest.raises(PermissionDenied, match="other events of this store"):
            service(guest, nights[1])
    nights[0].event.staff.create(user=guest, role=Role.ORGANISER)
    assert erase_player(guest, nights[1]).erased_at


def test_a_regular_sees_what_is_kept_unless_their_link_crosses_the_wifi(nights, client, settings):
    address = f"{nights[1].secret_url}kept/"
    client.cookies["regulars"] = nights[1].regular.phones.get().secret
    page = client.get(address)
    assert all(str(each) in page.text for each in ZOELLE)
    assert (list(page.context["page"]), page.context["phones"]) == (nights[::-1], 1)
    assert "own words" not in page.text
    settings.PRIVATE_URL = "https://192.168.0.2:8443"
    assert not re.search(f"Quillfeather|{ZOELLE[1]}|>{JUNIOR}", client.get(address).text)


def test_one_events_staff_learn_nothing_private_of_another_through_a_link(nights, client):
    earlier, here = nights
    Event.objects.filter(id=earlier.event_id).update(name="Closed Cup", listed=False)

    def shows_it():
        return ["Closed Cup" in client.get(here.secret_url + path).text for path in ("", "history/", "kept/")]

    assert shows_it() == [False] * 3
    client.force_login(make_staff(here.event, Role.SCOREKEEPER))
    client.post(f"{here.secret_url}remember/")
    assert shows_it() == [False] * 3
    client.cookies["regulars"] = here.regular.phones.get().secret
    assert shows_it() == [True] * 3


def test_their_records_and_the_stores_hold_no_secret(nights, staff_client):
    regular = nights[0].regular
    answer = staff_client.get(f"/s/{regular.store.code}/regulars/{regular.id}/kept.json")
    counts = {name: len(answer.json()[name]) for name in ("events", "matches", "list-versions", "penalties")}
    assert counts == {"events": 2, "matches": 2, "list-versions": 1, "penalties": 1}
    assert "Ada" not in answer.text
    archive = zipfile.ZipFile(io.BytesIO(store_archive(regular.store, lambda done, total: None)))
    assert len(archive.read("records/regulars.jsonl").splitlines()) == 2
    everything = answer.text + "".join(archive.read(name).decode() for name in archive.namelist())
    assert not any(each in everything for each in (regular.phones.get().secret, nights[0].secret))


def test_those_long_absent_are_offered_and_erased_unless_a_note_names_them(organiser, staff_client):
    today, store = timezone.localdate(), own_store(organiser)
    for people, days in (([ZOELLE, ADA, BO], 735), ([ADA], 725)):
        Event.objects.filter(id=night(organiser, None, people).id).update(date=today - timedelta(days))
    Event.objects.update(prizes="Quillfeather won the last")
    tonight(organiser, [BO]).players.update(is_expected=True)  # listed by a repeat, which is not coming
    assert [each.name for each in absent_regulars(store)] == [ZOELLE[0], BO[0]]
    everyone = list(store.regulars.values_list("id", flat=True))
    address = f"/s/{store.code}/privacy/"
    assert "Tick the box" in staff_client.post(address, {"regular": everyone}).text
    page = staff_client.post(address, {"regular": everyone, "sure": "on"})
    assert [each.name for each in page.context["to_review"]] == [ZOELLE[0], ADA[0]]
    assert list(store.regulars.order_by("id").values_list("name", flat=True)) == [
        ZOELLE[0],
        ADA[0],
        "(erased)",
    ]
    store.years_until_erasure = 1
    store.save()
    api = APIClient()
    api.force_authenticate(organiser)
    assert [each["name"] for each in api.get(f"/api/stores/{store.code}/absent/").json()] == [
        ZOELLE[0],
        ADA[0],
    ]


def test_earlier_penalties_are_for_head_judges_and_change_no_suggestion(organiser, nights):
    first, second = nights
    ada = second.event.players.get(name=ADA[0])

    def seen(role, player):
        client = Client()
        client.force_login(make_staff(player.event, role))
        query = {"player": player.id, "infraction": "packed-up"}
        return client.get(reverse("floor:assistant", args=[player.event.code]), query)

    assert "1 earlier penalty" in seen(Role.HEAD_JUDGE, second).text
    assert "earlier penalt" not in seen(Role.JUDGE, second).text
    assert seen(Role.HEAD_JUDGE, second).context["advice"] == seen(Role.HEAD_JUDGE, ada).context["advice"]
    give_penalty(organiser, second, Decision("packed-up", "game-loss", "A week later"))
    assert "earlier penalt" not in seen(Role.HEAD_JUDGE, first).text


def test_someone_listed_for_next_week_is_erased_there_and_not_listed_again(organiser, nights):
    today = timezone.localdate()
    listed = repeat_event(organiser, nights[1].event, today).players.get(name=ZOELLE[0])
    erase_player(organiser, listed)
    assert tables_with_traces() == set()
    again = repeat_event(organiser, nights[1].event, today + timedelta(weeks=1))
    assert [each.name for each in again.players.all()] == [ADA[0]]
    rows = Client().get(f"/api/events/{again.code}/season/").json()
    assert [(row["name"], row["events"]) for row in rows] == [("(erased)", 2), (ADA[0], 2)]
