import os
import subprocess
import sys
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from events.swiss.field import read_field
from events.swiss.pairing import NoLegalPairingError, pair_round
from events.swiss.plans import blossom_plan
from events.swiss.records import InvalidRecordsError, Outcome, PlayedMatch
from events.swiss.standings import standings
from tests.events.swiss.simulation import PALWORLD, POKEMON, Referee, SimulatedEvent, entered, played, seats


def tables(pairings):
    return frozenset("".join(sorted(each.first + (each.second or ""))) for each in pairings)


def assert_optimal(rules, entrants, matches, seed):
    referee = Referee(rules, entrants, matches)
    best = referee.dense_pairs()
    dead_end = best is None
    if dead_end:
        with pytest.raises(NoLegalPairingError):
            pair_round(rules, entrants, matches, seed)
        best = referee.dense_pairs(allow_rematches=True)
    pairings = pair_round(rules, entrants, matches, seed, allow_rematches=dead_end)
    assert referee.cost(seats(pairings)) == referee.cost(best)
    return pairings


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    rules=st.sampled_from([POKEMON, PALWORLD]),
    players=st.integers(2, 16) | st.integers(17, 70),
    rounds=st.integers(3, 14),
    ties=st.sampled_from([0, 0.12, 0.5]),
    drops=st.sampled_from([0, 0.03, 0.12]),
    late=st.sampled_from([0, 0.3]),
    seed=st.integers(0, 2**32),
)
def test_whole_events_cost_the_same_as_dense_blossom(rules, players, rounds, ties, drops, late, seed):
    event = SimulatedEvent(players, seed, ties=ties, drops=drops, late=late)
    while event.round < rounds and sum(entrant.active for entrant in event.entrants) >= 2:
        event.play(assert_optimal(rules, event.entrants, event.matches, seed + event.round))


@pytest.mark.parametrize("leaders", [2, 3, 4, 5, 6])
def test_leaders_who_have_all_met_each_go_down_to_a_large_bracket(leaders):
    top, rest = "ABCDEF"[:leaders], "abcdefghijklmnopqrstu"
    matches = played(*(f"{one}={other}" for one, other in combinations(top, 2)))
    pairings = assert_optimal(POKEMON, entered(top + rest), matches, seed=1)
    assert all(each.first in top and each.second in rest for each in pairings[:leaders])


def test_tables_run_from_the_top_score_down_with_the_bye_last():
    pairings = pair_round(POKEMON, entered("ABCDEFG"), played("A>B C>D E=F G-"), seed=3)
    assert [each.table for each in pairings] == [1, 2, 3, None]
    assert tables(pairings[:1]) == {"AC"}
    assert pairings[-1].first in "BDG"
    assert pairings[-1].outcome is Outcome.BYE


def test_players_who_have_left_are_not_paired():
    entrants = entered("ABCDE", dropped="A", disqualified="B", eliminated="C")
    assert tables(pair_round(POKEMON, entrants, [], seed=0)) == {"DE"}


def test_awarded_byes_in_an_odd_field_leave_one_random_bye():
    pairings = pair_round(POKEMON, entered("ABCDE"), [], seed=0, awarded_byes={"A", "B"})
    assert [each.outcome for each in pairings] == [None, *[Outcome.AWARDED_BYE] * 2, Outcome.BYE]
    assert [each.first for each in pairings[1:3]] == ["A", "B"]


def test_everyone_may_have_an_awarded_bye():
    assert tables(pair_round(POKEMON, entered("AB"), [], seed=0, awarded_byes="AB")) == {"A", "B"}


class TestNotes:
    def test_a_table_on_equal_points_has_none(self):
        assert {each.note for each in pair_round(POKEMON, entered("ABCD"), played("A>B C>D"), 0)} == {""}

    def test_an_odd_bracket(self):
        notes = [each.note for each in pair_round(PALWORLD, entered("ABCDEF"), played("A>B C>D E>F"), 0)]
        assert notes == [
            "",
            "Paired down from 1 point to 0: an odd number of the players being paired have 1 point or more.",
            "",
        ]

    def test_a_rematch_avoided(self):
        for each in pair_round(POKEMON, entered("ABCD"), played("A=B CxD"), 0):
            assert each.note.startswith(
                "Paired down from 1 point to 0: pairing everyone more closely would force"
            )

    @pytest.mark.parametrize(
        ("rounds", "player", "reason"),
        [
            (["A>B C+"], "B", "this is the lowest score"),
            (["A+ B- C-", "A- B>D C>E", "B>E C=D"], "C", "everyone on fewer points has had a bye"),
            (["A=B C-"], "AB", "a bye on fewer points would force a rematch"),
        ],
    )
    def test_a_bye(self, rounds, player, reason):
        bye = pair_round(POKEMON, entered("ABCDE", dropped="DE"), played(*rounds), 0)[-1]
        assert bye.first in player
        assert reason in bye.note


