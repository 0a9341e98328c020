import csv
import io
import re

import pytest
from django.test import Client
from pypdf import PdfReader
from rest_framework.test import APIClient

from events.models import Season
from events.services import players, results, seasons
from events.services.stores import own_store
from foundation.accounts.models import User
from foundation.jobs.models import Job
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, play, publish
from tests.events.league import night

ADULTS = [(f"{name} Adult", f"10{at}", MASTERS) for at, name in enumerate(["Ada", "Bo", "Cy", "Di"])]
CHILDREN = [("Mia Keller", "201", JUNIOR), ("Mia Kowalski", "202", JUNIOR)]


@pytest.fixture
def season(organiser):
    return seasons.create_season(organiser, own_store(organiser), name="Winter League")


@pytest.fixture
def api(organiser):
    client = APIClient()
    client.force_authenticate(organiser)
    return client


def rows(event, client=None):
    answer = (client or Client()).get(f"/api/events/{event.code}/season/").json()
    return [(row["name"], row["events"], row["points"]) for row in answer]


def test_the_table_follows_each_finished_round_and_a_correction(organiser, season):
    event = night(organiser, season, ADULTS[:2], planned_rounds=1)
    match = publish(organiser, event).matches.get()
    ada, bo = event.players.order_by("id")
    assert rows(event) == []
    results.enter_result(organiser, match, match.win_for(ada.id), match.version)
    assert rows(event) == [("Ada Adult", 1, 3), ("Bo Adult", 1, 0)]
    match.refresh_from_db()
    results.enter_result(organiser, match, match.win_for(bo.id), match.version, "The slip was misread")
    assert rows(event) == [("Bo Adult", 1, 3), ("Ada Adult", 1, 0)]


def test_only_staff_are_told_who_has_yet_to_play(organiser, season, api):
    play(organiser, night(organiser, season, ADULTS[:2], weeks_ago=1))
    tonight = night(organiser, season, ADULTS[1:3])
    assert rows(tonight) == [("Ada Adult", 1, 3), ("Bo Adult", 1, 0)]
    assert rows(tonight, api) == [*rows(tonight), ("Cy Adult", 0, 0)]
    alone = api.get(f"/api/events/{make_event(organiser).code}/season/")
    assert (alone.status_code, "no season" in alone.json()["detail"]) == (404, True)


def test_a_disqualified_player_has_nothing_from_that_night(organiser, season):
    event = night(organiser, season, ADULTS)
    play(organiser, event)
    players.disqualify(organiser, event.players.get(name="Ada Adult"), "Cheating")
    assert {name for name, *_figures in rows(event)} == {"Bo Adult", "Cy Adult", "Di Adult"}


def test_no_form_of_the_table_names_a_child_in_full(organiser, season, staff_client, finish_jobs):
    event = night(organiser, season, [*CHILDREN, ("=cmd Adult", "1", MASTERS), ADULTS[0]], by_division=False)
    play(organiser, event)
    base, mia = season.get_absolute_url(), event.players.get(name="Mia Kowalski")
    staff_client.post(f"/s/{season.store.code}/seasons/{season.code}/pdf/")
    finish_jobs()
    pdf = PdfReader(Job.objects.get(task=seasons.PRINT_TABLE.name).file.open()).pages[0].extract_text()
    addresses = (base, f"{base}table.csv", f"{base}print/", f"/api/events/{event.code}/season/")
    texts = [staff_client.get(each).content.decode("utf-8-sig") for each in addresses]
    for text in (*texts, pdf):
        assert ("Mia K. (2)" in text, "Ada Adult" in text) == (True, True)
        assert not re.search("Keller|Kowalski", text)
    assert "'=cmd Adult" in {row["Name"] for row in csv.DictReader(io.StringIO(texts[1]))}
    assert "you are Mia K. (2)" in Client().get(f"{mia.secret_url}history/").text


def test_someone_who_comes_of_age_in_a_season_stays_shortened(organiser, season):
    people = [("Eve Young", "7", 2007), ADULTS[0]]
    play(organiser, night(organiser, season, people, weeks_ago=52))
    event = night(organiser, season, people)
    assert (event.players.first().public_name, rows(event)[0][0]) == ("Eve Young", "Eve Y.")


