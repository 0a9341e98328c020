"""A round's rows, and what stands beside them."""

import re

import pytest

from events.forms.rounds import SwapForm
from events.queries.round_rows import matches_in
from events.services import clock, players, results
from events.services.reports import report_result
from events.swiss.game_scores import Games
from events.templatetags.events import with_plain_spelling
from judge.floor.finding import find_players
from judge.floor.services import tables
from judge.floor.services.penalties import Decision, give_penalty
from tests.builders import make_event, make_staff
from tests.events.days import JUNIOR, MASTERS, draft, enter, match_of, play, publish, score
from tests.events.open_pages import browser_of
from tests.events.test_pages import get, post, text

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
        assert ("Round 2, Table 1" in page) == is_named
        assert page.count("Penalty waits") == 1
    slips = get(staff_client, event, "rounds/2/").context["tables"]
    assert [table for table, shown in slips.items() if "waits for the head judge" in shown["notice"]] == [1]


def test_a_report_is_accepted_with_its_games(staff_client, second_round):
    match = second_round.matches.first()
    report_result(match.first, match, "first", Games(2, 1))
    report_result(match.second, match, "second", Games(0, 2))
    page = get(staff_client, second_round.event, "rounds/2/").text
    offered = re.findall(r'value="([^"]*)"[^>]*>Accept<', page)
    assert offered == ["first 2-1", "second 0-2"]
    post(staff_client, second_round.event, "rounds/2/tables/1/result/", version=0, outcome=offered[0])
    assert second_round.matches.first().score == Games(2, 1)


def test_a_swap_suggests_a_name_by_its_plain_spelling_too():
    spelled = [with_plain_spelling(name) for name in ("Zoë Ek", "Zoe Ek", "が")]
    assert spelled == ["Zoë Ek · zoe ek", "", ""]


def test_divisions_show_each_others_disputes_and_pair_their_cuts_together(organiser, staff_client):
    event = make_event(organiser, by_division=True, planned_rounds=1, cut_size=4)
    enter(organiser, event, 6, JUNIOR, "J")
    enter(organiser, event, 6, MASTERS, "M")
    mine, other = publish(organiser, event, 1), publish(organiser, event, 2)
    match = other.matches.first()
    report_result(match.first, match, "first")
    report_result(match.second, match, "second")
    assert f"{other.pod} 3 outstanding 1 disputed" in text(staff_client.get(mine.get_absolute_url()))
    score(organiser, mine)
    score(organiser, other)
    assert re.search(r'name="rounds"[^>]*>Pair the top cut<', get(staff_client, event, "desk/").text)
    for pod in (1, 2):
        play(organiser, event, pod=pod)
    assert re.search(
        r'name="rounds"[^>]*>Pair the next round of the cut<', get(staff_client, event, "desk/").text
    )


def test_an_old_round_says_what_a_correction_needs(organiser, staff_client, second_round):
    event = second_round.event
    assert "To correct" not in text(get(staff_client, event, "rounds/2/"))
    assert "choose the right one and give a reason" in text(get(staff_client, event, "rounds/1/"))
    score(organiser, second_round)
    publish(organiser, event)
    for client, may_override in ((staff_client, True), (browser_of(make_staff(event, "scorekeeper")), False)):
        page = get(client, event, "rounds/1/").text
        assert "once 2 more rounds have been paired" in page
        assert ('name="override"' in page) == may_override


def test_a_drop_from_a_row_leads_back_to_its_round(staff_client, second_round):
    event, player = second_round.event, second_round.matches.first().first
    page = get(staff_client, event, "rounds/2/").text
    form = re.search(r'id="drop-form">(.*?)</form>', page, re.DOTALL)[1]
    action = re.search(rf'form="drop-form" formaction="([^"]*)">Drop {player}<', page)[1]
    sent = staff_client.post(action, dict(re.findall(r'name="(\w+)" value="([^"]*)"', form)))
    player.refresh_from_db()
    assert (sent.url, bool(player.dropped_at)) == (second_round.get_absolute_url(), True)


@pytest.mark.parametrize("typed", ["Jurgen", "JÜRGEN", "o'neil jurgen"])
def test_staff_find_a_name_however_it_is_typed(organiser, staff_client, typed):
    event = make_event(organiser, player_count=3)
    player = players.register(organiser, event, name="Jürgen O’Neil")
    round_ = draft(organiser, event)
    swap = SwapForm(round_, {"one": typed, "other": "N000"})
    assert swap.is_valid()
    assert [swap.cleaned_data["one"]] == find_players(event, typed) == [player]
    assert list(matches_in(round_, search=typed)) == [match_of(round_, player)]
