from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase

import pytest

from events.swiss.bracket import cut_result_warning, draw_bracket, seed_order
from events.swiss.cut import CutError, final_standings, select_cut
from events.swiss.records import Outcome, PlayedMatch
from events.swiss.standings import Standing, standings
from tests.events.swiss.simulation import PALWORLD, POKEMON, entered, played, seats


def swiss(*points, dropped=""):
    """Standings for A, B, C and so on, each clear of the next on the first tiebreak."""
    return [
        Standing(n, id_, score, 1, 0, 0, Fraction(1, n), Fraction(0), id_ in dropped)
        for n, (id_, score) in enumerate(zip(ascii_uppercase, points, strict=False), start=1)
    ]


def to_play(bracket):
    return " ".join(first + second for first, second in seats(bracket.pairings()))


def places(bracket, players=8):
    rows = final_standings(swiss(*[9] * players), bracket.decisions(), bracket.seeds)
    assert [row.place for row in rows] == list(range(1, players + 1))
    return "".join(row.id for row in rows)


class TestSelection:
    @pytest.mark.parametrize("rules", [POKEMON, PALWORLD])
    def test_players_who_dropped_in_the_swiss_are_passed_over(self, rules):
        assert select_cut(rules, swiss(9, 9, 6, 6, 6, 3, dropped="B"), 4).seeds == tuple("ACDE")

    @pytest.mark.parametrize(
        ("rules", "seeds"), [(POKEMON, tuple("ACDE")), (PALWORLD, ("A", None, "C", "D"))]
    )
    def test_only_pokemon_fills_a_vacancy(self, rules, seeds):
        cut = select_cut(rules, swiss(9, 9, 6, 6, 6, 3), 4, withdrawn={"B"})
        assert cut.seeds == seeds
        assert "A qualifier has left" in cut.notes[0].text

    def test_an_asymmetrical_cut_takes_everyone_level_with_the_last_qualifier(self):
        assert select_cut(POKEMON, swiss(9, 9, 7, 6, 6, 6, 4), 4, asymmetrical=True).seeds == tuple("ABCDEF")

    def test_an_asymmetrical_cut_stops_at_sixteen(self):
        cut = select_cut(POKEMON, swiss(*[30] * 20), 8, asymmetrical=True)
        assert cut.seeds == tuple(ascii_uppercase[:16])
        assert cut.notes[0].text == "20 players have 30 points or more, and the cut takes the best 16."

    def test_a_cut_line_drawn_by_chance_is_announced(self):
        rows = standings(PALWORLD, entered("ABCDEF"), played("A>B C>D E>F"))
        assert [note.source for note in select_cut(PALWORLD, rows, 2).notes] == ["palworld:floor:3.2.4.1"]
        assert select_cut(PALWORLD, rows, 3).notes == ()

    def test_a_cut_shrinks_to_the_players_left(self):
        assert select_cut(POKEMON, swiss(9, 6, 3), 8).seeds == tuple("ABC")

    def test_impossible_cuts_are_refused(self):
        with pytest.raises(CutError, match="at least two"):
            select_cut(POKEMON, swiss(9, 6, dropped="B"), 4)
        with pytest.raises(CutError, match="own top cut"):
            select_cut(POKEMON, [replace(row, division=row.id) for row in swiss(9, 6)], 2)


