"""Another device on the venue's Wi-Fi, over plain HTTP and over HTTPS."""

import re

import pytest
from django.http import HttpResponse
from django.test import Client
from django.urls import path
from rest_framework.authtoken.models import Token

from floorjudge import urls
from tests.access.scene import PLAYER_ID
from tests.access.test_table import YEAR
from tests.access.walking import Visitor, table
from tests.builders import make_event

PLAIN, SECURE = "http://testserver:8000", "https://testserver:8443"
PHONE = {"REMOTE_ADDR": "127.0.0.2"}
SIGN_IN = {"username": "organiser", "password": "correct horse"}
# Open to anyone, but they take a password or say who someone is.
PRIVATE_THOUGH_OPEN = re.compile(r"\w+ (/account/.*|/join/.*|/team/.*|/api/token/)|POST /e/<code>/")
# For staff, until the organiser opens them to everyone.
PUBLIC_IN_TIME = re.compile(r"GET /e/<code>/lists/.*")

urlpatterns = [path("added-later/", lambda request: HttpResponse("private")), *urls.urlpatterns]


@pytest.fixture(autouse=True)
def at_a_venue(settings):
    settings.PUBLIC_URL, settings.PRIVATE_URL = PLAIN, SECURE


@pytest.mark.slow
def test_no_row_of_the_table_gives_staff_or_a_childs_details_to_plain_http(scene):
    """Each visitor sends all that they have, as no browser would: a session, a token or their link."""
    organiser = scene.staff["organiser"]
    visitors = {
        "child": Visitor(scene.parts, player=scene.child),
        "session": Visitor(scene.parts, organiser),
        "token": Visitor(scene.parts, organiser),
    }
    visitors["session"].headers = {}
    details, faults = re.compile(f"Quillfeather|{PLAYER_ID}|{YEAR}"), []
    for row in table():
        asked = f"{row.method} {row.route}"
        is_public = row.who in ("anyone", "link") and not PRIVATE_THOUGH_OPEN.fullmatch(asked)
        for name, visitor in visitors.items():
            visitor.client.defaults.update(PHONE)
            answer = visitor.send(row)
            is_turned_away = answer.response.status_code == 403 and "needs HTTPS" in answer.text
            is_plain = (is_public or PUBLIC_IN_TIME.fullmatch(asked)) and not (name == "token" and row.is_api)
            found = {
                "is refused: list it in floorjudge/settings/plain_http.py": is_plain and is_turned_away,
                "is let in": not is_plain and not is_turned_away,
                "is taken for staff": not is_public and (answer.writes or not answer.is_refusal),
                "is shown as signed in": 'href="/account/"' in answer.text,
                "sees a child's details": row.route != "/offline/" and details.search(answer.text),
            }
            faults += [f"{asked}: {name} {fault}" for fault in found if found[fault]]
    assert not faults, "\n".join(faults)


@pytest.mark.urls(__name__)
def test_a_route_added_later_is_refused(db):
    assert Client(**PHONE).get("/added-later/").status_code == 403
    assert Client(**PHONE).get("/added-later/", secure=True).text == "private"


@pytest.mark.parametrize(
    ("connection", "status"),
    [
        ({"REMOTE_ADDR": "127.0.0.1"}, 302),
        ({"REMOTE_ADDR": "::1"}, 302),
        ({"REMOTE_ADDR": "192.168.1.20", "SERVER_NAME": "192.168.1.20"}, 302),
        ({**PHONE, "HTTP_X_FORWARDED_FOR": "127.0.0.1", "HTTP_X_FORWARDED_PROTO": "https"}, 403),
    ],
)
def test_only_the_laptop_signs_in_over_plain_http(organiser, connection, status):
    assert (
        Client(HTTP_HOST="localhost", **connection).post("/account/sign-in/", SIGN_IN).status_code == status
    )


def test_a_refusal_says_where_to_go(organiser, settings):
    phone = Client(**PHONE)
    page = phone.get("/account/sign-in/?next=/floor/").text
    assert (f'href="{SECURE}/account/sign-in/?next=/floor/"' in page, "browser warns" in page) == (True, True)
    assert f"{SECURE}/api/token/" in phone.post("/api/token/", SIGN_IN).json()["detail"]
    assert not Token.objects.exists()
    assert phone.post("/api/token/", SIGN_IN, secure=True).json()["token"]
    settings.CERTIFICATE_FILE = "chain.pem"
    assert "browser warns" not in phone.get("/account/sign-in/").text
    settings.PRIVATE_URL = ""
    assert "--lan" in phone.get("/account/sign-in/").text


def test_staff_cookies_stay_on_https_and_a_players_work_on_both_sides(organiser):
    event = make_event(organiser)
    judge, player = Client(**PHONE), Client(**PHONE)
    assert judge.post("/account/sign-in/", SIGN_IN, secure=True).cookies["sessionid"]["secure"]
    added = judge.post(f"/e/{event.code}/desk/", {"names": "Mia Keller"}, secure=True)
    assert added.cookies["messages"]["secure"]
    assert judge.get("/").cookies["sessionid"]["max-age"] == 0  # one that did cross in clear

    player.get(event.get_absolute_url(), secure=True)
    fields = {"name": "Noa Brandt", "birth_year": 2015}
    saved = player.post(event.get_absolute_url(), fields, secure=True, headers={"X-Draft": "1"})
    assert saved.json()["url"] == PLAIN + event.players.get(name="Noa Brandt").secret_url
    assert {"csrftoken", "shared-device"} <= {
        name for name, each in player.cookies.items() if not each["secure"]
    }


def test_the_registration_form_is_only_on_https(organiser):
    phone, address = Client(**PHONE), make_event(organiser).get_absolute_url()
    plain = phone.get(address).text
    assert ('name="name"' in plain, f'href="{SECURE}{address}"' in plain) == (False, True)
    assert 'name="name"' in phone.get(address, secure=True).text


def test_a_list_that_names_its_player_is_shown_only_over_https(scene):
    phone, address = Client(**PHONE), f"{scene.child.secret_url}?list"
    plain = phone.get(address).text
    assert (PLAYER_ID in plain, "Quillfeather" in plain, SECURE + address in plain) == (False, False, True)
    assert "Dragapult" in phone.get(address, secure=True).text


def test_each_code_names_the_side_that_its_page_is_on(scene, client):
    client.force_login(scene.staff["organiser"])
    staff = client.get(f"/e/{scene.event.code}/staff/").text
    assert (f"{SECURE}/join/" in staff, "browser warns" in staff) == (True, True)
    player = client.get(f"/e/{scene.event.code}/players/{scene.child.id}/").text
    assert (PLAIN + scene.child.secret_url in player, "browser warns" in player) == (True, False)
