"""The games of a best of three."""

import re

import pytest

from events.models import Match
from events.services import results
from events.services.reports import report_in_match
from events.swiss.game_scores import Games, scores_for
from tests.builders import make_event
from tests.events.days import publish, refused, score
from tests.events.test_api import Api


@pytest.fixture
def match(organiser):
    return publish(organiser, make_event(organiser, player_count=4, best_of=3)).matches.first()


def stored(match):
    match.refresh_from_db()
    return match.outcome, match.score


def test_a_match_that_stops_at_time_may_be_won_by_one_game_or_be_level():
    assert set(scores_for("first")) == {(2, 0), (2, 1), (1, 0)}
    assert set(scores_for("second")) == {(0, 2), (1, 2), (0, 1)}
    assert set(scores_for("tie")) == set(scores_for("double-loss")) == {(0, 0), (1, 1)}


def test_games_are_optional_and_each_change_is_a_version(organiser, match):
    results.enter_result(organiser, match, "second", 0)
    assert stored(match) == ("second", None)
    results.enter_result(organiser, match, "second", 1, games=Games(1, 2))
    results.enter_result(organiser, match, "second", 0)  # a second scorekeeper, with the winner alone
    assert stored(match) == ("second", (1, 2))
    assert match.result_in_words == f"{match.second} wins 2–1."
    with refused("changed this result while you were looking"):
        results.enter_result(organiser, match, "second", 1, games=Games(0, 2))
    with refused("cannot have the score 2–0"):
        results.enter_result(organiser, match, "second", 2, games=Games(2, 0))
    results.enter_result(organiser, match, "first", 2)
    versions = list(match.results.values_list("outcome", "games"))
    assert versions == [("second", ""), ("second", "1-2"), ("first", "")]


def test_games_need_no_reason_after_a_later_round_and_outlast_an_imposed_loss(organiser, match):
    score(organiser, match.round, lambda match: "first")
    publish(organiser, match.round.event)
    results.enter_result(organiser, match, "first", 1, games=Games(2, 1))
    results.impose_loss(organiser, match, match.first, "Marked cards")
    assert stored(match) == ("second", None)
    results.withdraw_loss(organiser, match, match.first, "Wrong player")
    assert stored(match) == ("first", (2, 1))


def test_a_best_of_one_has_no_games(organiser):
    match = publish(organiser, make_event(organiser, player_count=2)).matches.get()
    with refused("best of one"):
        results.enter_result(organiser, match, "first", 0, games=Games(1, 0))


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("first 2-1", "first 2-1", ("first", (2, 1))),
        ("first 2-1", "first", ("first", (2, 1))),
        ("first 2-1", "first 2-0", ("first", None)),
        ("first 2-1", "second 1-2", ("", None)),
    ],
)
def test_players_need_agree_only_on_the_winner(match, one, other, expected):
    report_in_match(match.first, match.id, one)
    report_in_match(match.second, match.id, other)
    assert stored(match) == expected
    assert match.is_disputed == (not match.outcome)


def test_a_phone_offers_the_scores_from_its_own_side(match, client):
    Match.objects.filter(id=match.id).update(second_awarded=1)
    page = client.get(match.second.secret_url).text
    offered = dict(re.findall(r'value="(\w+ \d-\d)" aria-label="([^"]+)"', page))
    assert offered == {
        "second 0-2": "I won 2–0",
        "second 1-2": "I won 2–1",
        "second 0-1": "I won 1–0",
        "first 2-1": "I lost 1–2",
        "tie 1-1": "Tie 1–1",
    }
    client.post(f"{match.second.secret_url}matches/{match.id}/", {"outcome": "second 1-2"})
    assert "To agree, press “I lost 1–2”" in client.get(match.first.secret_url).text


def test_games_through_the_api(organiser, match, client):
    api, address = Api(organiser, match.round.event.code), "rounds/1/tables/1/result/"
    for wrong in ([2, 2], [3, 0], [2], "2-1", [0, 2]):
        assert "games" in str(api("post", address, 400, outcome="first", version=0, games=wrong))
    assert api("post", address, outcome="first", version=0, games=[2, 1])["games"] == [2, 1]
    other = match.round.matches.last()
    for player in (other.first, other.second):
        body = {"round": 1, "outcome": "tie", "games": [1, 1]}
        client.post(f"/api/players/{player.secret}/report/", body, "application/json")
    assert [each["games"] for each in api("get", "rounds/1/")["matches"]] == [[2, 1], [1, 1]]
