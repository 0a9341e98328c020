"""Announcements, and the other things that an open page sounds for."""

import asyncio
import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from rest_framework.test import APIClient

from events.live.audience import all_at_once, letters_for
from events.live.news import public_version_of
from events.live.stream import Audience, Stream
from events.models import Role
from events.services import announcements, clock, players, results, rounds
from events.services.versions import version_of
from judge.floor.models import Call
from judge.floor.services import staffing, tables
from tests.builders import make_event, make_staff
from tests.events.days import publish, refused


def page_of(player):
    return Stream(player.event_id, Audience.PLAYER, player.id, player.secret, panel_stamp="")


def heard_by(user, event):
    return all_at_once(Stream(event.id, Audience.STAFF, user_id=user.pk))


def test_an_announcement_reaches_every_page_in_a_few_queries_and_reloads_none(organiser):
    event = make_event(organiser, player_count=60)
    pages = [Stream(event.id, Audience.PUBLIC), *map(page_of, event.players.all())]
    program = Stream(event.id, Audience.PLAYER, pages[1].player_id, pages[1].secret)
    seen, public = version_of(event), public_version_of(event.id)
    announcements.post(organiser, event, " Lunch\nuntil 13:30 ")
    version = version_of(event)
    with CaptureQueriesContext(connection) as captured:
        letters = list(letters_for(event.id, seen, version, [*pages, program], new=()))
    assert [letter.stream for letter in letters] == pages
    assert {letter.message["announcements"][0]["text"] for letter in letters} == {"Lunch until 13:30"}
    assert {key for letter in letters for key in letter.message} == {"announcements"}
    assert (len(captured), public_version_of(event.id)) == (3, public)


def test_it_shows_until_it_ends_or_is_taken_down(client, organiser):
    event = make_event(organiser)
    first, second, _third = (announcements.post(organiser, event, f"<b>{word}") for word in ("A", "B", "C"))
    with refused("Take one down"):
        announcements.post(organiser, event, "D")
    announcements.take_down(organiser, first)
    event.announcements.filter(id=second.id).update(ends_at=timezone.now() - timedelta(seconds=1))
    page = client.get(f"/e/{event.code}/pairings/").text
    assert [f"&lt;b&gt;{word}" in page for word in "ABC"] == [False, False, True]


@pytest.mark.parametrize(
    ("text", "is_refused"),
    [
        ("Zoelle Keller to the desk", True),
        ("佐藤花子さん、受付へ", True),
        ("Player 7654321, your bag", True),
        ("Zoëlle K. to the desk", False),
        ("Ann Adult and Bo, to the desk", False),
    ],
)
def test_it_never_holds_an_id_or_a_childs_full_name(organiser, text, is_refused):
    event = make_event(organiser)
    for name, year in (("Zoëlle Keller", 2015), ("佐藤花子", None), ("Bo", 2015)):
        players.register(organiser, event, name=name, birth_year=year)
    players.register(organiser, event, name="Ann Adult", birth_year=1980, official_id="7654321")
    if is_refused:
        with refused("Anyone can read"):
            announcements.post(organiser, event, text)
    else:
        assert announcements.post(organiser, event, text).text == text


def test_a_refused_announcement_keeps_its_words(staff_client, organiser):
    address = f"/e/{make_event(organiser).code}/announce/"
    page = staff_client.post(address, {"text": "x" * 201, "minutes": 60}).text
    assert ("at most 200" in page, "x" * 201 in page) == (True, True)


def test_the_api_posts_lists_and_takes_down(organiser):
    address, api = f"/api/events/{make_event(organiser).code}/announcements/", APIClient()
    api.force_authenticate(organiser)
    posted = api.post(address, {"text": "Lunch", "minutes": 5}).json()
    assert [each["text"] for each in APIClient().get(address).json()] == ["Lunch"]
    assert api.post(address, {"text": "Lunch", "minutes": 0}).status_code == 400
    assert (api.delete(f"{address}{posted['id']}/").status_code, api.get(address).json()) == (204, [])


def test_time_is_a_tables_own_and_stops_with_its_result_or_a_pause(organiser):
    round_ = publish(organiser, event := make_event(organiser, player_count=6))
    plain, extended, finished = round_.matches.all()

    def minutes(stream):
        return [round(each["seconds_left"] / 60) for each in all_at_once(stream)["clocks"]]

    assert minutes(page_of(plain.first)) == []
    rounds.start(organiser, round_)
    clock.extend_time(organiser, extended, 3, "")
    results.enter_result(organiser, finished, "first", 0)
    left = [minutes(page_of(match.first)) for match in (plain, extended, finished)]
    assert left == [[round_.minutes], [round_.minutes + 3], []]
    assert minutes(Stream(event.id, Audience.PUBLIC)) == [round_.minutes]
    clock.set_paused(organiser, round_, True)
    assert minutes(page_of(plain.first)) == minutes(Stream(event.id, Audience.PUBLIC)) == []


def test_a_call_sounds_for_its_zone_until_it_is_taken(organiser):
    one, two, three = publish(organiser, event := make_event(organiser, player_count=6)).matches.all()
    near, far = make_staff(event, Role.JUDGE), make_staff(event, Role.JUDGE)
    team = {"organiser": organiser, "near": near, "far": far, "desk": make_staff(event, Role.SCOREKEEPER)}
    staffing.set_players_may_call(organiser, event, True)
    staffing.set_post(organiser, event, near, tables="1")
    staffing.set_post(organiser, event, far, tables="2")

    def rung_by(call):
        heard = {name: [each["id"] for each in heard_by(user, event)["calls"]] for name, user in team.items()}
        return {name for name in team if call.id in heard[name]}

    call = tables.call_from_phone(one.first)
    assert rung_by(call) == {"near", "organiser"}
    assert heard_by(near, event)["calls"][0]["title"] == "Judge call: Table 1"
    assert rung_by(tables.take_call(near, call)) == set()
    assert rung_by(tables.call_from_phone(three.first)) == {"near", "far", "organiser"}
    assert rung_by(tables.log_call(far, two, Call.Kind.HEAD_JUDGE)) == {"organiser"}
    assert rung_by(tables.log_call(far, two, Call.Kind.SECOND_OPINION)) == {"near", "organiser"}


def test_a_public_page_hears_its_own_players_seat_and_no_calls(client, organiser):
    match = publish(organiser, event := make_event(organiser, player_count=2)).matches.get()

    def heard():
        return json.loads(client.get(f"/e/{event.code}/stream/").getvalue().partition(b"data:")[2])

    assert {"table", "calls"}.isdisjoint(heard())
    client.get(match.first.secret_url)
    assert (heard()["table"], "calls" in heard()) == (1, False)


def test_a_stream_is_not_told_the_same_thing_twice():
    stream = Stream(1, Audience.PUBLIC)
    stream.tell({"clocks": [50]}, gist=["started"])
    stream.tell({"clocks": [49]}, gist=["started"])
    stream.tell({"announcements": []}, gist=[])
    assert asyncio.run(stream.next_chunk()) == b'data: {"clocks": [50]}\n\ndata: {"announcements": []}\n\n'
