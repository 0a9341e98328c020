from itertools import combinations

import pytest
from django.core.exceptions import PermissionDenied

from events.models import Match, ResultVersion, Role
from events.queries.next_step import Step, is_over, progress_of
from events.queries.swiss_input import rounds_to_play, standings_of
from events.queries.tables import current_match_of, current_matches
from events.services import events, players, pods, results, rounds
from events.services.swaps import swap_players
from tests.builders import make_event, make_staff
from tests.events.days import (
    JUNIOR,
    MASTERS,
    SENIOR,
    draft,
    enter,
    match_of,
    play,
    play_out,
    publish,
    refused,
    score,
    seated,
)


def tables(round_):
    return list(round_.matches.values_list("table", "first", "second"))


def meetings(event):
    return [
        frozenset(pair) for pair in Match.objects.filter(round__event=event).values_list("first", "second")
    ]


def test_a_round_goes_from_draft_to_finished(organiser):
    event = make_event(organiser, player_count=5)
    round_ = draft(organiser, event)
    assert not current_matches(event)
    with refused("Publish the round"):
        rounds.start(organiser, round_)
    states = []
    for step in (rounds.publish, rounds.start, score):
        step(organiser, round_)
        round_.refresh_from_db()
        states.append(round_.state)
    assert states == ["published", "started", "finished"]
    assert [match.table for match in current_matches(event)] == [1, 2, None]
    assert "odd" in round_.matches.last().note
    with refused("cannot be discarded"):
        rounds.discard_draft(organiser, round_)


def test_the_stored_seed_gives_the_same_round_again(organiser):
    event = make_event(organiser, player_count=12)
    play(organiser, event)
    first = draft(organiser, event, seed=99)
    before = tables(first)
    rounds.discard_draft(organiser, first)
    assert tables(draft(organiser, event, seed=first.seed)) == before


def test_pairing_waits_for_every_result_and_names_the_tables(organiser):
    event = make_event(organiser, player_count=6)
    with pytest.raises(PermissionDenied):
        rounds.start_pairing(make_staff(event, Role.JUDGE), event, 1)
    with refused("The next round is round 1"):
        rounds.start_pairing(organiser, event, 2)
    results.enter_result(organiser, publish(organiser, event).matches.get(table=2), "tie", 0)
    with refused("Round 1 has no result yet at table 1, 3"):
        rounds.start_pairing(organiser, event, 2)


@pytest.mark.parametrize(
    "change",
    [
        lambda actor, event: players.register(actor, event, name="Late Comer"),
        lambda actor, event: players.set_dropped(actor, event.players.first(), True),
        lambda actor, event: players.change_player(actor, event.players.first(), fixed_table=9),
        lambda actor, event: results.enter_result(actor, Match.objects.filter(version=1).first(), "tie", 1),
        lambda actor, event: events.change_event(actor, event, table_ranges="11+"),
    ],
)
def test_a_draft_that_has_gone_stale_cannot_be_published(organiser, change):
    event = make_event(organiser, player_count=6)
    play(organiser, event)
    round_ = draft(organiser, event)
    change(organiser, event)
    with refused("Pair it again"):
        rounds.publish(organiser, round_)


def test_drops_do_not_shorten_the_event(organiser):
    event = make_event(organiser, player_count=9)
    play(organiser, event)
    players.set_dropped(organiser, event.players.first(), True)
    assert rounds_to_play(event) == 4


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_few_palworld_players_all_meet_once(organiser, count):
    event = make_event(organiser, "palworld", count)
    play_out(organiser, event)
    played = sorted(sorted(pair) for pair in meetings(event) if None not in pair)
    assert played == [
        list(pair) for pair in combinations(sorted(event.players.values_list("id", flat=True)), 2)
    ]


def test_until_one_is_undefeated(organiser):
    event = make_event(organiser, "palworld", 8, until_undefeated=True)
    play(organiser, event, decide=lambda match: "first" if match.table <= 2 else "tie")
    assert not is_over(event)
    play(organiser, event)
    assert is_over(event)


def test_a_dead_end_offers_rematches_or_the_end(organiser):
    event = make_event(organiser, player_count=4, planned_rounds=5)
    play(organiser, event, 3)
    assert "cannot be paired without a rematch" in progress_of(event)[0].dead_end
    with refused("End the Swiss rounds here"):
        draft(organiser, event)
    round_ = draft(organiser, event, allow_rematches=True)
    assert all("Rematch" in match.note for match in round_.matches.all())
    rounds.discard_draft(organiser, round_)
    pods.end_swiss(organiser, round_.pod)
    assert is_over(event)
    assert not is_over(events.change_event(organiser, event, planned_rounds=4))


def test_awarded_byes_fixed_tables_and_ranges(organiser):
    event = make_event(organiser, player_count=7, table_ranges="11-12, 20+")
    seeded, rooted = event.players.all()[:2]
    players.change_player(organiser, seeded, awarded_byes=1)
    players.change_player(organiser, rooted, fixed_table=3)
    round_ = play(organiser, event)
    assert [table for table, *_ in tables(round_)] == [3, 11, 12, None]
    assert (match_of(round_, seeded).outcome, current_match_of(rooted).table) == ("awarded-bye", 3)
    assert match_of(draft(organiser, event), seeded).second is not None


def test_too_few_tables_is_said_plainly(organiser):
    with refused("needs 1 more table"):
        draft(organiser, make_event(organiser, player_count=6, table_ranges="1-2"))


