"""Who is told of a change, and what. tests/browser/test_pushing.py has the streams themselves."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from events.live.audience import letters_for
from events.live.stream import Audience, Stream
from events.services import clock, players, reports, results, rounds
from events.services.versions import version_of
from judge.floor.services import tables
from tests.builders import make_event
from tests.events.days import draft, match_of, publish


class Listeners:
    """A stream for each player, one for the public and one for the staff."""

    def __init__(self, event):
        self.event, self.seen = event, version_of(event)
        self.streams = [Stream(event.id, Audience.PUBLIC), Stream(event.id, Audience.STAFF, user_id=-1)]
        for player in event.players.all():
            own = tuple(player.seats.values_list("match", flat=True))
            self.streams.append(Stream(event.id, Audience.PLAYER, player.id, player.secret, match_ids=own))

    def told(self):
        seen, self.seen = self.seen, version_of(self.event)
        letters = letters_for(self.event.id, seen, self.seen, self.streams, new=())
        return {
            each.stream.player_id or each.stream.audience: each.message
            for each in letters
            if each.gist is None or each.seating
        }


def test_publishing_tells_everyone_their_table_in_the_same_few_queries(organiser):
    counts = []
    for size in (5, 450):
        event = make_event(organiser, player_count=size)
        listeners, round_ = Listeners(event), draft(organiser, event)
        assert {message.get("table") for message in listeners.told().values()} == {None}
        rounds.publish(organiser, round_)
        with CaptureQueriesContext(connection) as captured:
            told = listeners.told()
        counts.append(len(captured))
        for match in round_.matches.all():
            assert {(told[id_]["round"], told[id_]["table"]) for id_ in match.player_ids} == {
                (1, match.table)
            }
    assert counts[0] == counts[1] <= 10


@pytest.mark.parametrize(
    ("change", "is_public"),
    [
        (lambda staff, match: reports.report_result(match.first, match, "first"), False),
        (lambda staff, match: results.enter_result(staff, match, "first", 0), False),
        (lambda staff, match: tables.log_call(staff, match), False),
        (lambda staff, match: clock.extend_time(staff, match, 2, ""), True),
    ],
)
def test_news_of_a_table_reaches_its_players_and_no_others(organiser, change, is_public):
    match = publish(organiser, event := make_event(organiser, player_count=6)).matches.first()
    listeners = Listeners(event)
    change(organiser, match)
    assert set(listeners.told()) == {*match.player_ids, Audience.STAFF, *[Audience.PUBLIC] * is_public}
    assert listeners.told() == {}


def test_each_page_is_sent_its_seat_in_its_own_language_and_a_program_in_english(client, organiser):
    publish(organiser, event := make_event(organiser, player_count=2))
    player = event.players.first()
    streams = [
        Stream(event.id, Audience.PLAYER, player.id, player.secret, language=each)
        for each in ("de", "en-gb", "de")
    ]
    version = version_of(event)
    told = {each.stream: each.message for each in letters_for(event.id, version, version, streams, streams)}
    assert [told[each]["table_name"] for each in streams] == ["Tisch 1", "Table 1", "Tisch 1"]
    address, german = f"/api/players/{player.secret}/stream/", {"Accept-Language": "de"}
    assert b"Tisch 1" in client.get(f"{address}?panel", headers=german).getvalue()
    assert b"Table 1" in client.get(address, headers=german).getvalue()


def test_a_replaced_link_ends_its_stream(organiser):
    listeners = Listeners(event := make_event(organiser, player_count=2))
    players.replace_link(organiser, player := event.players.first())
    assert listeners.told()[player.id] is None


def test_under_plain_wsgi_a_stream_gives_the_seat_once(client, organiser):
    player = (event := make_event(organiser, player_count=2)).players.first()

    def seat():
        answer = client.get(f"/api/players/{player.secret}/stream/", headers={"Accept": "text/event-stream"})
        assert answer["Content-Type"] == "text/event-stream"
        message = json.loads(answer.getvalue().partition(b"data:")[2])
        return message["round"], message["table"], message["is_pushed"]

    assert seat() == (None, None, False)
    table = match_of(publish(organiser, event), player).table
    assert seat() == (1, table, False)
    assert client.get("/api/players/unknown/stream/").status_code == 404