class TestDeadEnds:
    # A, B and C have each met D, E and F, which leaves two triangles.
    TRIANGLES = played("A>D B>E C>F", "A>E B>F C>D", "A>F B>D C>E")

    def test_the_organiser_is_told_what_to_do(self):
        with pytest.raises(NoLegalPairingError, match=r"6 remaining players .* allow the fewest rematches"):
            pair_round(POKEMON, entered("ABCDEF"), self.TRIANGLES, 0)

    def test_the_fewest_rematches_are_marked(self):
        pairings = pair_round(POKEMON, entered("ABCDEF"), self.TRIANGLES, 0, allow_rematches=True)
        assert [each.note.startswith("Rematch") for each in pairings] == [False, True, False]

    def test_allowing_rematches_makes_none_that_can_be_avoided(self):
        pairings = pair_round(POKEMON, entered("ABCD"), played("A=B CxD"), 0, allow_rematches=True)
        assert not tables(pairings) & {"AB", "CD"}

    def test_a_second_bye_needs_permission(self):
        matches = played("A* B* C+")
        with pytest.raises(NoLegalPairingError, match="already had a bye"):
            pair_round(POKEMON, entered("ABC"), matches, 0)
        assert "Another bye" in pair_round(POKEMON, entered("ABC"), matches, 0, allow_rematches=True)[-1].note

    def test_one_player_is_not_a_round(self):
        with pytest.raises(NoLegalPairingError, match="at least two") as raised:
            pair_round(POKEMON, entered("AB", dropped="B"), [], 0, allow_rematches=True)
        assert not raised.value.rematches_would_help


@pytest.mark.parametrize("rules", [POKEMON, PALWORLD])
@pytest.mark.parametrize("players", ["AB", "ABC", "ABCD"])
def test_a_round_robin_completes_whatever_the_results(rules, players):
    outcomes = [Outcome.FIRST_WINS, Outcome.SECOND_WINS, Outcome.TIE, Outcome.DOUBLE_LOSS]
    histories = [[]]
    for number in range(1, rules.recommended_rounds(len(players)) + 1):
        rounds = [(past, pair_round(rules, entered(players), past, n)) for n, past in enumerate(histories)]
        histories = [
            past
            + [
                PlayedMatch(number, each.first, each.second, each.outcome or outcome)
                for each, outcome in zip(pairings, results, strict=True)
            ]
            for past, pairings in rounds
            for results in product(outcomes, repeat=len(pairings))
        ]
    everyone_once = sorted(map("".join, combinations(players, 2)))
    for history in histories:
        assert sorted("".join(sorted(m.first + m.second)) for m in history if m.second) == everyone_once


class TestChance:
    """Each limit is the chi-squared value that a fair draw exceeds one time in a thousand."""

    @staticmethod
    def chi_squared(draws, possibilities):
        counts = Counter(draws)
        assert len(counts) == possibilities
        expected = counts.total() / possibilities
        return sum((count - expected) ** 2 / expected for count in counts.values())

    def draws(self, players, *rounds):
        return [pair_round(POKEMON, entered(players), played(*rounds), seed) for seed in range(3000)]

    def test_every_first_round_and_every_seat_is_equally_likely(self):
        draws = self.draws("ABCDE")
        assert self.chi_squared(map(tables, draws), 15) < 36.12
        assert self.chi_squared((each[0].first for each in draws), 5) < 18.47

    def test_every_winner_and_loser_is_equally_likely_to_be_paired_across(self):
        draws = self.draws("ABCDEFGHIJ", "A>B C>D E>F G>H I>J")
        assert self.chi_squared(((each[2].first, each[2].second) for each in draws), 20) < 43.82

    def test_the_blossom_fallback_favours_nobody(self):
        draws = self.draws("ABCDEF", "A=B CxD ExF")
        assert self.chi_squared((each[0].first + each[0].second for each in draws), 8) < 24.32

    def test_blossom_matching_settles_its_own_ties_by_chance(self):
        field = read_field(POKEMON, entered("ABCDEF"), [], sitting_out=(), allow_second_bye=False)
        plans = (blossom_plan(field, {0}, Random(seed), allow_rematches=False) for seed in range(3000))
        assert self.chi_squared((frozenset(map(frozenset, plan.links)) for plan in plans), 15) < 36.12

    def test_the_order_of_registration_and_of_matches_changes_nothing(self):
        event = SimulatedEvent(41, seed=5)
        for seed in range(6):
            pairings = pair_round(POKEMON, event.entrants, event.matches, seed)
            assert pair_round(POKEMON, event.entrants[::-1], event.matches[::-1], seed) == pairings
            event.play(pairings)


def long_small_event():
    """Most of these rounds need the blossom fallback."""
    event = SimulatedEvent(15, seed=9)
    for seed in range(16):
        event.play(pair_round(POKEMON, event.entrants, event.matches, seed, allow_rematches=True))
    return event.matches


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_same_seed_gives_the_same_rounds_in_another_process(hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-c", f"from {__name__} import long_small_event; print(long_small_event())"],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.strip() == str(long_small_event())


@pytest.mark.parametrize(
    ("players", "rounds", "message"),
    [
        ("ABA", [], "A is entered twice"),
        ("AB", ["A>C"], "player C, who is not entered"),
        ("AB", ["A>A"], "A with themself"),
        ("AB", ["A>"], "no opponent but the outcome 'first'"),
        ("AB", ["A+B"], "an opponent but the outcome 'bye'"),
    ],
)
def test_contradictory_records_are_named(players, rounds, message):
    with pytest.raises(InvalidRecordsError, match=message):
        pair_round(POKEMON, entered(players), played(*rounds), 0)
    with pytest.raises(InvalidRecordsError, match=message):
        standings(POKEMON, entered(players), played(*rounds))
