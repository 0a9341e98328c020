"""Every page on a phone and a laptop, light and dark, with large text, and in German and Japanese.

The pages come from the access table, which has a row for every route, so a new one is looked at without being
named here. Pick some with `-k`, as in `-k "standings or lookup"`.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.access.walking import table
from tests.browser.inspecting import TRANSLATED_VIEWS, VIEWS, faults_of
from tests.served import laptop_environment, serve

pytestmark = pytest.mark.browser

LANGUAGES = ("de", "ja")
FOR_PLAYERS = ("anyone", "link")
# Where the scene's usual values give no page, or an empty one.
INSTEAD = {
    "/account/setup/<token>/": None,  # only a site with no account has it; it is the form of sign-in
    "/replay/<dispute_id>/battle/": "/replay/<battle_id>/battle/",
    "/replay/<dispute_id>/damage/": "/replay/<attack_id>/damage/",
    "/replay/<dispute_id>/log/": "/replay/<log_id>/log/",
    "/e/<code>/rounds/<number>/swap/": "/e/<drafted_code>/rounds/1/swap/",
    "/e/<code>/pods/<pod>/end-swiss/": "/e/<resting_code>/pods/1/end-swiss/",
    "/e/<code>/bracket/": "/e/<finished_code>/bracket/",
}
MORE_FOR_PLAYERS = (
    *("/no-such-page/", "/lookup/?q=weakness+on+the+bench", "/cards/palworld/EBP01-001/"),
    *("/e/<early_code>/", "/p/<early_secret>/", "/p/<secret>/?list", "/e/<code>/lists/<player_id>/"),
    *("/e/<code>/lists/", "/e/<finished_code>/standings/", "/e/<finished_code>/projector/"),
)
MORE_FOR_STAFF = (
    *("/", "/library/", "/e/<code>/standings/", "/lookup/?q=does+Mist+Energy+stop+Mind+Bend"),
    *("/e/<early_code>/desk/", "/e/<drafted_code>/desk/", "/e/<finished_code>/desk/"),
    *("/e/<drafted_code>/rounds/1/", "/e/<finished_code>/rounds/1/", "/e/<finished_code>/players/"),
    *("/e/<code>/floor/assistant/?player=<player_id>", "/e/<code>/deck-checks/<open_check_id>/"),
    *("/replay/<battle_id>/", "/replay/<log_id>/"),
)


def visits():
    rows = [row for row in table() if row.method == "GET" and not row.is_api]
    # A stream never ends, and a pod's rounds have the pages of the event's own.
    rows = [row for row in rows if "/stream/" not in row.route and "/pods/<pod>/rounds/" not in row.route]
    for row in rows:
        route = row.route
        for part, value in row.fields.items():
            route = route.replace(f"<{part}>", re.sub(r"^\$(\w+)", r"<\1>", str(value)))
        if route := INSTEAD.get(row.route, route):
            yield "player" if row.who in FOR_PLAYERS else "organiser", route
    yield from (("player", route) for route in MORE_FOR_PLAYERS)
    yield from (("organiser", route) for route in MORE_FOR_STAFF)


def name_of(who, route):
    return re.sub(r"\W+", "-", f"{who}{route}").strip("-")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("scene")


@pytest.fixture(scope="module")
def parts(folder):
    command, environment = (
        [sys.executable, "-m", "tests.browser.page_scene"],
        laptop_environment(folder / "data"),
    )
    return json.loads(subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[2]))


@pytest.fixture(scope="module")
def site(folder, parts):
    with serve(folder, "--lan") as served:
        yield served
    assert "Traceback" not in served.output


@pytest.fixture(scope="module")
def pages(browser, site):
    """One for each visitor, and one for a player in each language."""
    locales = {"player": "en-GB", "organiser": "en-GB", **{language: language for language in LANGUAGES}}
    made = {
        who: browser.new_page(base_url=site.url, locale=locale, service_workers="block")
        for who, locale in locales.items()
    }
    page = made["organiser"]
    page.goto("/account/sign-in/")
    page.get_by_label("Username").fill("host")
    page.get_by_label("Password").fill("correct horse")
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("/")
    yield made
    for page in made.values():
        page.close()


@pytest.mark.parametrize(("who", "route"), [pytest.param(*each, id=name_of(*each)) for each in visits()])
def test_nothing_overflows_and_axe_finds_nothing(pages, parts, who, route):
    page, name = pages[who], name_of(who, route)
    address = re.sub(r"<(\w+)>", lambda part: str(parts[part[1]]), route)
    answer = page.request.get(address)
    assert answer.status == (404 if route == "/no-such-page/" else 200), (
        "Give an address that works in INSTEAD."
    )
    if b'name="viewport" content="width=device-width' not in answer.body():
        return  # a file, a fragment or a sheet of paper
    page.goto(address)
    faults = faults_of(page, VIEWS, name)
    if who == "player" and page.locator(".languages").count():
        for language in LANGUAGES:
            pages[language].goto(address)
            assert pages[language].locator("html").get_attribute("lang") == language
            found = faults_of(pages[language], TRANSLATED_VIEWS, f"{language}-{name}")
            faults += [f"{language}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("selector", "style", "expected"),
    [
        ("h1", {"color": "#222"}, {"phone-dark: color-contrast", "laptop-dark: color-contrast"}),
        ("h1", {"width": "15rem"}, {"phone-large: scrolls sideways"}),
        ("main button", {"width": "44px", "whiteSpace": "nowrap", "fontSize": "2rem"}, {"phone: spills"}),
        ("h1", {"width": "30px"}, {"phone: squeezed"}),
        (".site-nav a", {"minWidth": "300px"}, {"phone: the bottom bar does not hold"}),
    ],
    ids=["dark", "large-text", "spill", "squeeze", "bar"],
)
def test_a_planted_fault_is_found(pages, selector, style, expected):
    page = pages["player"]
    page.goto("/account/sign-in/")
    page.locator(selector).first.evaluate("(element, style) => Object.assign(element.style, style)", style)
    assert expected <= {": ".join(fault.split(": ")[:2]) for fault in faults_of(page, VIEWS)}