def test_an_unlisted_event_counts_but_its_address_is_not_given(organiser, season, client):
    event = night(organiser, season, ADULTS, listed=False)
    play(organiser, event)
    page = client.get(season.get_absolute_url()).text
    assert ("Ada Adult" in page, event.code in page) == (True, False)


def test_a_players_history_has_their_own_nights_in_any_season(organiser, season, client):
    play(organiser, night(organiser, None, ADULTS[:2], weeks_ago=2, name="Autumn Cup"))
    play(organiser, night(organiser, season, ADULTS[1:3], weeks_ago=1, name="Without Ada"))
    ada = night(organiser, season, ADULTS).players.get(name="Ada Adult")
    page = client.get(f"{ada.secret_url}history/")
    assert [(each.night.name, each.finish.place) for each in page.context["page"]] == [("Autumn Cup", 1)]


def test_an_organiser_starts_a_season_and_ticks_its_events(organiser, season, staff_client):
    one, two = night(organiser, season, []), night(organiser, None, [])
    index = f"/s/{season.store.code}/seasons/"
    sent = {"name": "Spring", "scoring": "place", "points_for_attending": 1}
    for wrong, cause in (("", "first place"), ("10, seven", "“seven” is not"), ("99999", "from 0 to")):
        page = staff_client.post(index, sent | {"points_for_places": wrong}).text
        assert (cause in page, 'value="Spring"' in page) == (True, True)
    address = staff_client.post(index, sent | {"points_for_places": "10, 7 5"}).url
    spring = Season.objects.get(name="Spring", points_for_places=[10, 7, 5])
    staff_client.post(f"{address}events/", {"event": [one.code]})
    staff_client.post(f"{address}events/", {"event": [two.code]})  # from a page that was opened before
    assert (set(spring.events.all()), season.events.count()) == ({one, two}, 0)
    staff_client.post(f"{address}events/", {"was": [one.code, two.code], "event": [two.code]})
    assert list(spring.events.all()) == [two]
    staff_client.post(f"{address}delete/")
    two.refresh_from_db()
    assert (two.season, list(Season.objects.all())) == (None, [season])


def test_a_stale_change_is_refused_once_and_keeps_what_was_typed(organiser, season, staff_client, api):
    address = f"/s/{season.store.code}/seasons/{season.code}/"
    assert api.patch(f"/api/seasons/{season.code}/", {"best_nights": 8, "version": 0}).status_code == 200
    assert api.patch(f"/api/seasons/{season.code}/", {"best_nights": 6, "version": 0}).status_code == 409
    sent = {"name": "Renamed", "scoring": "match-points", "points_for_attending": 0}
    page = staff_client.post(address, sent | {"version": 0})
    assert ("best nights: 8" in page.text, 'value="Renamed"' in page.text) == (True, True)
    staff_client.post(address, sent | {"version": page.context["form"]["version"].value()})
    assert Season.objects.get().name == "Renamed"


def test_another_stores_event_cannot_be_added(season, staff_client, api):
    theirs = make_event(User.objects.create_user("rival", can_create_events=True))
    address = f"/s/{season.store.code}/seasons/{season.code}/events/"
    assert "no event with the code" in staff_client.post(address, {"event": theirs.code}, follow=True).text
    assert api.put(f"/api/seasons/{season.code}/events/{theirs.code}/").status_code == 404
    assert not season.events.exists()


def test_a_script_runs_a_season(organiser, api):
    event = night(organiser, None, ADULTS[:2])
    play(organiser, event)
    settings = {"name": "Cup", "scoring": "place", "points_for_places": [25, 18]}
    code = api.post(f"/api/stores/{event.store.code}/seasons/", settings, format="json").json()["code"]
    assert api.put(f"/api/seasons/{code}/events/{event.code}/").json()["events"] == [event.code]
    assert rows(event) == [("Ada Adult", 1, 25), ("Bo Adult", 1, 18)]
    api.delete(f"/api/seasons/{code}/events/{event.code}/")
    assert api.get(f"/api/stores/{event.store.code}/seasons/").json()[0]["events"] == []
