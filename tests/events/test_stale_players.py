"""A player's page, left open while a file, the player or other staff change what it shows."""

import pytest

from events.services import attendance, lists, players, rosters
from tests.builders import make_event, make_staff, sample_list
from tests.events.days import publish
from tests.events.open_pages import open_form
from tests.events.test_api import Api
from tests.events.test_mirror import saved, upload
from tests.events.test_pages import text

LEGAL = sample_list("pokemon")
ONE_TOO_MANY = LEGAL + "\n1 Potion"


@pytest.fixture
def event(organiser):
    return make_event(organiser)


@pytest.fixture
def player(organiser, event):
    return players.register(organiser, event, name="Ann Lee", official_id="A")


@pytest.fixture
def form(staff_client, event, player):
    return lambda words: open_form(staff_client, event, f"players/{player.id}/", words)


@pytest.mark.parametrize("source", ["TOM", "roster"])
def test_it_does_not_put_back_what_a_file_changed(organiser, event, player, form, source):
    details = form("Save details")
    if source == "TOM":
        upload(organiser, event, saved())
    else:
        rosters.import_roster(organiser, event, b"Name,Born\nAnn Lee,1990")
    assert "changed while you were looking" in text(details.send(birth_year="2015"))
    player.refresh_from_db()
    assert player.birth_year == 1990


def test_a_finding_is_accepted_only_on_the_list_that_was_read(organiser, event, player, form):
    key = lists.submit_list(None, player, ONE_TOO_MANY).report.findings[0].key
    accept = form("Accept")
    lists.submit_list(None, player, LEGAL + "\n1 Switch")
    assert "Nothing was accepted" in text(accept.send(finding=key, reason="Counted"))
    api, path = Api(organiser, event.code), f"players/{player.id}/list/accept/"
    assert api("post", path, 409, finding=key, reason="Counted", version=1)["code"] == "stale"
    assert not player.decklist.acceptances.exists()
    api("post", path, finding=key, reason="Counted", version=2)


def test_a_list_handed_in_since_is_not_replaced(organiser, event, player, form):
    on_paper = form("Paper list received")
    lists.submit_list(None, player, LEGAL)
    assert "Version 1 was saved" in text(on_paper.send(on_paper=""))
    answer = Api(organiser, event.code)(
        "post", f"players/{player.id}/list/", 409, text=ONE_TOO_MANY, version=0
    )
    assert answer["code"] == "stale"
    assert player.decklist.versions.count() == 1


def test_two_people_do_not_give_away_one_place(organiser, staff_client):
    event = make_event(organiser, player_cap=4)
    *_, first, second = players.register_names(organiser, event, "Al\nBea\nCy\nDi\nEd\nFlo")
    publish(organiser, event)
    admit = open_form(staff_client, event, f"players/{second.id}/", "Admit")
    attendance.admit(make_staff(event, "scorekeeper"), first)
    assert "admitted someone" in text(admit.send())
    Api(organiser, event.code)("post", f"players/{second.id}/admit/", 409, version=admit.fields["version"])
    assert event.players.get(is_waiting=True) == second
