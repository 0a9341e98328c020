"""Penalties that meet each other, a later round, an undone round or TOM."""

from uuid import uuid4

import pytest

from events.models import Match
from events.services import no_shows, players, results, rounds
from events.services.outside_rounds import OutsideMatch, mirror_round
from events.services.tom_entries import check_entries
from judge.floor.consequences import consequences
from judge.floor.models import Penalty
from judge.floor.services import reports
from tests.events.days import draft, match_of, play, refused, score


def said(penalty):
    return " ".join(each.text for each in consequences(Penalty.objects.get(id=penalty.id)))


def disqualify(floor, **details):
    return floor.give("cheating", "disqualification", note="Agreed a result", **details)


@pytest.fixture
def in_the_cut(new_floor, organiser, next_round):
    floor = new_floor(players=8, planned_rounds=1, cut_size=4, best_of=3)
    score(organiser, floor.match.round)
    floor.match = next_round(floor.event).matches.first()
    return floor


@pytest.fixture
def mirrored(floor):
    floor.event.paired_in = "tom"
    floor.event.save()
    return floor


def test_a_loss_can_be_withdrawn_after_the_next_round_is_paired(floor, organiser, next_round):
    penalty = floor.give("unsporting.major", "match-loss")
    score(organiser, floor.match.round)
    next_round(floor.event)
    assert (floor.withdraw(penalty).state, floor.outcome) == ("withdrawn", "second")
    assert "The loss at Round 1, Table 1 stands" in said(penalty)
    floor.match.refresh_from_db()
    results.enter_result(floor.head, floor.match, "tie", floor.match.version, "Agreed on appeal")
    assert said(penalty) == ""


@pytest.mark.parametrize("rank", ["match-loss", "disqualification"])
def test_a_penalty_can_be_withdrawn_after_the_bracket_has_moved_on(in_the_cut, organiser, next_round, rank):
    floor = in_the_cut
    penalty = floor.give("unsporting.major", rank, note="Threats", deviation="Repeated")
    score(organiser, floor.match.round)
    next_round(floor.event)
    assert (floor.withdraw(penalty).state, floor.outcome) == ("withdrawn", "second")
    assert "stands" in said(penalty)


def test_a_second_game_loss_for_both_in_swiss_is_a_tie_by_the_handbook(floor):
    floor.match.round.best_of = 3
    floor.match.round.save()
    for player in [floor.offender, floor.opponent] * 2:
        penalty = floor.give("packed-up", "game-loss", to=player, is_for_next_match=False)
    (said_so,) = consequences(Penalty.objects.get(id=penalty.id))
    assert (floor.outcome, said_so.source) == ("tie", "pokemon:tcg:7.2")


def test_a_second_game_loss_for_both_in_the_cut_calls_for_a_tiebreaker_game(in_the_cut):
    floor = in_the_cut
    for player in [floor.offender, floor.opponent] * 2:
        penalty = floor.give("packed-up", "game-loss", to=player, is_for_next_match=False)
    assert (floor.outcome, "tiebreaker game" in said(penalty)) == ("", True)


@pytest.mark.parametrize("given", [(0, 1), (1, 0)])
@pytest.mark.parametrize("withdrawn", [(0, 1), (1, 0)])
def test_a_match_is_lost_until_both_a_loss_and_a_disqualification_are_withdrawn(floor, given, withdrawn):
    kinds = [
        lambda: floor.give("late.severe", "match-loss", is_for_next_match=False),
        lambda: disqualify(floor),
    ]
    penalties = {kind: kinds[kind]() for kind in given}
    floor.withdraw(penalties[withdrawn[0]])
    assert floor.outcome == "second"
    floor.withdraw(penalties[withdrawn[1]])
    assert (floor.outcome, floor.offender.dropped_at, floor.offender.tardy) == ("", None, False)


def test_two_players_disqualified_at_one_table_both_lose(floor):
    first = disqualify(floor)
    disqualify(floor, to=floor.opponent)
    assert floor.outcome == "double-loss"
    floor.withdraw(first)
    assert floor.outcome == "first"


def test_a_disqualification_after_a_swiss_match_leaves_its_result(floor):
    results.enter_result(floor.judge, floor.match, "first", 0)
    disqualify(floor)
    assert floor.outcome == "first"


def test_a_no_show_written_up_afterwards_does_not_cost_a_second_match(floor, client):
    no_shows.sweep_no_shows(floor.judge, floor.match.round, [floor.offender.id])
    with refused("that match or the next"):
        floor.give("late.severe", "match-loss")
    client.force_login(floor.head)
    url = floor.url(f"assistant/?player={floor.offender.id}&infraction=late.severe")
    assert client.get(url).context["form"]["is_for_next_match"].value() is None
    assert "that match or the next" in client.post(url, {"key": uuid4(), "rank": "match-loss"}).text


