from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied

from events.models import Role
from events.queries.clock import round_clock, table_clock
from events.queries.swiss_input import standings_of
from events.services import clock, events, results, rounds
from events.services.reports import report_result
from tests.builders import make_event, make_staff
from tests.events.days import audited, draft, play, publish, refused


@pytest.fixture
def event(organiser):
    return make_event(organiser, player_count=8)


@pytest.fixture
def match(organiser, event):
    return publish(organiser, event).matches.first()


def test_a_correction_adds_a_version(organiser, match):
    for version, outcome in enumerate(("first", "", "tie")):
        results.enter_result(organiser, match, outcome, version)
    assert [(each.outcome, each.entered_by) for each in match.results.all()] == [
        (outcome, organiser) for outcome in ("first", "", "tie")
    ]


def test_a_second_editor_gets_a_conflict_unless_they_agree(organiser, event, match):
    scorekeeper = make_staff(event, Role.SCOREKEEPER)
    results.enter_result(scorekeeper, match, "first", 0)
    assert results.enter_result(organiser, match, "first", 0).version == 1
    with pytest.raises(results.ResultConflictError, match=scorekeeper.username):
        results.enter_result(organiser, match, "second", 0)


def test_drafts_byes_and_nonsense_take_no_result(organiser):
    round_ = draft(organiser, make_event(organiser, player_count=3))
    played, bye = round_.matches.all()
    with refused("Publish the round"):
        results.enter_result(organiser, played, "first", 0)
    rounds.publish(organiser, round_)
    with refused("A bye is not played"):
        results.enter_result(organiser, bye, "first", 0)
    with refused("A result is one of"):
        results.enter_result(organiser, played, "bye", 0)


def test_an_old_result_needs_a_reason_and_then_an_override(organiser, event):
    match = play(organiser, event).matches.first()
    play(organiser, event)
    with refused("Give a reason"):
        results.enter_result(organiser, match, "tie", 1)
    with refused("not cleared"):
        results.enter_result(organiser, match, "", 1, "Unsure")
    results.enter_result(organiser, match, "tie", 1, "Slip misread")
    publish(organiser, event)
    with pytest.raises(results.OverrideNeededError) as objection:
        results.enter_result(organiser, match, "first", 2, "Slip found")
    assert objection.value.source == "pokemon:tournament:5.3.1.1"
    with pytest.raises(PermissionDenied):
        results.enter_result(
            make_staff(event, Role.SCOREKEEPER), match, "first", 2, "Slip found", override=True
        )
    results.enter_result(organiser, match, "first", 2, "Slip found", override=True)
    assert [each.overrides for each in match.results.all()] == ["", "", "pokemon:tournament:5.3.1.1"]


def test_imposed_losses_add_up_and_come_off_again(organiser, match):
    results.enter_result(organiser, match, "tie", 0)
    steps = [
        (results.impose_loss, match.first, "second"),
        (results.impose_loss, match.second, "double-loss"),
        (results.withdraw_loss, match.first, "first"),
        (results.withdraw_loss, match.second, "tie"),
    ]
    for change, player, expected in steps:
        assert change(organiser, match, player, "Penalty").outcome == expected
    with refused("not playing in that match"):
        results.impose_loss(organiser, match, match.round.matches.last().first, "Penalty")


def test_a_tardy_player_ranks_last_on_their_points(organiser, event):
    round_ = play(organiser, event)
    late = standings_of(event)[4].player
    results.impose_loss(organiser, round_.matches.get(seats__player=late), late, "Late", tardy=True)
    assert standings_of(event)[-1].player == late


def test_a_report_stands_once_the_opponent_confirms_it(match):
    assert report_result(match.first, match, "first").outcome == ""
    assert report_result(match.first, match, "first").outcome == ""
    assert report_result(match.second, match, "first").outcome == "first"
    with refused("already has its result"):
        report_result(match.second, match, "second")
    with refused("not your match"):
        report_result(match.round.matches.last().first, match, "first")


def test_a_dispute_holds_up_pairing_until_staff_settle_it(organiser, event, match):
    report_result(match.first, match, "first")
    assert report_result(match.second, match, "second").is_disputed
    with refused(r"no result yet at table 2, 3, 4.*disagree at table 1\."):
        rounds.start_pairing(organiser, event, 2)
    assert not results.enter_result(organiser, match, "tie", 0).is_disputed
    results.enter_result(organiser, match, "", 1)
    assert report_result(match.second, match, "first").outcome == ""  # the old reports no longer count


def test_reporting_is_off_where_slips_are_required(organiser):
    event = make_event(organiser, player_count=4, level="cup")
    match = publish(organiser, event).matches.first()
    with refused("go to the staff"):
        report_result(match.first, match, "first")
    events.change_event(organiser, event, players_report=True)
    report_result(match.first, match, "first")
    assert audited(event, "reporting.allowed") == [{"overrides": "pokemon:tournament:4.3.4.1"}]


def test_palworld_players_report_only_the_announced_result_at_time(organiser):
    match = publish(organiser, make_event(organiser, "palworld", 2, double_loss_at_time=True)).matches.get()
    with refused("cannot end that way"):
        report_result(match.first, match, "tie")
    assert [report_result(each, match, "double-loss").outcome for each in (match.first, match.second)] == [
        "",
        "double-loss",
    ]


def test_the_clock_runs_through_time_and_overtime(organiser, match):
    assert (round_clock(match.round).phase, round_clock(match.round).face) == ("ready", "30:00")
    rounds.start(organiser, match.round)
    match.round.refresh_from_db()
    clock.extend_time(organiser, match, 3, "Ruling")
    extension = clock.extend_time(organiser, match, 4, "Deck check")

    def at(minutes, read=lambda now: round_clock(match.round, now)):
        found = read(match.round.started_at + timedelta(minutes=minutes))
        return found.phase, found.face

    assert [at(29.5), at(31), at(45)] == [("running", "0:30"), ("overtime", "+1:00"), ("over", "+15:00")]
    assert at(31, lambda now: table_clock(match, now)) == ("running", "6:00")
    for _ in range(2):
        clock.withdraw_extension(organiser, extension)
    match.refresh_from_db()
    assert (match.extra_minutes, match.extensions.count()) == (3, 2)


def test_a_paused_clock_stands_still(organiser, match):
    round_ = match.round
    with refused("not running"):
        clock.set_paused(organiser, round_, True)
    rounds.start(organiser, round_)
    clock.set_paused(organiser, round_, True)
    round_.refresh_from_db()
    earlier = timedelta(minutes=20)
    round_.started_at, round_.paused_at = round_.started_at - earlier, round_.started_at - earlier / 2
    round_.save()
    assert (round_clock(round_).face, round_clock(round_).is_ticking) == ("20:00", False)
    clock.set_paused(organiser, round_, False)
    clock.set_length(organiser, round_, 40)
    round_.refresh_from_db()
    assert round_clock(round_, round_.started_at + round_.paused_for + timedelta(minutes=10)).face == "30:00"
    assert round_.paused_for >= timedelta(minutes=10)


def test_only_a_judge_extends_time_and_within_limits(organiser, event, match):
    with pytest.raises(PermissionDenied):
        clock.extend_time(make_staff(event, Role.SCOREKEEPER), match, 3, "")
    for minutes in (0, 61):
        with refused("from 1 to 60"):
            clock.extend_time(organiser, match, minutes, "")
