"""Chromium at phone size, against a site that `floorjudge serve` runs with nothing stored."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.served import FLOORJUDGE, laptop_environment, serve

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=20_000)


def chromium_path(*, is_whole=False):
    """The headless shell draws a page with a fraction of the CPU, but has no pages of its own."""
    names = (*(() if is_whole else ("chromium-headless-shell",)), "chromium", "chromium-browser")
    installed = filter(None, map(shutil.which, names))
    chromium = os.environ.get("CHROMIUM") or next(installed, None)
    assert chromium, "Install Chromium, or name it in CHROMIUM."
    return chromium


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


@pytest.fixture(scope="session")
def empty_site(tmp_path_factory):
    """Migrating takes longer than many a test, so it is done once."""
    data = tmp_path_factory.mktemp("empty") / "data"
    subprocess.run([*FLOORJUDGE, "migrate"], env=laptop_environment(data), check=True)
    return data


@pytest.fixture
def site(tmp_path, empty_site):
    shutil.copytree(empty_site, tmp_path / "data")
    with serve(tmp_path) as served:
        yield served
    assert "Traceback" not in served.output


@pytest.fixture
def new_phone(browser, site):
    """Makes a page on a phone of its own. Errors, sideways scrolling and breaches of the CSP fail."""
    contexts, problems = [], []

    def new(**options):
        context = browser.new_context(
            **{**PHONE, "base_url": site.url, "timezone_id": "Europe/Paris", **options}
        )
        context.expose_function("reportWide", lambda url: problems.append(f"{url} scrolls sideways"))
        context.add_init_script("""addEventListener("load", () => {
            const isSitePage = document.querySelector(".masthead");
            if (isSitePage && document.documentElement.scrollWidth > screen.width) reportWide(location.href);
        })""")
        contexts.append(context)
        page = context.new_page()
        page.on("console", lambda said: "Content Security Policy" in said.text and problems.append(said.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("response", lambda response: response.status >= 500 and problems.append(response.url))
        return page

    yield new
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def organiser_page(new_phone, site):
    """Signed in as the site's first organiser, on the home page."""
    page = new_phone()
    page.goto(site.setup_url)
    page.get_by_label("Username").fill("organiser")
    page.get_by_label("Password", exact=True).fill("correct horse")
    page.get_by_label("Password confirmation").fill("correct horse")
    page.get_by_role("button", name="Create account").click()
    expect(page.get_by_role("heading", name="Events")).to_be_visible()
    return page
