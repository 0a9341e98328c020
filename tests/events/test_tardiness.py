import pytest

from events.services import results, rounds
from events.services.no_shows import sweep_no_shows
from tests.builders import make_event
from tests.events.days import match_of, publish, score


@pytest.fixture
def late(organiser):
    return make_event(organiser, player_count=4).players.first()


def miss_a_round(organiser, player):
    round_ = publish(organiser, player.event)
    sweep_no_shows(organiser, round_, [player.id], drop=False)
    return match_of(score(organiser, round_), player)


def is_marked(player):
    player.refresh_from_db()
    return player.tardy


@pytest.mark.parametrize("still_loses", [True, False])
def test_correcting_a_no_show_lifts_the_mark_with_the_loss(organiser, late, still_loses):
    match = miss_a_round(organiser, late)
    outcome = "double-loss" if still_loses else match.win_for(late.id)
    results.enter_result(organiser, match, outcome, match.version)
    assert is_marked(late) == still_loses


def test_undoing_a_round_lifts_the_mark_unless_an_earlier_one_earned_it(organiser, late):
    first, second = miss_a_round(organiser, late), miss_a_round(organiser, late)
    rounds.undo_round(organiser, second.round, "Wrong pairings were posted")
    assert is_marked(late)
    rounds.undo_round(organiser, first.round, "Wrong pairings were posted")
    assert not is_marked(late)
