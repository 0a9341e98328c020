"""Every route that needs no account, asked for in Japanese."""

import re

import pytest
from django.conf import settings
from django.utils.translation import trans_real

from tests.access.walking import Visitor, table

pytestmark = pytest.mark.access

_PART_TYPE = re.compile(r"<\w+:")
# For staff, the digest and its tools, files, and what has no words.
IN_ENGLISH = re.compile(
    r"/(api|account|join|team|lookup|rules|cards|library|offline|logos)/|/healthz|.*(\.\w+|/stream/|/print/)$"
)
TRANSLATED = {"/" + _PART_TYPE.sub("<", route) for route in settings.TRANSLATED_ROUTES}


def test_a_route_for_players_is_translated_or_known_to_be_english():
    open_routes = {row.route for row in table() if row.who in ("anyone", "link")}
    assert {route for route in open_routes - TRANSLATED if not IN_ENGLISH.match(route)} == set()


def test_a_translated_page_looks_up_nothing_that_is_missing(scene, monkeypatch):
    japanese, looked_up = trans_real.translation("ja"), set()
    look_up = japanese.gettext
    monkeypatch.setattr(japanese, "gettext", lambda message: looked_up.add(message) or look_up(message))
    type(scene.event).objects.update(lists_public=True)
    for visitor in (Visitor(scene.parts, player=scene.child), Visitor(scene.parts, scene.staff["organiser"])):
        visitor.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ja"
        for row in (each for each in table() if each.route in TRANSLATED):
            visitor.send(row)
    assert "Pairings" in looked_up
    assert {message for message in looked_up if message not in japanese._catalog} == set()
