"""Whole events through the services, with everything that goes wrong on a day."""

from random import Random

import pytest

from events.models import Match
from events.queries.next_step import Step, is_over, progress_of
from events.queries.swiss_input import records_of, standings_of
from events.queries.tables import current_matches
from events.services import players, rounds
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, SENIOR, draft, score
from tests.events.swiss.simulation import Referee


def mishap(actor, event, chance):
    player = chance.choice(list(event.players.order_by("id")))
    match chance.randrange(6):
        case 0:
            players.register(actor, event, name=f"Late {event.players.count()}", birth_year=player.birth_year)
        case 1 | 2 if not player.disqualified_at:
            players.set_dropped(actor, player, not player.dropped_at)
        case 3:
            players.disqualify(actor, player, "Cheating")


def assert_optimal(round_):
    referee = Referee(round_.event.swiss, *records_of(round_.pod))
    pairs = [
        (str(first), second and str(second))
        for first, second in round_.matches.values_list("first", "second")
    ]
    assert referee.cost(pairs) == referee.cost(referee.dense_pairs())


@pytest.mark.parametrize("seed", range(2))
def test_an_event_reaches_its_end_with_every_round_optimal_and_no_table_shared(organiser, seed):
    chance = Random(seed)
    fields = {"level": "cup"} if seed % 2 else {"game": "palworld", "structure": "cut"}
    event = make_event(organiser, third_place_match=True, **fields)
    for number, born in enumerate([JUNIOR] * 5 + [SENIOR] * 4 + [MASTERS] * 10):
        players.register(organiser, event, name=f"Player {number}", birth_year=born)

    while due := [each for each in progress_of(event) if each.step in (Step.PAIR, Step.CUT)]:
        round_ = draft(organiser, event, chance.choice(due).pod.number, seed=seed)
        if not round_.is_cut:
            assert_optimal(round_)
        rounds.publish(organiser, round_)
        tables = [match.table for match in current_matches(event) if match.table]
        assert len(tables) == len(set(tables))
        mishap(organiser, event, chance)
        outcomes = ["first", "second"] if round_.is_cut else ["first", "first", "second", "second", "tie"]
        score(organiser, round_, lambda _, outcomes=outcomes: chance.choice(outcomes))

    assert is_over(event)
    assert Match.objects.filter(round__is_cut=True).exists()
    placed = {place.player for place in standings_of(event)}
    assert placed == set(event.players.filter(seats__isnull=False, disqualified_at=None))
