from collections import Counter
from dataclasses import replace

import pytest

from events.swiss.bracket import draw_bracket
from events.swiss.cut import select_cut
from events.swiss.divisions import merge_pods, plan_pods
from events.swiss.pairing import NoLegalPairingError
from events.swiss.records import Outcome
from events.swiss.standings import standings
from events.tom.reading import read_tdf
from events.tom.records import CATEGORIES, TdfError
from events.tom.swiss import RULES, event_standings, pair_next_round, pod_entrants, pod_matches
from tests.events.swiss.simulation import Referee, seats
from tests.events.tom.samples import FINISHED, IN_PROGRESS, tom_event, tom_pod
from tests.shared_data import needs_shared_data

JUNIOR = {"birth_year": 2016}
CUPS = [path for path in FINISHED if path.stem.startswith("cup")]


def each_file(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def attendance(event):
    return Counter(entrant.division for pod in event.pods for entrant in pod_entrants(event, pod))


@needs_shared_data
class TestAgainstTom:
    def test_the_files_are_all_here(self):
        assert (len(FINISHED), len(IN_PROGRESS)) == (8, 12)

    @each_file(FINISHED)
    def test_every_place_comes_from_the_matches_alone(self, path):
        event = read_tdf(path.read_bytes())
        toms = {(*CATEGORIES[b.category], place, id_) for b in event.standings for id_, place in b.places}
        bare = replace(event, standings=(), players=tuple(replace(p, cut_seed=None) for p in event.players))
        assert {(row.division, row.place, row.id) for row in event_standings(bare)} == toms

    @each_file(FINISHED + IN_PROGRESS)
    def test_the_same_divisions_share_a_pod(self, path):
        event = read_tdf(path.read_bytes())
        toms = {frozenset(each.division for each in pod_entrants(event, pod)) for pod in event.pods}
        assert set(map(frozenset, merge_pods(attendance(event)))) == toms

    @each_file(CUPS)
    def test_a_cup_has_the_same_rounds_and_the_same_bracket(self, path):
        event = read_tdf(path.read_bytes())
        for pod, plan in zip(
            event.pods, plan_pods(RULES.structure_table("cut"), attendance(event)), strict=True
        ):
            assert plan.swiss.rounds == sum(not each.elimination for each in pod.rounds)
            division = plan.divisions[-1]
            rows = standings(RULES, pod_entrants(event, pod), pod_matches(pod))
            cut = select_cut(RULES, [row for row in rows if row.division == division], plan.cuts[division])
            results = pod_matches(pod, elimination=True)
            bracket = draw_bracket(RULES, cut.seeds, results)
            assert [{m.first, m.second} for m in bracket.matches] == [{m.first, m.second} for m in results]

    @each_file(FINISHED)
    def test_one_more_round_is_optimal(self, path):
        event = read_tdf(path.read_bytes())
        for pod, paired in zip(event.pods, pair_next_round(event, seed=1), strict=True):
            referee = Referee(RULES, pod_entrants(event, pod), pod_matches(pod))
            assert referee.cost(seats(paired.pairings)) == referee.cost(referee.dense_pairs())


def order(event):
    return "".join(row.id for row in event_standings(event))


def test_a_third_place_match_shares_the_finals_round():
    pod = tom_pod("ABCD", "A>D B>C", "A>D B>C", "B>A D>C", swiss_rounds=1)
    assert order(tom_event("ABCD", pod)) == "BADC"


def test_seeds_who_sit_out_a_play_in_stay_on_top():
    pod = tom_pod("ABCD", "A>D B>C", "C>B", swiss_rounds=1)
    assert order(tom_event("ABCD", pod, A={"cut_seed": 1})) == "ACBD"


def test_places_count_once_through_a_division_that_is_split_between_pods():
    event = tom_event("ABCD", tom_pod("AB", "A>B", category=1), tom_pod("CD", "C>D"))
    assert [(row.place, row.id) for row in event_standings(event)] == list(enumerate("ACBD", start=1))


def test_a_missing_birthdate_matters_only_in_a_shared_pod():
    unknown = {"birth_year": None}
    assert order(tom_event("AB", tom_pod("AB"), A=unknown)) == "AB"
    with pytest.raises(TdfError, match="A has no birthdate"):
        event_standings(tom_event("AB", tom_pod("AB", category=10), A=unknown))


def test_a_roster_is_split_into_pods_that_share_no_table():
    changes = dict.fromkeys("abcdef", JUNIOR) | {"A": {"fixed_table": 2}, "B": {"awarded_byes": 1}}
    juniors, masters = pair_next_round(tom_event("abcdefABCDEFG", **changes), seed=0)
    assert (juniors.label, juniors.round, [each.table for each in juniors.pairings]) == (
        "Junior",
        1,
        [1, 3, 4],
    )
    *tables, awarded = masters.pairings
    assert sorted(("A" in (each.first, each.second), each.table) for each in tables) == [
        (False, 5),
        (False, 6),
        (True, 2),
    ]
    assert (awarded.first, awarded.outcome) == ("B", Outcome.AWARDED_BYE)


def test_an_empty_event_cannot_be_paired():
    with pytest.raises(NoLegalPairingError, match="no players left"):
        pair_next_round(tom_event(""), seed=0)
