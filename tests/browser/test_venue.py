"""An evening on a venue's Wi-Fi, on phones that are not the laptop and do not trust its certificate."""

import contextlib
import re
import socket
import socketserver
import threading

import pytest
from playwright.sync_api import Error, expect

from tests.browser.conftest import QUIET, chromium_path
from tests.browser.looking import look
from tests.browser.test_access import new_event, shared_link
from tests.decklists.checking import pokemon_deck
from tests.served import serve

pytestmark = pytest.mark.browser

# By name, since a browser trusts plain HTTP at any loopback address.
LAPTOP, ELSEWHERE = "laptop.test", "127.0.0.2"


class Relay(socketserver.BaseRequestHandler):
    """Passes a connection on to the site, which sees it come from another address."""

    def handle(self):
        site = "127.0.0.1", self.server.server_address[1]
        with contextlib.suppress(OSError), socket.create_connection(site, None, (ELSEWHERE, 0)) as onward:
            threading.Thread(target=copy, args=[onward, self.request], daemon=True).start()
            copy(self.request, onward)


def copy(source, target):
    with contextlib.suppress(OSError):
        while chunk := source.recv(65536):
            target.sendall(chunk)
        target.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def site(tmp_path):
    with serve(tmp_path, "--lan", "--host", "127.0.0.1", FLOORJUDGE_HOSTS=LAPTOP) as served:
        ports = set(re.findall(r"127\.0\.0\.1:(\d+)", served.output))
        relays = [socketserver.ThreadingTCPServer((ELSEWHERE, int(port)), Relay) for port in ports]
        for relay in relays:
            relay.daemon_threads = True
            threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield served
        for relay in relays:
            relay.shutdown()
            relay.server_close()
    assert "Traceback" not in served.output


@pytest.fixture
def browser(browser):
    flags = [*QUIET, f"--host-resolver-rules=MAP {LAPTOP} {ELSEWHERE}", "--no-proxy-server"]
    launched = browser.browser_type.launch(executable_path=chromium_path(is_whole=True), args=flags)
    yield launched
    launched.close()


def on_the_wifi(url):
    return url.replace("127.0.0.1", LAPTOP)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def pass_the_warning(page):
    page.locator("#details-button").click()
    page.locator("#proceed-link").click()


def test_an_evening(organiser_page, new_phone):
    desk, judge, child = organiser_page, new_phone(), new_phone()
    event = new_event(desk, ["Ann Alder", "Bo Birch", "Cy Cedar"])
    plain, overheard = on_the_wifi(event), []
    for phone in (judge, child):
        phone.on("request", lambda request: request.url.startswith("http:") and overheard.append(request))

    desk.goto(f"{event}staff/")
    desk.get_by_role("button", name="Judge", exact=True).click()
    expect(desk.get_by_text("the browser warns")).to_be_visible()
    look(desk, "venue-invitation")
    with pytest.raises(Error, match="ERR_CERT"):
        judge.goto(on_the_wifi(shared_link(desk)))
    pass_the_warning(judge)
    judge.get_by_label("Username").fill("judge")
    judge.get_by_label("Password", exact=True).fill("first password")
    judge.get_by_label("Password confirmation").fill("first password")
    press(judge, "Join")
    judge.wait_for_url("https://*/e/*/desk/")
    registering = "navigator.serviceWorker.register('/service-worker.js').then(() => '', String)"
    assert "SSL certificate error" in judge.evaluate(registering)  # as docs/lookup.md says

    judge.goto(f"{plain}floor/")
    look(judge, "venue-refusal")
    press(judge, "Go on", "link")
    judge.wait_for_url("https://*/e/*/floor/")
    floor = judge.url

    child.goto(plain)
    look(child, "venue-register")
    press(child, "Open the form", "link")
    pass_the_warning(child)
    child.get_by_label("Full name").fill("Mia Keller")
    child.reload()
    expect(child.get_by_label("Full name")).to_have_value("Mia Keller")
    child.get_by_label("A shared device").check()
    press(child, "Register")
    child.wait_for_url("http://*/p/*/")
    expect(child.get_by_role("heading", name="Mia K.")).to_be_visible()
    expect(child.get_by_text("You are registered")).to_be_visible()
    expect(child.get_by_role("link", name="Done: next player")).to_have_attribute(
        "href", re.compile("^https:")
    )
    press(child, "Remember me on my phone")
    expect(child.get_by_text("Keep this page")).to_be_hidden()
    child.locator("textarea").fill(pokemon_deck())
    press(child, "Save list")
    expect(child.get_by_text("Version 1 of your list is saved")).to_be_visible()

    desk.goto(f"{event}floor/zones/")
    desk.get_by_role("button", name="Turn on", exact=True).click()
    desk.goto(f"{event}desk/")
    press(desk, "Pair round 1")
    press(desk, "Publish")
    expect(child.locator(".table-number")).to_contain_text("Table")
    child.goto(plain)
    press(child, "My page", "link")
    press(child, "I won")
    expect(child.get_by_text("Waiting for your opponent")).to_be_visible()
    look(child, "venue-seat")
    press(child, "Call a judge to my table")
    expect(child.get_by_text("A judge has been called")).to_be_visible()

    assert judge.goto(floor).status == 200
    assert not [each.url for each in overheard if "sessionid" in (each.header_value("cookie") or "")]
    assert "Keller" not in child.content()
