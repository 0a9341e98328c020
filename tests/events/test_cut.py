from functools import partial

import pytest

from events.queries.next_step import is_over
from events.queries.swiss_input import brackets_of, standings_of
from events.services import players, results, rounds
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, draft, enter, play, play_out, publish, refused, score, seated


def after_swiss(organiser, game="pokemon", **fields):
    """Eight players, and their Swiss order."""
    event = make_event(organiser, game, 8, **{"planned_rounds": 2, "cut_size": 4, **fields})
    play(organiser, event, 2)
    return event, [place.player for place in standings_of(event)]


def higher_seed_wins(swiss):
    return lambda match: match.win_for(min(match.first, match.second, key=swiss.index).id)


def pairs(round_):
    return [{match.first, match.second} for match in round_.matches.all()]


def test_the_cut_is_played_to_a_champion_and_a_third_place(organiser):
    event, swiss = after_swiss(organiser, third_place_match=True, cut_minutes=0)

    def upset(match):
        return match.win_for(max(match.first, match.second, key=swiss.index).id)

    semis = play(organiser, event, decide=upset)
    assert pairs(semis) == [{swiss[0], swiss[3]}, {swiss[1], swiss[2]}]
    assert (semis.number, semis.is_cut, semis.best_of, semis.minutes) == (3, True, 3, 0)
    finals = play(organiser, event, decide=upset)
    assert [match.note for match in finals.matches.all()] == ["Final", "Third place"]
    assert is_over(event)
    assert [place.player for place in standings_of(event)] == [*reversed(swiss[:4]), *swiss[4:]]
    with refused("Undo the later round"):
        results.enter_result(organiser, semis.matches.first(), "double-loss", 1, "Wrong")


def test_an_asymmetrical_cut_takes_everyone_level_and_the_top_seeds_wait(organiser):
    event, swiss = after_swiss(organiser, asymmetrical_cut=True)  # two on 6 points, four on 3
    assert sorted(map(len, pairs(round_ := draft(organiser, event)))) == [2, 2]
    assert seated(round_) == set(swiss[2:6])


@pytest.mark.parametrize(("game", "expected"), [("pokemon", [0, 2, 3, 4]), ("palworld", [0, 3])])
def test_a_qualifier_who_leaves_is_replaced_only_in_pokemon(organiser, game, expected):
    event, swiss = after_swiss(organiser, game)
    players.set_dropped(organiser, swiss[1], True)
    assert seated(draft(organiser, event)) == {swiss[at] for at in expected}


@pytest.mark.parametrize(("game", "finalists"), [("pokemon", 2), ("palworld", 0)])
def test_a_disqualification_between_matches(organiser, game, finalists):
    event, swiss = after_swiss(organiser, game)
    semis = play(organiser, event, decide=higher_seed_wins(swiss))
    players.disqualify(organiser, swiss[0], "Cheating")
    if finalists:
        assert seated(draft(organiser, event)) == {swiss[3], swiss[1]}
    else:
        assert is_over(event)
        assert brackets_of(semis.pod)[0].bracket.champion == str(swiss[1].id)


def test_a_cut_match_needs_a_winner_unless_the_game_allows_a_double_loss(organiser):
    match = publish(organiser, after_swiss(organiser)[0]).matches.first()
    with refused("cannot end in a tie"):
        results.enter_result(organiser, match, "tie", 0, override=True)
    with pytest.raises(results.OverrideNeededError):
        results.enter_result(organiser, match, "double-loss", 0)

    event, _ = after_swiss(organiser, "palworld")
    semis = play(organiser, event, decide=lambda match: "double-loss" if match.table == 1 else "first")
    assert is_over(event)
    assert standings_of(event)[0].player == semis.matches.last().first


def test_undoing_the_first_round_of_the_cut_seeds_it_afresh(organiser):
    event, swiss = after_swiss(organiser)
    rounds.undo_round(organiser, score(organiser, publish(organiser, event)), "Wrong standings")
    assert [place.player for place in standings_of(event)] == swiss
    players.set_dropped(organiser, swiss[0], True)
    assert seated(draft(organiser, event)) == set(swiss[1:5])


def test_each_division_of_a_shared_pod_cuts_by_its_own_attendance(organiser):
    event = make_event(organiser, level="cup")
    enter(organiser, event, 2, JUNIOR, "J")
    masters = enter(organiser, event, 9, MASTERS)
    play_out(organiser, event)
    assert list(event.rounds.values_list("is_cut", flat=True)) == [False] * 4 + [True] * 2
    assert seated(event.rounds.get(number=5)) < set(masters)


@pytest.mark.parametrize("game", ["pokemon", "palworld"])
def test_nobody_can_drop_after_the_final(organiser, game):
    event, swiss = after_swiss(organiser, game, cut_size=6)
    play(organiser, event, 3, decide=higher_seed_wins(swiss))
    for player in swiss[:2]:
        with refused("places are final"):
            players.set_dropped(organiser, player, True)
        assert is_over(event)
        assert [place.player for place in standings_of(event)] == swiss


def test_a_disqualified_top_seed_forfeits_the_match_and_keeps_the_bye(organiser):
    event, swiss = after_swiss(organiser, cut_size=6)
    play(organiser, event, decide=higher_seed_wins(swiss))
    semis = publish(organiser, event)
    players.disqualify(organiser, swiss[0], "Cheating")
    assert not brackets_of(semis.pod)[0].bracket.stray


@pytest.mark.parametrize("game", ["pokemon", "palworld"])
@pytest.mark.parametrize("is_disqualified", [True, False])
def test_nobody_returns_to_a_bracket_that_has_gone_on_without_them(organiser, game, is_disqualified):
    event, swiss = after_swiss(organiser, game, cut_size=8)
    play(organiser, event, decide=higher_seed_wins(swiss))
    if is_disqualified:
        players.disqualify(organiser, swiss[0], "Cheating")
        come_back = partial(players.undo_disqualification, organiser, swiss[0], "Wrong player")
    else:
        players.set_dropped(organiser, swiss[0], True)
        come_back = partial(players.set_dropped, organiser, swiss[0], False)
    semis = play(organiser, event, decide=higher_seed_wins(swiss))
    final = publish(organiser, event)
    with refused("gone on without"):
        come_back()
    assert event.players.get(id=swiss[0].id).dropped_at

    for round_ in (final, semis):
        rounds.undo_round(organiser, round_, "Wrong player")
    come_back()
    assert seated(draft(organiser, event)) == set(swiss[:4])


def test_disqualifying_someone_who_left_rounds_ago_reopens_nothing(organiser):
    event, swiss = after_swiss(organiser, cut_size=8)
    play(organiser, event, decide=higher_seed_wins(swiss))
    players.set_dropped(organiser, swiss[0], True)
    play(organiser, event, 2, decide=higher_seed_wins(swiss))
    players.disqualify(organiser, swiss[0], "Found out later")
    assert is_over(event)


@pytest.mark.parametrize("game", ["pokemon", "palworld"])
def test_correcting_the_swiss_under_a_published_cut_warns_that_the_seeds_stay(organiser, game):
    event, swiss = after_swiss(organiser, game)
    semis = publish(organiser, event)
    match = event.rounds.get(number=2).matches.first()
    with pytest.raises(results.OverrideNeededError, match="stays as drawn"):
        results.enter_result(organiser, match, "double-loss", match.version, "Wrong slip")
    results.enter_result(organiser, match, "double-loss", match.version, "Wrong slip", override=True)
    assert match.results.last().overrides
    assert semis.pod.cuts.get().seeds == [player.id for player in swiss[:4]]
