from fractions import Fraction
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from events.swiss.arithmetic import explain_place
from events.swiss.pairing import pair_round
from events.swiss.records import Entrant, InvalidRecordsError, Outcome, PlayedMatch
from events.swiss.standings import Step, standings
from events.swiss.wording import percent
from tests.events.swiss.majors import Major
from tests.events.swiss.simulation import PALWORLD, POKEMON, SimulatedEvent, entered, played
from tests.shared_data import needs_shared_data, read_json


def by_id(rules, entrants, *rounds, **options):
    return {row.id: row for row in standings(rules, entrants, played(*rounds), **options)}


def order(rules, entrants, *rounds):
    return "".join(by_id(rules, entrants, *rounds))


@pytest.mark.parametrize("rules", [POKEMON, PALWORLD])
def test_before_any_match_the_order_is_that_of_the_entrants(rules):
    rows = standings(rules, entered("CAB"), [])
    assert [(row.place, row.id, row.points, row.owp) for row in rows] == [
        (1, "C", 0, 0),
        (2, "A", 0, 0),
        (3, "B", 0, 0),
    ]
    assert standings(rules, [], []) == []


@pytest.mark.parametrize(("rules", "points"), [(POKEMON, 10), (PALWORLD, 3)])
def test_points_and_records(rules, points):
    row = by_id(rules, entered("ABCDE"), "A*", "A+", "A>B", "A=C", "AxD", "A-", "A<E")["A"]
    assert (row.points, row.wins, row.losses, row.ties) == (points, 3, 3, 1)


@pytest.mark.parametrize(
    ("rules", "rounds", "owp"),
    [
        pytest.param(POKEMON, ["A>B"], "1/4", id="floor"),
        pytest.param(POKEMON, ["A>B", "B=C", "B>D"], "1/2", id="a tie is half a win"),
        pytest.param(POKEMON, ["A>B", "B+", "B>C"], "1/2", id="a bye is left out"),
        pytest.param(POKEMON, ["B*", "A>B"], "1/2", id="an awarded bye is a win"),
        pytest.param(POKEMON, ["A*", "A>B"], "5/8", id="an awarded bye is a perfect opponent"),
        pytest.param(POKEMON, ["B-", "A<B"], "1/2", id="a missed round is a loss"),
        pytest.param(POKEMON, ["A>B", "B>C", "B>D"], "0.6667", id="rounded to 0.01%"),
        pytest.param(PALWORLD, ["A>B"], "0.33", id="floor of 0.33"),
        pytest.param(PALWORLD, ["A>B", "B>C", "B>D"], "0.66", id="rounded down"),
        pytest.param(PALWORLD, ["A<B", "B=C"], "1/2", id="a draw is nothing"),
        pytest.param(PALWORLD, ["A>B", "B+"], "1/2", id="the opponent's bye is a point"),
        pytest.param(PALWORLD, ["A*", "A<B"], "1/2", id="one's own bye is left out"),
        pytest.param(PALWORLD, ["A<B", "A<C", "A<D B>C"], "0.44", id="the mean is not rounded"),
    ],
)
def test_opponents_win_percentage(rules, rounds, owp):
    assert by_id(rules, entered("ABCD"), *rounds)["A"].owp == Fraction(owp)


@pytest.mark.parametrize("rules", [POKEMON, PALWORLD])
def test_an_open_match_counts_against_nobody(rules):
    assert by_id(rules, entered("ABCD"), "A<B C>D", "A>D")["A"].owp == (1 + rules.tiebreaks.floor) / 2


class TestLeaving:
    ROUNDS = ("A<B C>D", "A>C")

    def test_a_drop_caps_a_players_worth_as_an_opponent(self):
        assert by_id(POKEMON, entered("ABCD", dropped="B"), *self.ROUNDS)["A"].owp == Fraction(5, 8)

    def test_missing_phase_two_is_not_a_drop(self):
        assert by_id(POKEMON, entered("ABCD", eliminated="B"), *self.ROUNDS)["A"].owp == Fraction(3, 4)

    @pytest.mark.parametrize(("total_rounds", "owp"), [(None, 1), (1, 1), (3, Fraction(3, 4))])
    def test_dropping_after_the_last_round_is_not_capped(self, total_rounds, owp):
        assert by_id(POKEMON, entered("AB", dropped="B"), "A<B", total_rounds=total_rounds)["A"].owp == owp

    def test_pokemon_freezes_a_dropped_players_tiebreaks(self):
        assert by_id(POKEMON, entered("ABCD", dropped="D"), *self.ROUNDS)["D"].owp == 1

    def test_palworld_does_not_and_divides_by_every_round(self):
        rows = by_id(PALWORLD, entered("ABCD", dropped="BD"), *self.ROUNDS)
        assert rows["D"].owp == rows["A"].owp == Fraction(1, 2)

    def test_the_disqualified_have_no_place_but_their_results_stand(self):
        entrants = entered("ABCD", disqualified="B")
        rows = by_id(POKEMON, entrants, *self.ROUNDS)
        assert {id_: row.place for id_, row in rows.items()} == {"A": 1, "C": 2, "D": 3}
        assert rows["A"].losses == 1
        assert explain_place(POKEMON, entrants, played(*self.ROUNDS), "B") is None


