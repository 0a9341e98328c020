"""The page for staff whose phones cannot connect."""

import pytest

from floorjudge import connecting
from floorjudge.serving.network import Venue

WIFI, CABLE = "192.168.1.20", "10.0.0.5"


@pytest.fixture
def page(staff_client, settings, monkeypatch):
    settings.PUBLIC_URL = f"http://{WIFI}:8000"

    def shown(venue, addresses_now):
        monkeypatch.setattr(connecting, "lan_addresses", lambda: addresses_now)
        return staff_client.get("/connecting/", **{Venue.KEY: venue}).text

    return shown


def test_without_lan_it_gives_the_command(staff_client):
    assert "floorjudge serve --lan" in staff_client.get("/connecting/").text


@pytest.mark.parametrize(
    ("at_the_start", "now", "advice"),
    [
        ([WIFI], [WIFI], "No other device has got through yet"),
        ([WIFI], [], "This computer is on no network"),
        ([WIFI], [CABLE], "address has changed"),
        ([], [WIFI], "address has changed"),
        ([WIFI], [WIFI, CABLE], f"joined another network, as {CABLE}"),
        ([WIFI, CABLE], [WIFI, CABLE], f"FLOORJUDGE_URL set to http://{CABLE}:8000"),
    ],
)
def test_it_says_what_is_wrong_with_the_address(page, at_the_start, now, advice):
    shown = page(Venue(at_the_start, 8000), now)
    assert advice in shown
    assert ("allow 8000/tcp" in shown, "client isolation" in shown) == (True, True)


def test_only_another_device_shows_that_the_firewall_is_open(page):
    venue = Venue([WIFI], 8000)
    application = venue.watching(lambda *_: [])
    for own in (WIFI, "127.0.0.1"):
        application({"REMOTE_ADDR": own, "SERVER_NAME": own}, None)
    assert "firewall is open" not in page(venue, [WIFI])
    application({"REMOTE_ADDR": "192.168.1.77", "SERVER_NAME": WIFI}, None)
    assert "firewall is open" in page(venue, [WIFI])
