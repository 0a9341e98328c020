from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied

from events.queries.swiss_input import standings_of
from events.services import players, results, rounds
from judge.floor.models import PenaltyStep
from judge.floor.services.penalties import act_on_penalty
from tests.builders import make_event, make_staff
from tests.events.days import match_of, play, publish, refused, score

Action = PenaltyStep.Action


def test_a_deviation_needs_a_reason_and_cheating_allows_none(floor):
    with refused("Give your reason"):
        floor.give("second-energy", "warning")
    assert floor.give("second-energy", "warning", deviation="Undone at once").deviation == "Undone at once"
    with refused("no other penalty"):
        floor.give("cheating", "warning", deviation="Very young")


def test_palworld_has_no_game_loss_and_a_second_warning_is_a_deviation(new_floor):
    floor = new_floor("palworld")
    with refused("This game's penalties are"):
        floor.give("notes", "game-loss", deviation="Habit")
    first = floor.give("notes", "warning")
    with refused("Give your reason"):
        floor.give("food", "warning")
    floor.withdraw(first)
    assert floor.give("food", "warning").deviation == ""


def test_above_a_warning_waits_for_the_pokemon_head_judge(floor):
    assert floor.give("no-reveal", "warning", by=floor.judge).state == "given"
    penalty = floor.give("packed-up", "game-loss", by=floor.judge)
    assert (penalty.state, floor.outcome) == ("proposed", "")
    with pytest.raises(PermissionDenied):
        act_on_penalty(floor.judge, penalty, Action.CONFIRMED)
    act_on_penalty(floor.head, penalty, Action.CONFIRMED)
    assert floor.outcome == "second"
    with pytest.raises(PermissionDenied):
        floor.withdraw(penalty, by=floor.judge)


def test_a_palworld_match_loss_is_only_reported_and_a_disqualification_waits(new_floor):
    floor = new_floor("palworld")
    loss = floor.give("extra-draw.unrepaired", "match-loss", by=floor.judge)
    assert (loss.state, loss.is_unreported, floor.outcome) == ("given", True, "second")
    assert not act_on_penalty(floor.head, loss, Action.NOTED).is_unreported
    floor.give("cheating", "disqualification", by=floor.judge, note="Forged a slip")
    assert not floor.offender.disqualified_at


def test_only_judges_give_penalties(floor):
    with pytest.raises(PermissionDenied):
        floor.give("no-reveal", "warning", by=make_staff(floor.event, "scorekeeper"))


def test_an_appeal_keeps_the_penalty_until_it_is_withdrawn(floor):
    penalty = floor.give("unsporting.major", "match-loss")
    act_on_penalty(floor.judge, penalty, Action.APPEALED)
    act_on_penalty(floor.head, penalty, Action.UPHELD)
    assert floor.outcome == "second"
    with refused("Give a reason"):
        act_on_penalty(floor.head, penalty, Action.WITHDRAWN)
    floor.withdraw(penalty)
    assert floor.outcome == ""
    assert [step.action for step in penalty.steps.all()] == ["entered", "appealed", "upheld", "withdrawn"]
    with refused("The penalty is: withdrawn"):
        floor.withdraw(penalty)


def test_a_loss_on_a_finished_match_replaces_its_result_until_withdrawn(floor):
    results.enter_result(floor.judge, floor.match, "first", 0)
    penalty = floor.give("deck.count", "game-loss", is_for_next_match=False)
    assert floor.outcome == "second"
    floor.withdraw(penalty)
    assert floor.outcome == "first"


def test_withdrawing_one_of_two_losses_leaves_the_other(floor):
    first = floor.give("deck.count", "game-loss")
    floor.give("unsporting.major", "match-loss", is_for_next_match=False)
    floor.withdraw(first)
    assert floor.outcome == "second"


def test_a_game_loss_for_both_in_one_game_has_no_winner(floor):
    floor.give("packed-up", "game-loss")
    with refused("that match or the next"):
        floor.give("packed-up", "game-loss", to=floor.opponent)
    floor.give("packed-up", "game-loss", to=floor.opponent, is_for_next_match=False)
    assert floor.outcome == "double-loss"


def test_in_a_best_of_three_it_takes_two_games(new_floor):
    floor = new_floor(best_of=3)
    first = floor.give("deck.count", "game-loss")
    assert (first.lands_on, floor.outcome) == (floor.match, "")
    floor.give("packed-up", "game-loss")
    assert floor.outcome == "second"
    floor.withdraw(first)
    assert floor.outcome == ""


