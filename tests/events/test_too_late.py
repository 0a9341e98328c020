"""What can and cannot be changed once the event has moved on, and what people are told."""

from datetime import date

import pytest
from django.test import Client

from events.queries.swiss_input import standings_of
from events.services import events, lists, players, pods, printing, results, rosters, rounds
from tests.builders import make_event, sample_list
from tests.events.days import JUNIOR, MASTERS, SENIOR, enter, play, play_out, publish, refused
from tests.events.test_pages import get, text


@pytest.fixture
def in_the_cut(organiser):
    """One pod, in which the Juniors' final has been played and the Seniors' is published."""
    event = make_event(organiser, level="cup", planned_rounds=1)
    enter(organiser, event, 4, JUNIOR, "J")
    enter(organiser, event, 6, SENIOR, "S")
    pods.change_pod(organiser, play(organiser, event).pod, cut_sizes={"junior": 2, "senior": 4})
    play(organiser, event)
    publish(organiser, event)
    return event


@pytest.fixture
def two_pods(organiser):
    event = make_event(organiser, level="cup", planned_rounds=1, cut_size=2)
    enter(organiser, event, 6, SENIOR, "S")
    enter(organiser, event, 6, MASTERS, "M")
    play(organiser, event, pod=1)
    return event


def champion(event, division):
    return next(place.player for place in standings_of(event) if place.standing.division == division)


def test_a_year_of_birth_cannot_move_a_player_to_another_divisions_cut(organiser, two_pods):
    play_out(organiser, two_pods)
    senior, master = champion(two_pods, "senior"), champion(two_pods, "masters")
    with refused("top cut has been drawn"):
        players.change_player(organiser, senior, birth_year=MASTERS)
    with refused("top cut has been drawn"):
        events.change_event(organiser, two_pods, date=date(2030, 12, 26))
    players.change_player(organiser, senior, birth_year=SENIOR + 1)
    assert (champion(two_pods, "senior"), champion(two_pods, "masters")) == (senior, master)


def test_a_roster_cannot_fill_in_a_year_that_does(organiser, two_pods):
    play_out(organiser, two_pods)
    master = champion(two_pods, "masters")
    two_pods.players.filter(id=master.id).update(birth_year=None)
    with refused("top cut has been drawn"):
        rosters.import_roster(organiser, two_pods, f"Name,Born\n{master.name},{SENIOR}".encode())
    rosters.import_roster(organiser, two_pods, f"Name,Born\n{master.name},{MASTERS}".encode())
    assert champion(two_pods, "masters") == master


def test_a_champion_cannot_drop_while_another_division_plays_on(organiser, in_the_cut):
    for actor in (None, organiser):
        with refused("places are final"):
            players.set_dropped(actor, champion(in_the_cut, "junior"), True)


def test_settings_that_can_no_longer_apply_are_refused(organiser, two_pods):
    pod = publish(organiser, two_pods, pod=1).pod
    for late in ({"cut_size": 4}, {"cut_size": 0}, {"planned_rounds": 3}):
        with refused("Seniors: The top cut has been drawn"):
            events.change_event(organiser, two_pods, **late)
    with refused("top cut has been drawn"):
        pods.change_pod(organiser, pod, cut_sizes={"senior": 4})
    pods.change_pod(organiser, two_pods.pods.get(number=2), cut_sizes={"masters": 4})
    assert events.change_event(organiser, two_pods, cut_minutes=60).cut_size == 2


def test_one_divisions_final_can_be_corrected_while_anothers_is_played(organiser, in_the_cut):
    played = in_the_cut.rounds.get(number=2).matches
    final, semi_final = played.get(first__division="junior"), played.filter(first__division="senior").first()
    winner = champion(in_the_cut, "junior")
    results.enter_result(organiser, final, final.loss_for(winner.id), final.version, "Wrong slip")
    assert champion(in_the_cut, "junior").id in set(final.player_ids) - {winner.id}
    with refused("cannot end in a tie"):
        results.enter_result(organiser, final, "tie", final.version + 1, "Wrong slip")
    with refused("bracket has moved on"):
        results.enter_result(organiser, semi_final, "double-loss", semi_final.version, "Wrong slip")


def test_undoing_round_one_opens_neither_lists_nor_registration(organiser):
    event = make_event(organiser, player_count=4)
    rounds.undo_round(organiser, publish(organiser, event), "Someone was missing")
    with refused("Only a judge can change your list"):
        lists.submit_list(None, event.players.first(), sample_list("pokemon"))
    with refused("Registration has closed"):
        players.register(None, event, name="Ann Lee")
    players.register(organiser, event, name="Ann Lee")
    assert publish(organiser, event).seats.count() == 5


def test_printing_keeps_to_the_chosen_pod_and_to_pods_still_playing(organiser, two_pods):
    def printed(kind, pod=None):
        page = printing.browser_page(organiser, two_pods, printing.Order(kind, pod=pod))
        return [name for name in ("Seniors", "Masters") if name in page]

    publish(organiser, two_pods, pod=2)
    assert printed("slips") == ["Masters"]
    play_out(organiser, two_pods)
    for match in two_pods.rounds.get(pod__number=2).matches.all():
        results.enter_result(organiser, match, "first", match.version)
    assert [printed("standings", pod) for pod in (1, 2, None)] == [
        ["Seniors"],
        ["Masters"],
        ["Seniors", "Masters"],
    ]


def test_a_late_entry_is_told_whether_a_round_will_come(organiser, staff_client):
    event = make_event(organiser, player_count=4, planned_rounds=2)
    play(organiser, event)
    late = players.register(organiser, event, name="Ann Lee")
    assert "Round 1 was paired without you. You will be paired from the next" in text(
        Client().get(late.secret_url)
    )
    publish(organiser, event)
    later = players.register(organiser, event, name="Bo Park")
    assert "Round 2 was paired without you. No round is left" in text(Client().get(later.secret_url))
    for path in ("desk/", "players/new/"):
        assert "No round is left that a late entrant could join" in text(get(staff_client, event, path))
