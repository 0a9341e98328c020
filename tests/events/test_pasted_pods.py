import pytest

from events.queries.swiss_input import standings_of
from events.queries.tables import current_matches
from events.services import events, results
from events.services.pasted import paste_pairings
from judge.floor.finding import find_players
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, enter, play, refused


def floor(event):
    rows = [
        (str(m.round.pod), m.round.number, m.table, m.first.name + m.second.name)
        for m in current_matches(event)
    ]
    return sorted(rows)


@pytest.fixture
def event(organiser):
    event = make_event(organiser, paired_in="elsewhere")
    text = b"Juniors\n1 A vs B\n2 C vs D\n\nMasters Division\n1 W vs X\n2 Y vs Z"
    paste_pairings(organiser, event, 1, text)
    event.refresh_from_db()
    return event


def test_each_section_is_a_pod_with_its_own_standings(organiser, event, staff_client):
    assert [each[::3] for each in floor(event)] == [
        ("Juniors", "AB"),
        ("Juniors", "CD"),
        ("Masters", "WX"),
        ("Masters", "YZ"),
    ]
    for match in current_matches(event):
        results.enter_result(organiser, match, "first", match.version)
    assert [each.standing.place for each in standings_of(event)] == [1, 2, 3, 4] * 2
    for page in ("standings", "desk", "pairings"):
        assert staff_client.get(f"/e/{event.code}/{page}/").status_code == 200


def test_a_table_number_that_two_pods_have_picks_neither(event, staff_client):
    url, refusal = event.get_absolute_url(), "More than one pod has a table 1"
    assert refusal in staff_client.post(f"{url}clock/", {"table": 1, "minutes": 5, "reason": "Call"}).text
    assert refusal in staff_client.get(f"{url}slips/?table=1").text
    assert refusal in staff_client.get(f"{url}floor/?table=1", follow=True).text
    assert not current_matches(event).filter(extra_minutes__gt=0).exists()
    assert [player.name for player in find_players(event, "1")] == list("ABWX")


def test_players_stay_in_their_pods_which_go_at_their_own_pace(organiser, event):
    paste_pairings(organiser, event, 2, b"1 A vs C\n2 B vs D")
    assert {each[:2] for each in floor(event)} == {("Juniors", 2), ("Masters", 1)}
    with refused("Masters has only reached round 1"):
        paste_pairings(organiser, event, 3, b"1 A vs D\n2 W vs Y")
    with refused("A and W are in different pods"):
        paste_pairings(organiser, event, 2, b"1 A vs W")
    paste_pairings(organiser, event, 2, b"1 A vs D\n3 W vs Y\n4 X vs New", add_unknown=True)
    assert floor(event) == [("Juniors", 2, 1, "AD"), ("Masters", 2, 3, "WY"), ("Masters", 2, 4, "XNew")]


def test_a_new_division_pasted_on_its_own_replaces_no_other(organiser, event):
    paste_pairings(organiser, event, 1, b"Seniors\n9 M vs N", add_unknown=True)
    assert (len(floor(event)), floor(event)[-1]) == (5, ("Seniors", 1, 9, "MN"))


def test_divisions_that_play_each_other_share_a_pod(organiser):
    event = make_event(organiser, paired_in="elsewhere")
    paste_pairings(organiser, event, 1, b"Juniors\n1 A vs B\n2 C vs M\nSeniors\n2 M vs C\n3 N vs O")
    assert [each[0] for each in floor(event)] == ["Juniors/Seniors"] * 3


def test_an_event_begun_here_in_two_pods_goes_on_elsewhere(organiser):
    event = make_event(organiser, level="cup")
    juniors, masters = enter(organiser, event, 6, JUNIOR, "J"), enter(organiser, event, 6, MASTERS)
    play(organiser, event)
    event = events.change_event(organiser, event, paired_in="elsewhere")
    text = f"1,{juniors[0].name},{juniors[1].name}\n2,{masters[0].name},{masters[1].name}"
    paste_pairings(organiser, event, 2, text.encode())
    assert [each[:3] for each in floor(event)] == [("Juniors", 2, 1), ("Masters", 2, 2)]
