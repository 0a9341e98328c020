"""Rate limits, and limits on size."""

import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import resolve

from events.services import players
from floorjudge.middleware import limits as public_limits
from foundation import limits
from foundation.accounts import passwords
from tests.access.walking import Visitor, table
from tests.builders import make_event

HALL = "203.0.113.7"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stands still, and the counts start afresh."""
    now, counts = [86_400], limits.Counts("")
    monkeypatch.setattr(limits, "counts", lambda: counts)
    monkeypatch.setattr(limits, "time", lambda: now[0])
    monkeypatch.setattr("foundation.tallies.time", lambda: now[0])
    return now


def sign_in(password, username="organiser", address=HALL, **headers):
    fields = {"username": username, "password": password}
    return Client(REMOTE_ADDR=address).post("/account/sign-in/", fields, headers=headers, secure=True)


def test_ten_wrong_passwords_stop_the_page_and_the_api_for_a_while(organiser, clock):
    assert [sign_in("correct horse").status_code for _ in range(12)] == [302] * 12
    assert [sign_in("wrong").status_code for _ in range(10)] == [200] * 10
    clock[0] += 60
    refused = sign_in("correct horse", " ｏrganiser")
    assert (refused.status_code, "Try again in 240 seconds" in refused.text) == (429, True)
    by_api = Client(REMOTE_ADDR=HALL).post(
        "/api/token/", {"username": "organiser", "password": "correct horse"}, secure=True
    )
    assert (by_api.status_code, by_api["Retry-After"]) == (429, "240")
    assert sign_in("correct horse", address="203.0.113.8").status_code == 302
    clock[0] += 240
    assert sign_in("correct horse").status_code == 302


def test_with_redis_down_the_site_goes_on_and_still_counts(organiser, monkeypatch, tmp_path):
    counts = limits.Counts(f"redis+unix://{tmp_path}/stopped.sock")
    monkeypatch.setattr(limits, "counts", lambda: counts)
    monkeypatch.setattr(passwords.BY_ADDRESS, "tries", 2)
    assert sign_in("correct horse").status_code == 302
    assert [sign_in("wrong").status_code for _ in range(3)] == [200, 200, 429]


def test_guesses_spread_over_accounts_or_addresses_are_stopped_too(organiser, monkeypatch):
    monkeypatch.setattr(passwords.BY_ADDRESS, "tries", 3)
    monkeypatch.setattr(passwords.BY_ACCOUNT, "tries", 3)
    assert [sign_in("wrong", f"user{n}").status_code for n in range(4)] == [200, 200, 200, 429]
    assert [sign_in("wrong", address=f"198.51.100.{n}").status_code for n in range(4)] == [200, 200, 200, 429]


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (0, HALL, "198.51.100.1", HALL),
        (1, "172.18.0.2", f"198.51.100.1, {HALL}", HALL),
        (2, "172.18.0.2", f"198.51.100.1, {HALL}, 172.18.0.3", HALL),
        (1, HALL, "", HALL),
        (0, f"::ffff:{HALL}", "", HALL),
        (0, "2001:db8::1:2", "", "2001:db8::/64"),
    ],
)
def test_a_visitor_cannot_choose_their_own_address(rf, settings, proxies, peer, forwarded, address):
    settings.PROXY_COUNT = proxies
    assert limits.address_of(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == address


def test_a_hall_of_4096_behind_one_address_registers_and_reports_at_once(rf):
    def send(address, phone):
        request.resolver_match, request.COOKIES = address, {"csrftoken": f"phone-{phone}"}
        public_limits.count(request, address.kwargs)

    request, register, editor = (
        rf.post("/", REMOTE_ADDR=HALL),
        resolve("/e/hall/"),
        resolve("/e/hall/editor/"),
    )
    for phone in range(4096):
        for address in (editor, editor, register, register, resolve(f"/p/{phone}/matches/1/")):
            send(address, phone)
    with pytest.raises(limits.TooManyRequestsError):
        [send(register, phone) for phone in range(2000)]


def test_one_phone_is_stopped_without_stopping_the_hall_or_losing_its_list(organiser, monkeypatch):
    monkeypatch.setattr(public_limits.BY_BROWSER, "tries", 2)
    monkeypatch.setattr(public_limits.BY_ADDRESS, "tries", 3)
    event, noisy, quiet, judge = make_event(organiser), Client(), Client(), Client()
    noisy.get(event.get_absolute_url())
    sent = [noisy.post(event.get_absolute_url(), {"text": "4 Ultra Ball"}) for _ in range(5)]
    assert [each.status_code for each in sent] == [200, 200, 429, 429, 429]
    assert ("4 Ultra Ball" in sent[-1].text, sent[-1]["Retry-After"]) == (True, "60")
    assert quiet.post(event.get_absolute_url(), {"name": "Ann Lee"}).status_code == 302

    assert Client().post("/api/check/", {}, "application/json").status_code == 429
    judge.force_login(organiser)
    assert judge.post(f"/e/{event.code}/editor/").status_code == 200
    assert quiet.post(event.players.get().secret_url, {"text": "4 Ultra Ball"}).status_code == 302


def test_a_link_has_one_limit_on_pages_and_in_the_api(organiser, client, monkeypatch):
    monkeypatch.setattr(public_limits.BY_LINK, "tries", 1)
    player = players.register(None, make_event(organiser), name="Ann Lee")
    assert client.post(player.secret_url, {"text": "4 Ultra Ball"}).status_code == 302
    assert client.post(f"/api/players/{player.secret}/drop/").status_code == 429
    assert client.get(player.secret_url).status_code == 200


class Unread(io.BytesIO):
    def read(self, *size):
        raise AssertionError("The body was read.")


@pytest.mark.parametrize(
    ("address", "megabytes"),
    [
        ("/check/", 2.5),
        ("/api/token/", 2.5),
        ("/e/x/", 2.5),
        ("/e/x/players/import/", 20),
        ("/api/events/x/tom/file/", 50),
        ("/library/", 60),
    ],
)
def test_a_large_request_is_refused_unread(client, address, megabytes):
    response = client.post(
        address, CONTENT_LENGTH=str(int((megabytes + 0.1) * 2**20)), **{"wsgi.input": Unread()}
    )
    assert (response.status_code, f"limit of {megabytes} MB" in response.text) == (413, True)


def test_a_file_within_its_pages_larger_limit_is_taken(staff_client, organiser, settings):
    settings.REDIS_URL = ""
    upload = SimpleUploadedFile("roster.csv", b"Name,Note\n" + (b"Ann," + b"x" * 2**16 + b"\n") * 48)
    response = staff_client.post(f"/e/{make_event(organiser).code}/players/import/", {"file": upload})
    assert "Check the roster" in response.text


def test_every_file_field_states_its_limit(scene):
    organiser = scene.staff["organiser"]
    organiser.manages_site = True
    organiser.save()
    visitor, found = Visitor(scene.parts, organiser), set()
    for row in table():
        if row.method == "GET" and not row.is_api and row.route != "/offline/":
            for field, help_text in re.findall(
                r'(<input type="file"[^>]*>)(.{0,300})', visitor.send(row).text, re.S
            ):
                found.add(row.route)
                assert ("data-max-bytes" in field, bool(re.search(r"\d [KM]B", help_text))) == (True, True), (
                    row.route
                )
    assert len(found) >= 9
