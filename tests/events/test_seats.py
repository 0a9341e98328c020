"""A player's seat, as their page shows it and as it is polled with a tag."""

import json
import re

import pytest
from django.test import Client

from events.services import clock, events, players, reports, results, rounds
from tests.builders import make_event, sample_list
from tests.events.days import MASTERS, draft, enter, match_of, play, publish


@pytest.fixture
def match(organiser):
    event = make_event(organiser, planned_rounds=3)
    enter(organiser, event, 4, MASTERS)
    return publish(organiser, event).matches.first()


def seat_of(player, seen=None):
    headers = json.loads(re.search(r"hx-headers='(.*?)'", seen.text)[1]) if seen else {}
    return Client().get(f"{player.secret_url}seat/", headers=headers)


def test_an_unchanged_poll_is_a_304(match, django_assert_max_num_queries):
    seen = seat_of(match.first)
    with django_assert_max_num_queries(4):
        again = seat_of(match.first, seen)
    assert (again.status_code, again.content, again["ETag"]) == (304, b"", seen["ETag"])


def test_another_tables_result_and_a_draft_are_not_news(match, organiser):
    seen, other = seat_of(match.first), match.round.matches.last()
    results.enter_result(organiser, other, "first", 0)
    assert seat_of(match.first, seen).status_code == 304
    results.enter_result(organiser, match, "first", 0)
    seen = seat_of(match.first)
    draft(organiser, match.round.event)
    assert seat_of(match.first, seen).status_code == 304
    assert "Round 2" not in seat_of(match.first).text


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        (lambda staff, match: rounds.start(staff, match.round), "data-ticking"),
        (
            lambda staff, match: reports.report_result(match.first, match, "first"),
            "Waiting for your opponent",
        ),
        (lambda staff, match: reports.report_result(match.second, match, "second"), "press “I lost”"),
        (lambda staff, match: results.enter_result(staff, match, "second", 0), ">Loss<"),
        (lambda staff, match: players.change_player(staff, match.second, name="<b>Al"), "&lt;b&gt;Al"),
        (lambda staff, match: players.set_dropped(staff, match.first, True), "You have been dropped"),
        (lambda staff, match: rounds.undo_round(staff, match.round, "Wrong"), "will appear here"),
        (lambda staff, match: events.change_event(staff, match.round.event, best_of=3), "Best of one"),
    ],
)
def test_a_change_reaches_the_next_poll(match, organiser, change, shown):
    seen = seat_of(match.first)
    assert shown not in seen.text
    change(organiser, match)
    assert shown in seat_of(match.first, seen).text


def test_an_extension_is_on_its_own_tables_clock_alone(match, organiser):
    rounds.start(organiser, match.round)
    clock.set_paused(organiser, match.round, True)
    seen = seat_of(match.first)
    clock.extend_time(organiser, match, 5, "")
    assert re.search(r"<b>(35:00|34:5\d)</b>", seat_of(match.first, seen).text)
    assert re.search(r"<b>(30:00|29:5\d)</b>", seat_of(match.round.matches.last().first).text)


def test_each_player_gets_their_own_page(organiser):
    event = make_event(organiser, planned_rounds=3)
    everyone = enter(organiser, event, 5, MASTERS)
    play(organiser, event)
    second = publish(organiser, event)
    pages = {player: Client().get(player.secret_url).text for player in everyone}
    for player, page in pages.items():
        assert f"<h1>{player.name}</h1>" in page
        assert f'"table-number">{match_of(second, player)}<' in page
        assert [other for other in everyone if other.secret in page] == [player]
    tokens = {re.search(r'csrfmiddlewaretoken" value="(\w{64})"', page)[1] for page in pages.values()}
    assert len(tokens) == len(everyone)


def test_during_play_the_list_is_a_link_away(client, organiser):
    event = make_event(organiser, player_count=1)
    player = players.register(None, event, sample_list("pokemon"), name="Ada")
    publish(organiser, event)
    assert ('class="badge legal"' in (page := client.get(player.secret_url).text), "60 cards" in page) == (
        True,
        False,
    )
    assert "60 cards" in client.get(f"{player.secret_url}?list").text


def test_cached_standings_mark_each_reader_and_keep_full_names_for_staff(staff_client, organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "Ada Byron\nBo Park")
    play(organiser, event)
    address = f"{event.get_absolute_url()}standings/"
    assert "Ada Byron" in staff_client.get(address).text
    assert "Ada Byron" not in Client().get(address).text
    for player in event.players.all():
        (phone := Client()).get(player.secret_url)
        for page in (address, f"{event.get_absolute_url()}pairings/"):
            assert re.findall(r'class="mine">.*?(Ada B\.|Bo P\.)', phone.get(page).text, re.S) == [
                player.public_name
            ]