class TestOrder:
    @pytest.mark.parametrize("rules", [POKEMON, PALWORLD])
    def test_head_to_head_separates_exactly_two(self, rules):
        # A and B each win twice against the same opponents.
        rows = by_id(rules, entered("BACDE"), "A>B C>D", "A<C B>D", "A>D B>C", "C<E")
        assert rows["A"].ahead_of(rows["B"]) is Step.HEAD_TO_HEAD
        assert rows["A"].place + 1 == rows["B"].place

    @pytest.mark.parametrize("entrants", ["ABC", "CBA", "BAC"])
    def test_three_who_are_level_stay_in_the_order_of_the_entrants(self, entrants):
        assert order(POKEMON, entered(entrants), "A>B", "B>C", "C>A") == entrants

    def test_tardiness_comes_straight_after_points_in_pokemon_only(self):
        assert order(POKEMON, entered("ABCD", tardy="A"), "A>B C>D") == "CABD"
        assert order(PALWORLD, entered("ABCD", tardy="A"), "A>B C>D") == "ACBD"

    def test_places_count_within_a_division(self):
        entrants = [Entrant(id_, division=division) for id_, division in zip("ABCD", "jsjs", strict=True)]
        places = {id_: row.place for id_, row in by_id(POKEMON, entrants, "A>B C<D").items()}
        assert places == {"A": 1, "D": 1, "B": 2, "C": 2}

    def test_percentages_can_restart_for_phase_two(self):
        rows = by_id(POKEMON, entered("ABCD", eliminated="BD"), "A>B C>D", "A>C", restart_after=1)
        assert [(rows[id_].points, rows[id_].owp) for id_ in "ACB"] == [(6, 0.25), (3, 1), (0, 1)]


def test_two_matches_in_one_round_are_refused():
    with pytest.raises(InvalidRecordsError, match="B has two matches in round 1"):
        standings(POKEMON, entered("ABC"), played("A>B C>B"))


@pytest.mark.parametrize("number", [0, 101])
def test_round_numbers_have_limits(number):
    with pytest.raises(InvalidRecordsError, match="from 1 to 100"):
        standings(POKEMON, entered("A"), [PlayedMatch(number, "A", None, Outcome.BYE)])


class PlainFormula:
    """TOM's formula, written for clarity with no thought for speed."""

    def __init__(self, event):
        self.event = event
        self.dropped = {entrant.id for entrant in event.entrants if entrant.dropped}

    def matches(self, id_, after):
        return [m for m in self.event.matches if id_ in (m.first, m.second) and m.round <= after]

    def last(self, id_):
        return self.matches(id_, self.event.round)[-1].round if id_ in self.dropped else self.event.round

    def win(self, id_, after):
        worth = {3: Fraction(1), 1: Fraction(1, 2), 0: Fraction(0)}
        share = mean(
            worth[POKEMON.points(m.outcome, "first" if m.first == id_ else "second")]
            for m in self.matches(id_, after)
            if m.outcome is not Outcome.BYE
        )
        capped = self.last(id_) <= after and self.last(id_) < self.event.round
        return min(max(share, Fraction(1, 4)), Fraction(3, 4) if capped else Fraction(1))

    def average(self, figure, id_, after):
        after = min(after, self.last(id_))
        opponents = [m.second if m.first == id_ else m.first for m in self.matches(id_, after) if m.second]
        return round(mean(figure(each, after) for each in opponents), 4) if opponents else 0

    def owp(self, id_, after):
        return self.average(self.win, id_, after)


def simulated(rules, players, seed):
    event = SimulatedEvent(players, seed, drops=0.08, late=0.2)
    while event.round < 5 and sum(entrant.active for entrant in event.entrants) >= 2:
        event.play(pair_round(rules, event.entrants, event.matches, seed, allow_rematches=True))
    return event


