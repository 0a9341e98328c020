"""Getting an event to the point where judges are on the floor."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.served import wait_until

NAMES = ["Ash Alder", "Bea Birch", "Cal Cedar", "Dee Damson", "Eli Elm", "Fay Fir", "Gus Gorse", "Hal Hazel"]


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def start_round_one(page, game, list_text=None, **fields):
    """Over the API, as the organiser who is signed in on this page. Gives the event's address."""
    credentials = {"username": "organiser", "password": "correct horse"}
    token = page.request.post("/api/token/", data=credentials).json()["token"]

    def call(path, data=None, method="POST"):
        headers = {"Authorization": f"Token {token}", "Content-Type": "application/json"}
        return page.request.fetch(
            f"/api/events/{path}", method=method, headers=headers, data=data and json.dumps(data)
        )

    today = datetime.now(UTC).date().isoformat()
    made = call("", {"name": "Winter Open", "game": game, "date": today, "time_zone": "UTC", **fields})
    assert made.ok, made.text()
    code = made.json()["code"]
    for name in NAMES:
        assert call(f"{code}/players/", {"name": name} | ({"decklist": list_text} if list_text else {})).ok
    assert call(f"{code}/rounds/1/pair/").ok
    wait_until(lambda: call(f"{code}/rounds/1/", method="GET").status != 404, "the pairings")
    assert call(f"{code}/rounds/1/publish/").ok
    assert call(f"{code}/rounds/1/start/").ok
    return f"/e/{code}/"


def open_table(page, event, number):
    """Gives the names of its two players."""
    page.goto(f"{event}floor/")
    page.get_by_label("Table number").fill(str(number))
    press(page, "Go")
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Table {number}")
    return page.locator(".player summary > span > strong").all_inner_texts()


def open_assistant(page, event, table, name):
    page.goto(f"{event}floor/assistant/?who={table}")
    press(page, name, "link")