def test_a_waiting_loss_ignores_drafts(floor, organiser, next_round, django_capture_on_commit_callbacks):
    score(organiser, floor.match.round)
    penalty = floor.give("deck.count", "game-loss")
    with django_capture_on_commit_callbacks(execute=True):
        rounds.discard_draft(organiser, draft(organiser, floor.event))
    assert "next match" in said(penalty)
    match = match_of(next_round(floor.event), floor.offender)
    assert match.outcome == match.loss_for(floor.offender.id)


def test_a_loss_in_an_undone_round_never_falls_on_an_earlier_one(
    floor, organiser, next_round, django_capture_on_commit_callbacks
):
    score(organiser, floor.match.round, lambda match: "first")
    second = next_round(floor.event)
    penalty = floor.give("late.major", "game-loss")
    rounds.undo_round(organiser, second, "Wrong result in round 1")
    with django_capture_on_commit_callbacks(execute=True):
        results.enter_result(organiser, floor.match, "", 1)
    assert (floor.outcome, "next match" in said(penalty)) == ("", True)
    floor.withdraw(penalty)
    assert not floor.offender.tardy


def test_the_page_says_when_a_release_that_allowed_it_let_the_desk_overrule_a_penalty(floor):
    loss = floor.give("unsporting.major", "match-loss")
    Match.objects.filter(id=floor.match.id).update(outcome="first", first_forfeits=False)
    assert "has since been changed" in said(loss)
    penalty = disqualify(floor)
    floor.event.players.update(disqualified_at=None)
    assert "back in the event" in said(penalty)


def test_a_loss_follows_toms_repairing_and_is_listed_once(mirrored, django_capture_on_commit_callbacks):
    floor, pod = mirrored, mirrored.match.round.pod
    penalty = floor.give("packed-up", "game-loss")
    other = floor.match.round.matches.last()
    swapped = [
        OutsideMatch(1, floor.match.first_id, other.first_id, None),
        OutsideMatch(2, floor.match.second_id, other.second_id, None),
    ]
    with django_capture_on_commit_callbacks(execute=True):
        mirror_round(floor.head, pod, 1, swapped, results_from="TOM")
    waiting = floor.event.tom_entries.filter(state="waiting")
    assert waiting.get().match == match_of(floor.match.round, floor.offender)
    floor.withdraw(penalty)
    assert not waiting.exists()


def test_the_page_follows_a_loss_into_tom_and_out_again(mirrored):
    floor = mirrored
    penalty = floor.give("packed-up", "game-loss")
    assert "still has to enter" in said(penalty)
    Match.objects.filter(id=floor.match.id).update(outcome="second")
    check_entries(floor.event, {})
    assert "TOM" not in said(penalty)
    floor.withdraw(penalty)
    assert "correct it there" in said(penalty)


def test_a_link_from_an_earlier_round_keeps_to_that_match(floor, organiser, next_round, client):
    score(organiser, floor.match.round, lambda match: "first")
    next_round(floor.event)
    client.force_login(floor.head)
    asked = {"match": floor.match.id, "infraction": "packed-up"}
    assert client.get(floor.url("assistant/"), asked).context["candidates"] == [
        floor.offender,
        floor.opponent,
    ]
    page = client.get(floor.url("assistant/"), {**asked, "player": floor.opponent.id})
    assert page.context["form"]["match"].value() == floor.match.id


def test_the_summary_has_a_round_for_a_dropped_player_and_misses_no_disqualification(floor, organiser):
    score(organiser, floor.match.round)
    players.set_dropped(organiser, floor.offender, True)
    play(organiser, floor.event)
    floor.give("unsporting.minor", "warning")
    assert reports.summary_csv(floor.head, floor.event, allow_gaps=True).splitlines()[1].startswith('"","2",')
    players.disqualify(floor.head, floor.opponent, "Theft")
    assert f"no penalty on record: {floor.opponent}" in reports.summary_gaps(floor.event)[-1]


def test_withdrawing_a_tardiness_loss_leaves_the_mark_of_an_earlier_no_show(floor, organiser, next_round):
    late = floor.offender
    no_shows.sweep_no_shows(organiser, floor.match.round, [late.id], drop=False)
    score(organiser, floor.match.round)
    next_round(floor.event)
    floor.withdraw(floor.give("late.severe", "match-loss", is_for_next_match=False))
    assert floor.offender.tardy
