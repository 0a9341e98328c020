import pytest

from events.services import players, results
from tests.builders import make_event
from tests.events.days import play, publish, score
from tests.events.open_pages import open_form
from tests.events.test_pages import text


@pytest.fixture
def slip(staff_client):
    return lambda event, typed: text(
        open_form(staff_client, event, "slips/?table=1", "Save").send(result=typed)
    )


def gone(event):
    return list(event.players.exclude(dropped_at=None))


@pytest.mark.parametrize(
    ("typed", "outcome", "games"),
    [
        ("2", "second", None),
        ("2-1", "first", (2, 1)),
        ("0-1 d1", "second", (0, 1)),
        ("1-1", "tie", (1, 1)),
        ("4 1-1", "double-loss", (1, 1)),
        ("21", "", None),
        ("2 2-1", "", None),
        ("2-2", "", None),
        ("d1", "", None),
    ],
)
def test_a_slip_may_give_the_games_instead_of_the_winner(organiser, slip, typed, outcome, games):
    round_ = publish(organiser, event := make_event(organiser, player_count=4, best_of=3))
    slip(event, typed)
    match = round_.matches.first()
    assert (match.outcome, match.score, gone(event)) == (outcome, games, [match.first] * (" d1" in typed))


@pytest.mark.parametrize("count", [2, 4])
def test_a_corrected_slip_corrects_its_drops(organiser, slip, count):
    match = publish(organiser, event := make_event(organiser, player_count=count)).matches.first()
    slip(event, "2 d1")
    assert f"{match.first} wins. {match.second} drops. {match.first} is back in." in slip(event, "1 d2")
    assert gone(event) == [match.second]
    slip(event, "1")
    assert gone(event) == []


def test_a_correction_leaves_a_drop_that_the_slip_did_not_make(organiser, slip):
    match = publish(organiser, event := make_event(organiser, player_count=4)).matches.first()
    players.set_dropped(None, match.first, True)
    slip(event, "2 d1 d2")
    players.set_dropped(organiser, match.second, False)
    players.set_dropped(None, match.second, True)
    slip(event, "1")
    assert set(gone(event)) == {match.first, match.second}


def test_a_slip_from_an_old_page_does_not_bring_back_a_drop_that_it_never_showed(
    organiser, staff_client, slip
):
    match = publish(organiser, event := make_event(organiser, player_count=4)).matches.first()
    results.enter_result(organiser, match, "second", 0)
    left_open = open_form(staff_client, event, "slips/?table=1", "Already entered")
    slip(event, "2 d1")
    assert "changed this result while you were looking" in text(left_open.send(result="2"))
    assert gone(event) == [match.first]


def test_a_drop_on_a_corrected_slip_falls_inside_its_round(organiser, slip):
    event = make_event(organiser, "palworld", 8, planned_rounds=1, cut_size=4)
    match = score(organiser, publish(organiser, event), lambda match: "first").matches.first()
    slip(event, "1 d1")
    publish(organiser, event)
    seeds = event.pods.get().cuts.get().seeds
    assert (None in seeds, match.first_id in seeds) == (False, False)


@pytest.mark.parametrize("cut_size", [0, 2])
def test_a_slip_does_not_drop_the_champion(organiser, slip, cut_size):
    event = make_event(organiser, player_count=2, planned_rounds=1, cut_size=cut_size)
    play(organiser, event, decide=lambda match: "first")
    if cut_size:
        publish(organiser, event)
    assert ("cannot drop" if cut_size else "places are final") in slip(event, "1 d1")
    assert gone(event) == []
