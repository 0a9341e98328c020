from events.swiss.season_table import Finish, Scoring, season_table

# Person 1 comes three times, 2 twice and 3 once.
FINISHES = [
    (1, Finish(1, 9, 3, 0, 0)),
    (1, Finish(3, 3, 1, 2, 0)),
    (1, Finish(2, 4, 1, 1, 1)),
    (2, Finish(2, 7, 2, 0, 1)),
    (2, Finish(1, 6, 2, 1, 0)),
    (3, Finish(4, 0, 0, 3, 0)),
]


def ranked(**scoring):
    return [(each.place, each.person, each.points) for each in season_table(Scoring(**scoring), FINISHES)]


def test_match_points_add_up():
    assert ranked() == [(1, 1, 16), (2, 2, 13), (3, 3, 0)]


def test_players_level_on_their_best_nights_share_a_place():
    assert ranked(best_nights=2) == [(1, 1, 13), (1, 2, 13), (3, 3, 0)]
    first = season_table(Scoring(best_nights=2), FINISHES)[0]
    assert (first.counted, first.left_out, first.nights) == ([9, 4], [3], 3)
    assert (first.wins, first.losses, first.ties) == (5, 3, 1)


def test_a_place_past_the_list_scores_nothing():
    assert ranked(points_for_places=[10, 5]) == [(1, 1, 15), (1, 2, 15), (3, 3, 0)]


def test_attending_scores_on_nights_that_are_left_out_too():
    assert ranked(best_nights=1, points_for_attending=2) == [(1, 1, 15), (2, 2, 11), (3, 3, 2)]
