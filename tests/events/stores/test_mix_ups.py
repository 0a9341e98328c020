"""One person taken for two, two taken for one, and an event made twice."""

import pytest
from django.test import Client

from events.models import Claim, Event, Regular
from events.queries.duplicates import possible_doubles
from events.queries.seasons import table_of
from events.services import attendance, claims, merging, players
from events.swiss.season_table import Finish, Scoring, season_table
from tests.builders import sample_list
from tests.events.days import publish
from tests.events.stores.nights import a_week_later, names, phone_of, tonight


def claim_by_registering(event, name, **typed):
    Client().post(event.get_absolute_url(), {"name": name, "is_me": "", **typed})
    return Claim.objects.last()


def approve(client, claim, **more):
    form = {"claim": claim.id, "player": claim.player_id, **more}
    return client.post(f"/e/{claim.event.code}/claims/answer/", form)


@pytest.mark.parametrize(("ticked", "shown"), [({}, "Jon S."), ({"is_adult": "on"}, "Jon Smith")])
def test_a_typed_year_makes_a_name_public_only_if_the_desk_agrees(organiser, staff_client, ticked, shown):
    event = a_week_later(organiser, tonight(organiser, "Jon Smith"))
    claim = claim_by_registering(event, "Jon Smith", birth_year=1985, official_id="4455")
    card = staff_client.get(f"/e/{event.code}/desk/").text
    assert ("stores the ID 4455" in card, "store the year 1985" in card) == (True, True)
    approve(staff_client, claim, **ticked)
    jon = event.players.get()
    assert (jon.public_name, jon.official_id) == (shown, "4455")
    assert [name for name, _total in table_of(event.season, with_absent=True).rows] == [shown]


def test_a_typed_year_does_not_replace_the_stores(organiser):
    event = tonight(organiser, "Jon Smith")
    Regular.objects.update(birth_year=2016)
    claim = claim_by_registering(event, "Jon Smith", birth_year=1985)
    claims.approve(organiser, event, claim.id, claim.player_id, is_adult=True)
    assert Regular.objects.get().birth_year == 2016


def test_a_request_is_answered_on_the_roster_and_checks_them_in(organiser, staff_client):
    event = tonight(organiser, "Timmy Okafor", uses_check_in=True)
    claim, roster = claim_by_registering(event, "Timmy Oliver"), f"/e/{event.code}/players/"
    page = staff_client.get(roster).text
    assert ("“Timmy Oliver”, so this may be someone else" in page, 'name="at" value="roster"' in page) == (
        True,
        True,
    )
    assert approve(staff_client, claim, at="roster").url == roster
    assert event.players.get().checked_in_at


def test_a_name_typed_without_its_accents_is_noticed(organiser, client):
    event, typed = tonight(organiser, "María-José Núñez de la Peña"), {"name": "Maria-Jose Nunez de la Pena"}
    assert "“María-José P.” is on the list" in client.post(event.get_absolute_url(), typed).text
    client.post(event.get_absolute_url(), {**typed, "is_new": ""})
    assert len(possible_doubles(event)) == 2


@pytest.mark.parametrize("known_by", ["the desk's word", "playing", None])
def test_namesakes_whom_the_store_knows_apart_are_not_doubles(organiser, known_by):
    first = tonight(organiser, "Sam Lee")
    players.register(
        organiser if known_by == "the desk's word" else None, first, name="Sam Lee", is_namesake=True
    )
    if known_by == "playing":
        publish(organiser, first)
    second = a_week_later(organiser, first)
    assert possible_doubles(second) == []
    attendance.set_checked_in(organiser, second.players.first(), True)
    assert len(possible_doubles(second)) == (0 if known_by else 2)


def test_the_roster_tells_namesakes_apart(organiser, staff_client):
    event = tonight(organiser)
    players.register(organiser, event, name="Sam Lee", birth_year=2015)
    players.register(organiser, event, name="Sam Lee", official_id="77", is_namesake=True)
    page = staff_client.get(f"/e/{event.code}/players/").text
    assert ("Born 2015" in page, "ID 77" in page) == (True, True)


@pytest.mark.parametrize("typed", ["Mia Keller", "Mia Kellar"])
def test_a_merge_puts_tonights_entry_right(organiser, typed):
    second = a_week_later(organiser, tonight(organiser, "Mia Keller"))
    players.register(None, second, name=typed)
    merging.merge_regulars(organiser, second.store, Regular.objects.values_list("id", flat=True))
    assert [(each.label, each.public_name) for each in second.players.all()] == [("Mia Keller", "Mia K.")]


def test_a_merge_does_not_put_a_childs_name_on_an_adults_entry(organiser):
    first = tonight(organiser)
    players.register(organiser, first, name="Mia Keller", birth_year=2016)
    second = a_week_later(organiser, first)
    players.register(None, second, name="Mia K", birth_year=1985)
    merging.merge_regulars(organiser, second.store, Regular.objects.values_list("id", flat=True))
    assert second.players.get().public_name == "Mia K."


def test_a_merge_with_nobody_ticked_keeps_the_search(organiser, staff_client):
    mia = tonight(organiser, "Mia Keller").players.get().regular
    address = f"/s/{mia.store.code}/regulars/duplicates/?name=kel"
    response = staff_client.post(address, {"regular": mia.id, "then_show": mia.id}, follow=True)
    assert response.redirect_chain == [(f"{mia.get_absolute_url()}?name=kel", 302)]
    assert "Tick the people" in response.text


def test_a_repeat_makes_no_twin(organiser, staff_client):
    first = tonight(organiser)
    second = a_week_later(organiser, first)

    def repeat(event, name):
        return staff_client.post(
            f"/e/{event.code}/repeat/", {"name": name, "date": second.date}, follow=True
        ).text

    assert "is on that day already" in repeat(second, second.name)
    assert "had been made already" in repeat(first, second.name.upper())
    assert "on that day too" in repeat(second, "Juniors")
    assert names(Event.objects.filter(date=second.date)) == ["Juniors", second.name]


def test_their_own_page_offers_their_last_list_to_their_phone_alone(organiser, client):
    first = tonight(organiser)
    phone = phone_of(first, "Ann Lee", "Bo Lee", text=sample_list("pokemon"))
    second = a_week_later(organiser, first)
    ann = second.players.get(name="Ann Lee")
    attendance.set_checked_in(organiser, ann, True)
    assert ["Use this list" in each.get(ann.secret_url).text for each in (phone, client)] == [True, False]
    form = {"regular": ann.regular_id, "with_list": "", "from_own_page": ""}
    assert phone.post(f"/e/{second.code}/come/", form).url == ann.secret_url
    assert second.players.get(id=ann.id).list_status == "legal"
    assert "Use this list" not in phone.get(ann.secret_url).text


def test_a_seasons_scores_are_in_the_order_of_its_nights():
    finishes = [(1, Finish(1, points, 0, 0, 0)) for points in (3, 0, 6, 1)]
    (total,) = season_table(Scoring(best_nights=2), finishes)
    assert (total.counted, total.left_out) == ([3, 6], [0, 1])