def test_swapping_two_players_keeps_a_fixed_table(organiser):
    event = make_event(organiser, player_count=4)
    rooted = players.change_player(organiser, event.players.first(), fixed_table=7)
    round_ = draft(organiser, event)
    other = round_.matches.get(table=1)
    swap_players(organiser, round_, rooted, other.first)
    mine = match_of(round_, rooted)
    assert (mine.table, set(mine.player_ids)) == (7, {rooted.id, other.second_id})
    with refused("not playing each other"):
        swap_players(organiser, round_, mine.first, mine.second)
    rounds.publish(organiser, round_)
    with refused("only in a draft"):
        swap_players(organiser, round_, rooted, other.first)


def test_a_swap_into_a_rematch_needs_an_override_and_shows_no_full_name(organiser, client):
    event = make_event(organiser, player_count=4)
    earlier = play(organiser, event).matches.first()
    round_ = draft(organiser, event)
    opponent = round_.seats.get(player=earlier.first).opponent
    with refused("have already played each other"):
        swap_players(organiser, round_, opponent, earlier.second)
    swap_players(organiser, round_, opponent, earlier.second, override=True)
    rounds.publish(organiser, round_)
    page = client.get(earlier.first.secret_url).text
    assert "already played" in page
    assert earlier.second.name not in page


def test_an_undone_round_stops_counting_but_stays_on_record(organiser):
    event = make_event(organiser, player_count=4)
    first, second = play(organiser, event), play(organiser, event)
    old = second.matches.first()
    with refused("Take back round 2 first"):
        rounds.undo_round(organiser, first, "Wrong")
    with pytest.raises(PermissionDenied):
        rounds.undo_round(make_staff(event, Role.SCOREKEEPER), second, "Wrong")
    rounds.undo_round(organiser, second, "Paired on a wrong result")
    assert sum(place.standing.points for place in standings_of(event)) == 6
    assert {match.round for match in current_matches(event)} == {first}
    assert ResultVersion.objects.count() == 4
    with refused("has been undone"):
        results.enter_result(organiser, old, "tie", 1)
    assert publish(organiser, event).number == 2


def test_short_divisions_share_a_pod_and_keep_their_own_places(organiser):
    event = make_event(organiser, level="challenge")
    young = [*enter(organiser, event, 3, JUNIOR, "J"), *enter(organiser, event, 3, SENIOR, "S")]
    adults = [*enter(organiser, event, 9, MASTERS), players.register(organiser, event, name="Age Unknown")]
    one, two = rounds.draft_rounds(organiser, event, 1, seed=1)
    assert (str(one.pod), seated(one), str(two.pod), seated(two)) == (
        "Juniors/Seniors",
        set(young),
        "Masters",
        set(adults),
    )
    for round_ in (one, two):
        rounds.publish(organiser, round_)
    score(organiser, one)
    publish(organiser, event, pod=1)
    assert [(match.round.number, match.table) for match in current_matches(event)] == [
        *((2, table) for table in (1, 2, 3)),
        *((1, table) for table in range(4, 9)),
    ]
    for round_ in event.rounds.all():
        score(organiser, round_)
    play_out(organiser, event)
    assert [len(each.rounds) for each in progress_of(event)] == [3, 4]
    assert [place.player for place in standings_of(event) if place.standing.place == 1] == [
        adults[0],
        young[3],
        young[0],
    ]


def test_pods_are_formed_again_until_a_round_is_published(organiser):
    event = make_event(organiser, level="challenge")
    juniors = enter(organiser, event, 6, JUNIOR, "J")
    enter(organiser, event, 6, MASTERS)
    _, masters = rounds.draft_rounds(organiser, event, 1, seed=1)
    players.set_dropped(organiser, juniors[0], True)
    with refused("Pair it again"):
        rounds.publish(organiser, masters)
    (together,) = rounds.draft_rounds(organiser, event, 1, seed=2)
    assert (len(seated(together)), event.pods.count(), event.rounds.count()) == (11, 1, 1)


def test_a_pod_has_its_own_settings_and_takes_a_latecomer_of_a_new_division(organiser):
    event = make_event(organiser, level="challenge")
    enter(organiser, event, 6, JUNIOR, "J")
    enter(organiser, event, 6, MASTERS)
    _, masters = rounds.draft_rounds(organiser, event, 1, seed=1)
    pods.change_pod(organiser, masters.pod, best_of=3, planned_rounds=2)
    rounds.publish(organiser, masters)
    score(organiser, masters)
    (senior,) = enter(organiser, event, 1, SENIOR, "S")
    last = play(organiser, event, pod=2)
    assert (senior in seated(last), last.best_of, last.minutes) == (True, 3, 50)
    assert [each.step for each in progress_of(event)] == [Step.REVIEW, Step.DONE]


def test_phase_two_takes_only_those_with_the_points(organiser):
    event = make_event(organiser, player_count=16, planned_rounds=3, phase_one_rounds=2, points_to_advance=6)
    play(organiser, event, 2)
    unbeaten = {place.player for place in standings_of(event) if place.standing.points == 6}
    assert progress_of(event)[0].playing == 4
    assert (len(unbeaten), seated(play(organiser, event))) == (4, unbeaten)
    rows = [place.standing for place in standings_of(event)]
    assert sorted(row.wins + row.losses for row in rows) == [2] * 12 + [3] * 4
    assert not any(row.dropped for row in rows)


def test_a_regional_takes_its_phases_and_cut_from_the_handbook(organiser):
    plan = progress_of(make_event(organiser, player_count=65, level="championship"))[0].plan
    assert (plan.rounds, plan.phase_one_rounds, plan.points_to_advance) == (9, 7, 13)
    assert plan.cuts == [("masters", 8, True)]