def test_a_game_loss_for_both_at_one_game_each_is_a_tie(new_floor):
    floor = new_floor(best_of=3)
    floor.give("packed-up", "game-loss", decides_match=True)
    assert floor.outcome == "second"
    other = floor.give(
        "packed-up", "game-loss", to=floor.opponent, decides_match=True, is_for_next_match=False
    )
    assert floor.outcome == "tie"
    floor.withdraw(other)
    assert floor.outcome == "second"


def test_a_prize_penalty_ends_the_match_only_when_the_judge_says_so(floor):
    floor.give("second-energy", "double-prize")
    assert floor.outcome == ""
    floor.give("wrong-prizes", "double-prize", decides_match=True)
    assert floor.outcome == "second"


def test_a_loss_between_rounds_falls_on_the_next_match_and_follows_a_repairing(floor, organiser, next_round):
    score(organiser, floor.match.round, lambda match: "first")
    penalty = floor.give("unsporting.major", "match-loss")
    assert (penalty.lands_on, floor.outcome) == (None, "first")
    for _ in range(2):
        round_ = next_round(floor.event)
        match = match_of(round_, floor.offender)
        assert match.outcome == match.loss_for(floor.offender.id)
        assert round_.matches.exclude(outcome="").count() == 1
        rounds.undo_round(organiser, round_, "Wrong result in round 1")


def test_a_loss_before_round_one_passes_over_a_bye(organiser, new_floor, next_round):
    floor = new_floor()
    event = make_event(organiser, player_count=5)
    player = event.players.first()
    event.players.filter(id=player.id).update(awarded_byes=1)
    with refused("game in progress"):
        floor.give("second-energy", "double-prize", by=organiser, to=player)
    floor.give("deck.count", "game-loss", by=organiser, to=player)
    assert match_of(score(organiser, next_round(event)), player).outcome == "awarded-bye"
    match = match_of(next_round(event), player)
    assert match.outcome == match.loss_for(player.id)


def test_a_penalty_that_arrives_late_reaches_the_match_that_the_judge_saw(floor, organiser, next_round):
    score(organiser, floor.match.round, lambda match: "first")
    later = next_round(floor.event)
    floor.give("packed-up", "game-loss", match=floor.match.id, is_for_next_match=False)
    assert (floor.outcome, match_of(later, floor.offender).outcome) == ("second", "")


def test_severe_tardiness_drops_the_player_until_withdrawn(floor):
    penalty = floor.give("late.severe", "match-loss")
    assert (floor.outcome, floor.offender.tardy, bool(floor.offender.dropped_at)) == ("second", True, True)
    floor.withdraw(penalty)
    assert (floor.outcome, floor.offender.tardy, floor.offender.dropped_at) == ("", False, None)


def test_withdrawing_does_not_undo_a_drop_that_the_penalty_did_not_make(floor):
    players.set_dropped(floor.head, floor.offender, True)
    floor.withdraw(floor.give("late.severe", "match-loss"))
    assert floor.offender.dropped_at


def test_a_disqualification_removes_the_player(floor, organiser):
    with refused("Say what happened"):
        floor.give("cheating", "disqualification")
    penalty = floor.give("cheating", "disqualification", note="Stacked the deck")
    assert floor.outcome == "second"
    score(organiser, floor.match.round)
    assert floor.offender not in [place.player for place in standings_of(floor.event)]
    floor.withdraw(penalty)
    assert (floor.outcome, floor.offender.disqualified_at, floor.offender.dropped_at) == ("", None, None)


def test_a_regional_disqualification_names_its_three_judges(new_floor):
    with refused("three judges"):
        new_floor(level="championship").give("cheating", "disqualification", note="Stacked the deck")


def test_a_disqualification_between_cut_rounds_sends_the_last_opponent_on(new_floor, organiser):
    floor = new_floor(players=8, planned_rounds=1, cut_size=4)
    score(organiser, floor.match.round)
    semi_final = play(organiser, floor.event, decide=lambda match: "first").matches.first()
    floor.give("cheating", "disqualification", to=semi_final.first, note="Marked sleeves")
    assert semi_final.second_id in publish(organiser, floor.event).matches.get().player_ids


def test_a_key_records_one_penalty(floor):
    key = uuid4()
    assert floor.give("no-reveal", "warning", key=key) == floor.give("no-reveal", "warning", key=key)
    with refused("another penalty"):
        floor.give("markers", "warning", key=key)
    assert floor.event.penalties.count() == 1


def test_where_tom_owns_the_results_a_loss_waits_for_the_scorekeeper(floor):
    floor.event.paired_in = "tom"
    floor.event.save()
    penalty = floor.give("packed-up", "game-loss")
    assert (floor.outcome, floor.event.tom_entries.get().state) == ("", "waiting")
    floor.withdraw(penalty)
    assert not floor.event.tom_entries.filter(state="waiting").exists()
