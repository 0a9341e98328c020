"""A round's rows, and what stands beside them."""

import pytest

from events.services import clock, players, results
from events.services.reports import report_result
from judge.floor.services import tables
from judge.floor.services.penalties import Decision, give_penalty
from tests.builders import make_event, make_staff
from tests.events.days import play, publish
from tests.events.open_pages import browser_of
from tests.events.test_pages import get, text

JSON = {"Accept": "application/json"}


@pytest.fixture
def second_round(organiser):
    event = make_event(organiser, player_count=8, best_of=3)
    play(organiser, event)
    return publish(organiser, event)


def test_rows_have_records_and_can_be_filtered(organiser, staff_client, second_round):
    done, disputed, extended, plain = second_round.matches.all()
    results.enter_result(organiser, done, "first", 0)
    report_result(disputed.first, disputed, "first")
    report_result(disputed.second, disputed, "second")
    clock.extend_time(organiser, extended, 4, "Deck check")
    players.set_dropped(organiser, plain.second, True)

    def shown(query):
        return [
            row.match for row in get(staff_client, second_round.event, f"rounds/2/?{query}").context["rows"]
        ]

    assert shown("open") == [disputed, extended, plain]
    assert (shown("disputed"), shown("extended")) == ([disputed], [extended])
    assert shown("find=4") == shown(f"find={plain.second.name.upper()}") == [plain]
    page = text(get(staff_client, second_round.event, "rounds/2/"))
    assert all(words in page for words in (f"{done.first} 1–0–0", f"{plain.second} Dropped 0–1–0", "+4 min"))


def test_a_press_is_answered_with_its_row(staff_client, second_round):
    def press(version, outcome):
        address = f"{second_round.get_absolute_url()}tables/1/result/"
        return staff_client.post(address, {"version": version, "outcome": outcome}, headers=JSON).json()

    assert 'value="second 1-2"' in press(0, "second")["row"]
    assert press(1, "second 1-2")["said"] == f"Table 1: {second_round.matches.first().second} wins 2–1."
    stale = press(1, "first")
    assert (stale["isSaved"], stale["tables"]["1"]["version"]) == (False, 2)


def test_a_scorekeeper_is_told_what_waits_on_the_floor_but_not_whose_penalty_it_is(
    staff_client, second_round
):
    event, match = second_round.event, second_round.matches.first()
    judge = make_staff(event, "judge")
    tables.log_call(judge, match)
    penalty = give_penalty(judge, match.first, Decision("packed-up", "game-loss"))
    for client, is_named in ((staff_client, True), (browser_of(make_staff(event, "scorekeeper")), False)):
        page = text(get(client, event, "rounds/2/"))
        assert "1 call is open" in page
        assert "1 penalty waits for the head judge" in page
        assert (penalty.title in page) == is_named