class TestBracket:
    def test_a_top_eight_sits_as_in_tom(self):
        assert seed_order(8) == [1, 8, 5, 4, 3, 6, 7, 2]

    def test_ten_players_start_with_seventh_against_tenth_and_eighth_against_ninth(self):
        bracket = draw_bracket(POKEMON, "ABCDEFGHIJ")
        assert to_play(bracket) == "IH GJ"
        assert [each[0].name for each in bracket.rounds] == [
            "Top 10 play-in",
            "Quarter-final",
            "Semi-final",
            "Final",
        ]
        assert places(bracket, 12) == "ABCDEFGHIJKL"

    @pytest.mark.parametrize("size", range(2, 18))
    def test_if_the_higher_seed_always_wins_the_swiss_order_stands(self, size):
        seeds, results = ascii_uppercase[:size], []
        while (bracket := draw_bracket(POKEMON, seeds, results, third_place=True)).current_round:
            assert all(each.first and each.second for each in bracket.pairings())
            results += [
                PlayedMatch(bracket.current_round, *sorted(pair), Outcome.FIRST_WINS)
                for pair in seats(bracket.pairings())
            ]
        assert len(results) == size - 1 + (size >= 4)
        assert (bracket.champion, places(bracket, 18)) == ("A", ascii_uppercase[:18])

    def test_losers_of_one_round_rank_in_swiss_order(self):
        bracket = draw_bracket(POKEMON, "ABCDEFGH", played("H>A E>D C>F G>B", "H>E G>C", "H>G"))
        assert places(bracket, 9) == "HGCEABDFI"

    def test_the_third_place_match_is_played_beside_the_final(self):
        semi_finals = "A>D B>C"
        assert to_play(draw_bracket(POKEMON, "ABCD", played(semi_finals), third_place=True)) == "AB DC"
        bracket = draw_bracket(POKEMON, "ABCD", played(semi_finals, "B>A D>C"), third_place=True)
        assert places(bracket, 4) == "BADC"

    def test_a_round_waits_for_all_of_the_one_before(self):
        assert to_play(draw_bracket(POKEMON, "ABCDEFGH", played("A>H D>E"))) == "CF GB"

    def test_a_vacancy_or_a_withdrawal_lets_the_opponent_through(self):
        assert to_play(draw_bracket(PALWORLD, ["A", None, "C", "D"], played("A>D"))) == "AC"
        bracket = draw_bracket(POKEMON, "ABCD", played("A>D B>C"), withdrawn={"A"})
        assert (bracket.champion, places(bracket, 4)) == ("B", "BACD")

    def test_after_a_double_loss_the_next_opponent_goes_through(self):
        bracket = draw_bracket(PALWORLD, "ABCD", played("AxD C>B"), third_place=True)
        assert (bracket.champion, to_play(bracket)) == ("C", "AB")

    def test_a_double_loss_in_the_final_leaves_no_champion(self):
        bracket = draw_bracket(PALWORLD, "ABCD", played("D>A C>B", "CxD"))
        assert (bracket.champion, bracket.current_round, places(bracket, 4)) == (None, None, "CDAB")

    def test_a_disqualification_between_matches(self):
        semi_finals = played("A>D B>C")
        assert to_play(draw_bracket(POKEMON, "ABCD", semi_finals, disqualified={"A"})) == "DB"
        assert draw_bracket(PALWORLD, "ABCD", semi_finals, disqualified={"A"}).champion == "B"

    def test_a_disqualification_reverses_only_the_last_match_and_only_for_someone_still_in(self):
        results = played("A>H D>E C>F B>G", "A>D B>C")
        assert to_play(draw_bracket(POKEMON, "ABCDEFGH", results, disqualified={"A"})) == "DB"
        assert draw_bracket(POKEMON, "ABCDEFGH", results, disqualified={"A"}, withdrawn={"D"}).champion == "B"

    def test_a_disqualification_during_a_match_loses_that_match(self):
        bracket = draw_bracket(POKEMON, "ABCD", played("A>D B>C", "A<B"), disqualified={"A"})
        assert (bracket.champion, bracket.stray) == ("B", ())

    def test_a_corrected_result_sets_later_ones_aside(self):
        results = played("D>A B>C", "A>B")
        bracket = draw_bracket(POKEMON, "ABCD", results)
        assert (to_play(bracket), bracket.stray) == ("DB", (results[2],))

    def test_results_that_the_rules_do_not_expect(self):
        with pytest.raises(CutError, match="cannot end in a draw"):
            draw_bracket(PALWORLD, "AB", played("A=B"))
        assert cut_result_warning(POKEMON, Outcome.DOUBLE_LOSS).source == "pokemon:tcg:7.4.3.1"
        assert cut_result_warning(PALWORLD, Outcome.DOUBLE_LOSS) is None

    def test_a_player_cannot_be_seeded_twice(self):
        with pytest.raises(CutError, match="no player twice"):
            draw_bracket(POKEMON, "ABA")


def test_with_no_swiss_losers_rank_as_those_who_beat_them():
    rows = standings(POKEMON, entered("ABCDEFGH"), [])
    matches = played("H>A E>D C>F G>B", "H>E G>C", "G>H")
    assert "".join(row.id for row in final_standings(rows, matches, "ABCDEFGH")) == "GHCEBAFD"
