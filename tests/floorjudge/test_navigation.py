import re

import pytest
from django.template import engines

from events.models import Role
from events.services import players
from tests.builders import make_event, make_staff
from tests.events.days import publish


def navigation(client, address):
    """Each link's label, with its attributes."""
    nav = re.search(r'<nav id="site-nav".*?</nav>', client.get(address).text, re.DOTALL)[0]
    return [(label, attributes) for attributes, label in re.findall(r"<a (.*?)>.*?<span>(.*?)</span>", nav)]


def labels(links, having=""):
    return [label for label, attributes in links if having in attributes]


@pytest.fixture
def event(organiser):
    return make_event(organiser)


def test_an_organiser_has_the_desk_once_and_five_links_in_the_bar(client, organiser, event):
    client.force_login(organiser)
    links = navigation(client, f"/e/{event.code}/desk/")
    assert labels(links, "in-bar") == ["Desk", "Floor", "Penalty", "Lookup", "Replay"]
    assert labels(links, "aria-current") == ["Desk"]
    assert len(set(labels(links))) == len(links)


def test_a_scorekeeper_is_offered_only_pages_that_open(client, event):
    client.force_login(make_staff(event, Role.SCOREKEEPER))
    links = navigation(client, f"/e/{event.code}/desk/")
    assert {"Floor", "Settings", "Staff", "Store"}.isdisjoint(labels(links))
    for label, attributes in links:
        assert client.get(re.search(r'href="(.*?)"', attributes)[1]).status_code == 200, label


def test_a_page_beneath_a_link_marks_that_link(client, organiser, event):
    client.force_login(organiser)
    assert labels(navigation(client, f"/e/{event.code}/floor/zones/"), "aria-current") == ["Floor"]
    assert labels(navigation(client, f"/e/{event.code}/floor/assistant/"), "aria-current") == ["Penalty"]


def test_a_visitor_is_offered_registration_only_until_round_one(client, organiser):
    event = make_event(organiser, player_count=4)
    assert labels(navigation(client, f"/e/{event.code}/standings/"), "in-bar")[0] == "Register"
    publish(organiser, event)
    assert labels(navigation(client, f"/e/{event.code}/standings/"), "in-bar")[0] == "Find my page"


def test_a_players_own_link_is_shown_to_nobody_else(client, organiser, event):
    player = players.register(organiser, event, name="Ada Sample")
    client.get(player.secret_url)
    assert labels(navigation(client, f"/e/{event.code}/standings/"), player.secret) == ["My page"]
    client.cookies.clear()
    assert labels(navigation(client, f"/e/{event.code}/standings/"), player.secret) == []


@pytest.mark.parametrize(
    "source",
    [
        "{% heading typed typed %}{{ typed }}{% endheading %}",
        "{% panel typed %}{{ typed }}{% endpanel %}",
        "{% fold typed %}{{ typed }}{% endfold %}",
        "{% empty_state %}{{ typed }}{% endempty_state %}",
        "{% figure typed typed %}",
        "{% tab typed 'home' %}",
    ],
)
def test_what_was_typed_stays_text_in_a_component(source):
    drawn = engines["django"].from_string("{% load ui %}" + source).render({"typed": "<x-y>"})
    assert "<x-y>" not in drawn
    assert "&lt;x-y&gt;" in drawn