@settings(max_examples=25, derandomize=True, deadline=None)
@given(players=st.integers(4, 20), seed=st.integers(0, 2**32))
def test_whole_events_agree_with_the_plain_formula(players, seed):
    event = simulated(POKEMON, players, seed)
    formula = PlainFormula(event)
    rows = standings(POKEMON, event.entrants, event.matches)
    for row in rows:
        assert row.owp == formula.owp(row.id, event.round)
        assert row.oowp == formula.average(formula.owp, row.id, event.round)
    figures = [(row.points, row.owp, row.oowp) for row in rows]
    assert figures == sorted(figures, reverse=True)


class TestArithmetic:
    @pytest.mark.parametrize("rules", [POKEMON, PALWORLD])
    def test_the_lines_add_up_to_the_standing(self, rules):
        event = simulated(rules, 21, seed=4)
        for row in standings(rules, event.entrants, event.matches):
            arithmetic = explain_place(rules, event.entrants, event.matches, row.id)
            lines = [line for line in arithmetic.lines if line.opponent]
            owp, oowp = (mean([getattr(x, name) for x in lines] or [0]) for name in ("win_percentage", "owp"))
            assert arithmetic.standing == row
            assert sum(line.points for line in arithmetic.lines) == row.points
            assert (row.owp, row.oowp) == (
                (round(owp, 4), round(oowp, 4)) if rules is POKEMON else (owp, oowp)
            )

    def test_each_figure_shows_its_working(self):
        matches = played("A* B+", "A<B", "A>C", "A=D")
        arithmetic = explain_place(POKEMON, entered("ABCD", dropped="B"), matches, "A")
        assert [line.working for line in arithmetic.lines] == [
            "An awarded bye counts as an opponent on 100%.",
            "1 win in 1 round, leaving out a bye, is 100.00%, held to 75.00% for leaving early.",
            "0 wins in 1 round is 0.00%, raised to the minimum of 25.00%.",
            "0 wins and 1 tie (worth 1/2 a win) in 1 round is 50.00%.",
        ]
        assert (arithmetic.above, arithmetic.below.reason) == (None, "7 points against 6.")

    def test_neighbours_say_which_step_decided(self):
        arithmetic = explain_place(POKEMON, entered("ABCD", dropped="D"), played("A>B C>D", "A>C"), "D")
        assert arithmetic.frozen_after == 1
        assert (arithmetic.above.standing.id, arithmetic.above.step) == ("B", Step.OOWP)
        assert arithmetic.above.reason.endswith("win percentage is 37.50% against 25.00%.")


@needs_shared_data
def test_the_percentages_that_tom_printed():
    players = read_json("events/tom-html/challenge-rebuilt.json")["players"]
    matches = [
        PlayedMatch(number, player["name"], opponent, Outcome.FIRST_WINS if opponent else Outcome.BYE)
        for player in players
        for number, (opponent, result) in enumerate(player["rounds"], start=1)
        if result != "L"
    ]
    entrants = [Entrant(each["name"], dropped=len(each["rounds"]) < 4) for each in reversed(players)]
    ours = [(r.id, r.points, percent(r.owp), percent(r.oowp)) for r in standings(POKEMON, entrants, matches)]
    assert sorted(ours) == sorted((p["name"], p["points"], p["owp"], p["oowp"]) for p in players)


@needs_shared_data
@pytest.mark.parametrize(("size", "unexplained"), [(2307, 0), (1518, 0), (1372, 0), (1147, 0), (318, 2)])
def test_a_major_differs_from_pokedata_only_where_its_rules_differ(size, unexplained):
    """pokedata adds a 25% opponent for a missed round, and caps those who leave at the end of day one."""
    major = Major(size)
    rows = major.standings()
    capped_by_them = {
        int(entrant.id)
        for entrant in major.entrants
        if entrant.eliminated and (major.players[entrant.id]["resistances"] or [0])[0] == 0.75
    }
    different = [
        row.id
        for row in rows
        if (theirs := major.players[row.id])["resistances"]
        and abs(row.owp - theirs["resistances"][1]) > 0.000_051
        and not any(result in "M?" or opponent in capped_by_them for opponent, result, _ in theirs["rounds"])
    ]
    assert len(rows) == sum(player["placing"] is not None for player in major.players.values())
    assert len(different) <= unexplained
