"""What depends on the edition of the handbooks in force on the event's date."""

from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from events.exports.printouts import Printout, pages_html, pages_of
from events.queries.swiss_input import standings_of
from foundation.printing.paper import usual_paper
from tests.builders import make_event
from tests.events.days import enter, play, publish

AUGUST, SEPTEMBER = date(2026, 8, 31), date(2026, 9, 1)


def final_between_the_lowest_seeds(organiser, game, day):
    event = make_event(organiser, game, 8, date=day, planned_rounds=2, cut_size=4)
    play(organiser, event, 2)
    swiss = [place.player for place in standings_of(event)]
    play(
        organiser,
        event,
        decide=lambda match: match.win_for(max(match.first, match.second, key=swiss.index).id),
    )
    return event, publish(organiser, event), swiss


def slips(event, round_):
    pages = pages_of(Printout.SLIPS, event, [round_], True)
    return pages_html(Printout.SLIPS, event, pages, usual_paper(event.time_zone))


def desk(client, organiser, event):
    client.force_login(organiser)
    return client.get(reverse("events:desk", args=[event.code])).text


def test_the_slip_names_the_higher_seed_wherever_they_sit(organiser):
    event, final, swiss = final_between_the_lowest_seeds(organiser, "pokemon", SEPTEMBER)
    seat = final.matches.get().player_ids.index(swiss[2].id) + 1
    assert f"Player {seat} is the higher seed, and chooses who starts game 1" in slips(event, final)
    assert "who starts" not in slips(event, event.rounds.first())


def test_each_finalist_is_told_who_chooses(client, organiser):
    _, _, swiss = final_between_the_lowest_seeds(organiser, "pokemon", SEPTEMBER)
    assert "you choose who starts game 1" in client.get(swiss[2].secret_url).text
    assert "Your opponent is the higher seed" in client.get(swiss[3].secret_url).text
    assert "higher seed" not in client.get(swiss[0].secret_url).text


@pytest.mark.parametrize(("game", "day"), [("pokemon", AUGUST), ("palworld", SEPTEMBER)])
def test_elsewhere_nobody_is_told_to_choose(organiser, game, day):
    event, final, _ = final_between_the_lowest_seeds(organiser, game, day)
    assert "who starts" not in slips(event, final)


@pytest.mark.parametrize(
    ("day", "by"), [(AUGUST, "17 August 2026, 14 days"), (SEPTEMBER, "25 August 2026, 7 days")]
)
def test_the_desk_gives_the_last_day_for_sanctioning(client, organiser, day, by):
    assert by in desk(client, organiser, make_event(organiser, level="cup", date=day))


@pytest.mark.parametrize(("days_off", "tense"), [(6, "was"), (7, "is")])
def test_a_last_day_that_has_gone_is_in_the_past(client, organiser, days_off, tense):
    day = timezone.now().date() + timedelta(days=days_off)
    event = make_event(organiser, level="cup", date=day, time_zone="UTC")
    assert f"with the publisher {tense} " in desk(client, organiser, event)


@pytest.mark.parametrize("fields", [{"level": "league"}, {"level": "cup", "sanction_id": "26-12-000001"}])
def test_an_event_that_needs_no_sanctioning_hears_nothing_of_it(client, organiser, fields):
    assert "last day to sanction" not in desk(client, organiser, make_event(organiser, **fields))


@pytest.mark.parametrize(
    ("level", "born", "is_warned"),
    [("cup", 2021, True), ("cup", 2020, True), ("cup", 2019, False), ("league", 2021, False)],
)
def test_a_player_who_may_be_under_six_is_entered_with_a_warning(client, organiser, level, born, is_warned):
    event = make_event(organiser, level=level, date=SEPTEMBER)
    enter(organiser, event, 1, born)
    assert ("May be too young" in desk(client, organiser, event)) is is_warned
    assert ("Nobody under 6" in client.get(event.players.get().get_absolute_url()).text) is is_warned
