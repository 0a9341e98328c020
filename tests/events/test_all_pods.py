"""Pairing every division with one press, and publishing and starting them with another."""

import pytest

from events.services import all_pods, players, rounds
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, SENIOR, enter, play, refused, score
from tests.events.test_api import Api


@pytest.fixture
def cup(organiser):
    event = make_event(organiser, by_division=True)
    for prefix, year in (("J", JUNIOR), ("S", SENIOR), ("M", MASTERS)):
        enter(organiser, event, 6, year, prefix)
    rounds.draft_rounds(organiser, event, 1, seed=1)
    return event


def test_pods_in_different_rounds_are_paired_together_and_start_at_one_instant(organiser, cup, finish_jobs):
    for round_ in all_pods.publish_and_start(organiser, cup, {1: 1, 2: 1, 3: 1}):
        score(organiser, round_)
    play(organiser, cup, pod=1)
    api = Api(organiser, cup.code)
    named = [{"pod": 1, "number": 3}, {"pod": 2, "number": 2}, {"pod": 3, "number": 2}]
    for _press in range(2):
        api("post", "pair/", 202, rounds=named)
        finish_jobs()
    assert cup.rounds.filter(state="draft").count() == 3
    started = api("post", "start/", rounds=named)
    assert [(each["number"], each["state"]) for each in started] == [(n, "started") for n in (3, 2, 2)]
    assert len({each["started_at"] for each in started + api("post", "start/", rounds=named)}) == 1


def test_one_stale_draft_holds_back_the_others(organiser, cup):
    players.set_dropped(organiser, cup.players.filter(birth_year=SENIOR).first(), True)
    with refused("Pair it again"):
        all_pods.publish_and_start(organiser, cup, {1: 1, 2: 1, 3: 1})
    assert not cup.has_begun()


def test_a_draft_that_was_paired_again_is_not_published_from_an_old_page(organiser, cup):
    api = Api(organiser, cup.code)
    seen = api("get", "rounds/1/")["version"]
    rounds.discard_draft(organiser, cup.rounds.get(pod__number=2))
    named = [{"pod": pod, "number": 1} for pod in (1, 2, 3)]
    assert "discarded" in str(api("post", "start/", 400, rounds=named, version=seen))
    rounds.draft_round(organiser, cup, 1, seed=9, pod=2)
    api("post", "start/", 409, rounds=named, version=seen)
    assert not cup.has_begun()
