"""Makes the manual's pictures from a sample site: `python -m tests.browser.pictures`.

The site starts from an empty data folder, so it has no printed card text. Every name is invented.
"""

import io
import os
import random
import tempfile
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from floorjudge.runtime.startup import prepare_database
from tests.browser.conftest import PHONE, QUIET, chromium_path
from tests.served import laptop_environment, serve

DOCS = Path(__file__).parents[2] / "docs"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
FIRST_NAMES = ("Amber", "Basalt", "Cedar", "Dune", "Ember", "Fern", "Garnet", "Hazel", "Indigo")
LAST_NAMES = ("Sample", "Example", "Demo", "Mockup")
PASSWORD = "correct horse"
QUESTION = "Does Mist Energy stop Munkidori's Mind Bend?"
BACKDROP, MARGIN = "#dfe8e5", 24


def play_into_round_three():
    """Returns the addresses to picture."""
    from django.utils import timezone

    from events.services import players, results, rounds
    from foundation.accounts.models import User
    from judge.floor.services.tables import log_call
    from judge.replay.services import open_dispute
    from judge.replay.worked_examples import worked_examples
    from tests.builders import make_event, sample_list
    from tests.events.days import MASTERS, play, publish

    host = User.objects.create_user("organiser", password=PASSWORD, can_create_events=True)
    event = make_event(host, name="Sample League Night", date=timezone.localdate(), players_report=True)
    for first, last in product(FIRST_NAMES, LAST_NAMES):
        players.register(host, event, sample_list("pokemon"), name=f"{first} {last}", birth_year=MASTERS)
    luck = random.Random(3)

    def either_wins(match):
        return match.win_for(luck.choice(sorted(match.player_ids)))

    play(host, event, 2, decide=either_wins)
    third = publish(host, event)
    rounds.start(host, third)
    for match in third.matches.filter(table__in=(1, 2, 5, 6, 9, 12, 13, 17)):
        results.enter_result(host, match, either_wins(match), match.version)
    called = third.matches.get(table=4)
    log_call(host, called, note="Drew an extra card")
    return {
        "desk": third.get_absolute_url(),
        "call": f"/e/{event.code}/floor/matches/{called.id}/",
        "seat": third.matches.get(table=7).first.secret_url,
        "board": open_dispute(host, worked_examples()["16-two-knock-outs"].text).get_absolute_url(),
    }


def take_pictures(browser, site_url, addresses):
    from tests.builders import sample_list

    def picture(page, address=None):
        if address:
            page.goto(address)
            page.locator("main").click(position={"x": 2, "y": 2})  # a first tap lets the page sound
        page.wait_for_timeout(500)  # for the cards' symbols, which a stylesheet asks for
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    laptop, judge, player = (browser.new_page(base_url=site_url, **each) for each in (LAPTOP, PHONE, PHONE))
    for page in (laptop, judge):
        page.goto("/account/sign-in/")
        page.get_by_label("Username").fill("organiser")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url("/")
    taken = {
        "ask": picture(judge, f"/lookup/?game=pokemon&q={QUESTION}"),
        "call": picture(judge, addresses["call"]),
        "desk": picture(laptop, addresses["desk"]),
        "seat": picture(player, addresses["seat"]),
        "board": picture(laptop, addresses["board"]),
    }
    laptop.goto("/check/")
    laptop.get_by_label("Game and format").select_option(label="Pokémon: Standard")
    laptop.get_by_label("Decklist").fill(sample_list("pokemon").replace("4 Dreepy", "5 Dreepy"))
    laptop.locator(".at-fault").first.wait_for()
    return taken | {"builder": picture(laptop)}


def at_width(picture, width):
    return picture.resize((width, picture.height * width // picture.width), Image.Resampling.LANCZOS)


def montage(desk, phones):
    """The desk, with the phones in a row beneath it."""
    phones = [at_width(each, (desk.width - 2 * MARGIN) // 3) for each in phones]
    whole = Image.new("RGB", (desk.width + 2 * MARGIN, desk.height + phones[0].height + 3 * MARGIN), BACKDROP)
    places = [
        (MARGIN + at * (each.width + MARGIN), desk.height + 2 * MARGIN) for at, each in enumerate(phones)
    ]
    for picture, place in [(desk, (MARGIN, MARGIN)), *zip(phones, places, strict=True)]:
        corners = Image.new("L", picture.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), radius=16, fill=255)
        whole.paste(picture, place, corners)
    return whole


def save_small(picture, path):
    """The palette keeps the flat colours exact, since the page and its panels differ only a little."""
    commonest = sorted(picture.getcolors(picture.width * picture.height), reverse=True)[:32]
    others = picture.quantize(224, Image.Quantize.FASTOCTREE).getpalette()[: 224 * 3]
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for _, colour in commonest for level in colour] + others)
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(path, optimize=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = laptop_environment(folder / "data")
        os.environ.clear()  # so that a database named in the shell is never the one filled
        os.environ.update(environment)
        prepare_database()
        addresses = play_into_round_three()
        with serve(folder) as site, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
            taken = take_pictures(browser, site.url, addresses)
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name, picture in taken.items():
        is_phone = picture.height > picture.width
        save_small(at_width(picture, 360) if is_phone else picture, DOCS / "pictures" / f"{name}.png")
    save_small(
        montage(taken["desk"], [taken[name] for name in ("ask", "call", "seat")]), DOCS / "screens.png"
    )


if __name__ == "__main__":
    main()
