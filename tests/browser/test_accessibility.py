"""axe-core on every page, in light and dark, on a phone 360 px wide."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.access.walking import table
from tests.browser.looking import look
from tests.served import laptop_environment, serve

pytestmark = pytest.mark.browser

SET_THE_SCENE = """
import json
from floorjudge.runtime.startup import prepare_database
prepare_database()
from tests.access.scene import set_scene
from tests.builders import make_event, sample_list
from events.services import players
scene = set_scene()
host = scene.staff["organiser"]
type(host).objects.filter(id=host.id).update(manages_site=True)
type(scene.event).objects.update(lists_public=True)
early = players.register(None, make_event(host, "palworld"), sample_list("palworld", "flawed"), name="Ada")
more = {"secret": scene.child.secret, "early_code": early.event.code, "early_secret": early.secret}
print(json.dumps(scene.parts | more, default=str))
"""
PLAYERS_PAGES = (
    *("/", "/account/sign-in/", "/check/", "/no-such-page/", "/lookup/?q=weakness+on+the+bench"),
    *("/e/<early_code>/", "/p/<early_secret>/", "/p/<secret>/", "/p/<secret>/?list"),
    *("/e/<code>/pairings/", "/e/<code>/standings/"),
)
FURTHER_STAFF_PAGES = ("/e/<early_code>/desk/", "/e/<code>/floor/assistant/?player=<player_id>")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("scene")


@pytest.fixture(scope="module")
def parts(folder):
    command, environment = [sys.executable, "-c", SET_THE_SCENE], laptop_environment(folder / "data")
    return json.loads(subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[2]))


@pytest.fixture(scope="module")
def site(folder, parts):
    with serve(folder, "--lan") as served:
        yield served


def filled(route, parts):
    return re.sub(r"<(\w+)>", lambda part: str(parts.get(part[1], "none")), route)


def faults_of(page):
    """With everything unfolded. Only colours differ in the dark, so only their rules run again."""
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    found = []
    if page.evaluate("document.documentElement.scrollWidth > screen.width"):
        found.append("scrolls sideways")
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["cat.color"]})):
        page.emulate_media(color_scheme=scheme)
        rules = {
            "color-contrast-enhanced": {"enabled": False}
        }  # level AAA, which its category would bring in
        options |= {"resultTypes": ["violations"], "rules": rules}
        for violation in Axe().run(page, options=options).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found.append(f"{scheme}: {violation['id']}: {violation['nodes'][0]['html'][:150]}")
    return found


def faults_by_page(page, routes, parts):
    faults = {}
    for route in routes:
        page.goto(filled(route, parts))
        faults[route] = faults_of(page)
        look(page, "dark" + re.sub(r"\W+", "-", route))
    return {route: found for route, found in faults.items() if found}


def test_players_pages(new_phone, parts):
    assert faults_by_page(new_phone(), PLAYERS_PAGES, parts) == {}


def test_every_page_that_an_organiser_can_open(new_phone, parts):
    page = new_phone()
    page.goto("/account/sign-in/")
    page.get_by_label("Username").fill("host")
    page.get_by_label("Password").fill("correct horse")
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("/")

    def is_a_page(route):
        answer = page.request.get(filled(route, parts), max_redirects=0)
        return answer.status == 200 and b'class="masthead"' in answer.body()

    routes = [row.route for row in table() if row.method == "GET" and not row.is_api]
    routes = [route for route in routes if "/pods/<pod>/rounds/" not in route and "/stream/" not in route]
    pages = [route for route in routes if is_a_page(route)]
    assert len(pages) > 45
    assert faults_by_page(page, [*pages, *FURTHER_STAFF_PAGES], parts) == {}


def test_a_fault_that_shows_only_in_the_dark_is_found(new_phone):
    page = new_phone()
    page.goto("/")
    page.evaluate("Object.assign(document.querySelector('h1').style, {color: '#222', width: '400px'})")
    assert [fault.split(": <")[0] for fault in faults_of(page)] == [
        "scrolls sideways",
        "dark: color-contrast",
    ]
