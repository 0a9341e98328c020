from datetime import date

import pytest

from events.swiss.divisions import Division, merge_pods, plan_pods, season_on
from events.swiss.progress import enter_phase_two, undefeated, undefeated_is_decided
from events.swiss.rules import swiss_rules
from tests.events.swiss.simulation import PALWORLD, POKEMON, entered, played


@pytest.mark.parametrize("rules", [POKEMON, PALWORLD])
@pytest.mark.parametrize(
    ("players", "rounds"), [(2, 1), (3, 3), (4, 3), (8, 3), (9, 4), (16, 4), (17, 5), (512, 9), (513, 10)]
)
def test_rounds_without_a_cut(rules, players, rounds):
    assert rules.recommended_rounds(players) == rounds


def test_past_the_tables():
    assert POKEMON.recommended_rounds(40_000) == 10
    assert PALWORLD.recommended_rounds(40_000) == 16
    assert "ends at 8,192" in POKEMON.structure_table("championship").for_attendance(40_000).note


@pytest.mark.parametrize(
    ("players", "rounds", "cut"),
    [
        (8, 3, 0),
        (9, 4, 4),
        (12, 4, 4),
        (13, 5, 4),
        (20, 5, 4),
        (21, 5, 8),
        (226, 8, 8),
        (227, 9, 8),
        (410, 10, 8),
    ],
)
def test_league_cup(players, rounds, cut):
    structure = POKEMON.structure_table("cut").for_attendance(players)
    assert (structure.rounds, structure.cut, structure.asymmetrical) == (rounds, cut, False)


@pytest.mark.parametrize(
    ("players", "total", "points", "cut"),
    [
        (16, 4, None, 2),
        (17, 6, None, 4),
        (64, 7, None, 6),
        (65, 9, 13, 8),
        (1025, 13, 16, 8),
        (8192, 15, 19, 8),
    ],
)
def test_championship(players, total, points, cut):
    structure = POKEMON.structure_table("championship").for_attendance(players)
    assert (structure.total_rounds, structure.points_to_advance, structure.cut) == (total, points, cut)
    assert structure.asymmetrical


@pytest.mark.parametrize(("players", "fewest", "most"), [(9, 3, 5), (64, 3, 5), (65, 4, 6), (1024, 7, 9)])
def test_palworld_with_a_cut_is_within_the_recommended_range(players, fewest, most):
    assert fewest <= PALWORLD.structure_table("cut").for_attendance(players).rounds <= most


def test_unknown_names_list_the_choices():
    with pytest.raises(ValueError, match="palworld, pokemon"):
        swiss_rules("chess")
    with pytest.raises(ValueError, match="swiss, cut"):
        PALWORLD.structure_table("championship")


@pytest.mark.parametrize(
    ("day", "juniors_from", "published"),
    [
        ("2025-08-31", 2013, False),
        ("2025-09-01", 2014, True),
        ("2026-08-31", 2014, True),
        ("2026-09-01", 2015, True),
        ("2027-09-01", 2016, False),
    ],
)
def test_divisions_move_with_the_season(day, juniors_from, published):
    season = season_on(date.fromisoformat(day))
    divisions = [season.division(juniors_from - older) for older in (0, 1, 4, 5)]
    assert (divisions, season.published) == (["junior", "senior", "senior", "masters"], published)


def attendance(*counts):
    return dict(zip(Division, counts, strict=True))


@pytest.mark.parametrize(
    ("counts", "pods"),
    [
        ((6, 6, 6), "j s m"),
        ((5, 6, 6), "js m"),
        ((3, 3, 6), "js m"),
        ((2, 3, 20), "jsm"),
        ((6, 5, 6), "j sm"),
        ((6, 6, 5), "j sm"),
        ((6, 3, 3), "j sm"),
        ((6, 2, 3), "jsm"),
        ((2, 8, 5), "jsm"),
        ((6, 0, 6), "j m"),
        ((1, 0, 13), "jm"),
        ((0, 0, 4), "m"),
        ((0, 0, 0), ""),
    ],
)
def test_short_divisions_share_a_pod(counts, pods):
    assert ["".join(each[0] for each in pod) for pod in merge_pods(attendance(*counts))] == pods.split()


def test_a_shared_pod_plays_the_rounds_of_its_largest_division_and_cuts_apart():
    younger, masters = plan_pods(POKEMON.structure_table("cut"), attendance(2, 12, 21))
    assert (younger.swiss.rounds, younger.cuts) == (4, {"junior": 0, "senior": 4})
    assert (masters.swiss.rounds, masters.cuts) == (5, {"masters": 8})


def test_three_tiny_divisions_still_play_three_rounds():
    (pod,) = plan_pods(POKEMON.structure_table("swiss"), attendance(2, 2, 2))
    assert (pod.swiss.rounds, pod.swiss.round_robin) == (3, False)


def test_phase_two_takes_those_on_the_threshold_whatever_they_do_later():
    matches = played("A>B C>D E>F", "A=C B>D", "A<C")
    entrants = enter_phase_two(
        POKEMON, entered("ABCDEF", dropped="DEF"), matches, phase_one_rounds=2, points_to_advance=4
    )
    assert entrants == entered("ABCDEF", eliminated="BD", dropped="EF")


@pytest.mark.parametrize(
    ("rounds", "dropped", "left", "decided"),
    [
        ([], "", "ABCDE", False),
        (["A>B C>D E+"], "", "ACE", False),
        (["A>B C>D E+"], "CE", "A", True),
        (["A>B C>D E+", "A>C E<B D+"], "", "A", True),
        (["A>B C>D E-", "A=C E>B D+"], "", "", True),
    ],
)
def test_until_one_is_undefeated(rounds, dropped, left, decided):
    state = entered("ABCDE", dropped=dropped), played(*rounds)
    assert ("".join(undefeated(*state)), undefeated_is_decided(*state)) == (left, decided)
