"""A laptop whose address changes, and the page for staff whose phones cannot connect."""

import pytest

from floorjudge.serving.certificates import OwnCertificate
from floorjudge.serving.venue import Venue
from tests.builders import make_event
from tests.floorjudge.serving.test_certificates import names_in

WIFI, CABLE = "192.168.1.20", "10.0.0.5"


@pytest.fixture
def venue(settings, tmp_path):
    for name in ("PUBLIC_URL", "PRIVATE_URL", "ALLOWED_HOSTS"):  # so that they are put back
        setattr(settings, name, getattr(settings, name))
    return Venue(list, 8000, 8443, OwnCertificate(tmp_path / "certificate.pem"))


def move(venue, addresses):
    venue.find_addresses = lambda: addresses
    return venue.look()


def page(client, venue):
    return client.get("/connecting/", **{Venue.KEY: venue}).text


def test_without_lan_it_gives_the_command(staff_client):
    assert "floorjudge serve --lan" in staff_client.get("/connecting/").text


def test_links_hosts_and_certificate_follow_the_address(venue, client, organiser):
    event = make_event(organiser)

    def answers(address):
        return client.get("/healthz", headers={"Host": f"{address}:8000"}).status_code == 200

    assert (move(venue, [WIFI]), move(venue, [WIFI])) == (True, False)
    assert (answers(WIFI), answers(CABLE)) == (True, False)
    assert move(venue, [CABLE])
    assert (answers(WIFI), answers(CABLE), answers("localhost")) == (False, True, True)
    assert f"http://{CABLE}:8000/e/{event.code}/" in client.get(f"/e/{event.code}/projector/").text
    assert CABLE in names_in(venue.certificate.file)


def test_an_operators_address_stays(venue, settings):
    venue.fixed_url = "http://judge.example:8000"
    move(venue, [WIFI])
    assert not move(venue, [CABLE])
    assert (settings.PRIVATE_URL, venue.has_moved) == ("https://judge.example:8443", False)


@pytest.mark.parametrize(
    ("at_the_start", "now", "advice"),
    [
        ([WIFI], [WIFI], "No other device has got through yet"),
        ([WIFI], [], "This computer is on no network"),
        ([WIFI], [CABLE], "address has changed"),
        ([], [WIFI], f"http://{WIFI}:8000/"),
        ([WIFI], [WIFI, CABLE], f"FLOORJUDGE_URL set to http://{CABLE}:8000"),
    ],
)
def test_it_says_what_is_wrong_with_the_address(staff_client, venue, at_the_start, now, advice):
    move(venue, at_the_start)
    move(venue, now)
    shown = page(staff_client, venue)
    assert advice in shown
    assert ("allow 8000,8443/tcp" in shown, "client isolation" in shown) == (True, True)


def test_only_another_device_shows_that_the_firewall_is_open(staff_client, venue):
    move(venue, [WIFI])
    application = venue.watching(lambda *_: [])
    for own in (WIFI, "127.0.0.1"):
        application({"REMOTE_ADDR": own, "SERVER_NAME": own}, None)
    assert "firewall is open" not in page(staff_client, venue)
    application({"REMOTE_ADDR": "192.168.1.77", "SERVER_NAME": WIFI}, None)
    assert "firewall is open" in page(staff_client, venue)
