"""Walks every address and API operation, as every kind of visitor, against the files in table/."""

import re
from collections import defaultdict

import pytest

from events.models import Role
from events.services import staff
from foundation.accounts.models import User
from tests.access.scene import BIRTH_YEAR, MARKUP, PLAYER_ID
from tests.access.walking import TABLE_FILES, Row, Visitor, routes, table
from tests.builders import make_event, make_staff

YEAR = rf"(?<![\w./-]){BIRTH_YEAR}(?![\w.-])"
HEADS = {"organiser", "head-judge"}
JUDGES = HEADS | {"judge"}
STAFF = JUDGES | {"scorekeeper"}
PLAYERS = {"player", "opponent"}
ACCOUNTS = STAFF | {"rival", "neighbour", "removed"}
GROUPS = {
    "anyone": ACCOUNTS | PLAYERS | {"stranger"},
    "link": PLAYERS,
    "account": ACCOUNTS,
    "creator": {"organiser", "rival"},
    "manager": {"rival"},
    "starter": {"judge"},
    "staff": STAFF,
    "judges": JUDGES,
    "desk": HEADS | {"scorekeeper"},
    "heads": HEADS,
    "organiser": {"organiser"},
    "standing": {"organiser", "head-judge"},
    "nobody": set(),
}


def private_things(scene):
    """What to look for in every answer, and who may see it."""
    own = STAFF | {"player"}
    return {
        "Quillfeather": own,
        PLAYER_ID: own,
        YEAR: own,
        scene.child.secret: own,
        "private-remark": own,
        "Dragapult": own,
        "private-penalty": JUDGES,
        "private-call": JUDGES,
        "private-check": JUDGES,
        "hidden-board": JUDGES,
        "%PDF-": GROUPS["starter"],
        rf"{scene.parts['invitation']}/</a>": {"organiser"},
    }


def visitors_to(scene):
    """The rival organises another store, and manages the site too. The neighbour is its head judge."""
    rival = User.objects.create_user("rival", can_create_events=True, manages_site=True)
    theirs, neighbour = make_event(rival), User.objects.create_user("neighbour")
    for team in (theirs.staff, theirs.store.staff):
        team.create(user=neighbour, role=Role.HEAD_JUDGE)
    removed = make_staff(scene.event, Role.JUDGE)
    staff.remove_staff(scene.staff["organiser"], scene.event.staff.get(user=removed))
    accounts = {**scene.staff, "rival": rival, "neighbour": neighbour, "removed": removed}
    return {
        "stranger": Visitor(scene.parts),
        "player": Visitor(scene.parts, player=scene.child),
        "opponent": Visitor(scene.parts, player=scene.opponent),
        **{name: Visitor(scene.parts, user) for name, user in accounts.items()},
    }, Visitor({**scene.parts, "code": theirs.code, "store_code": theirs.store.code}, rival)


def test_every_route_and_api_method_has_its_row():
    listed = defaultdict(set)
    for row in table():
        listed[row.route].add(row.method.lower())
    assert set(listed) == {route for route, _view in routes()}, "Add the route to tests/access/table/."
    for route, view in routes():
        if route.startswith("/api/"):
            methods = {name for name in view.cls.http_method_names if hasattr(view.cls, name)}
            assert listed[route] == methods - {"options", "head"}, route
        else:
            assert not getattr(view, "csrf_exempt", False), route


@pytest.mark.access
@pytest.mark.parametrize("file", TABLE_FILES, ids=lambda file: file.name)
def test_each_visitor_may_do_and_see_only_what_the_table_says(scene, file):
    (visitors, by_own_event), private = visitors_to(scene), private_things(scene)
    patterns = {thing: re.compile(thing) for thing in private}
    faults, ever_shown, rows = [], set(), list(table([file]))

    def check(row, name, visitor, is_allowed):
        answer = visitor.send(row)
        shown = {thing for thing in private if patterns[thing].search(answer.text)}
        if row.route == "/offline/":
            shown.discard(YEAR)  # its search index is full of numbers
        ever_shown.update(shown)
        writes = [each for each in answer.writes if "audit" not in each or not is_allowed]  # reads are logged
        is_page = answer.response.get("Content-Type", "").startswith("text/html")
        found = {
            "is refused": is_allowed is True and (answer.is_refusal or answer.response.status_code == 405),
            "is let in": is_allowed is False and not answer.is_refusal,
            f"writes {writes[:1]}": writes and (not is_allowed or row.method == "GET"),
            f"sees {shown}": any(name not in private[thing] for thing in shown),
            "may be cached": shown
            and row.method == "GET"
            and not row.is_api
            and "no-store" not in answer.text,
            "gets markup": is_page and MARKUP in answer.response.text,
            "gets no content policy": is_page and "default-src 'none'" not in answer.text,
        }
        status = answer.response.status_code
        faults.extend(
            f"{row.method} {row.route}: {name} {fault} ({status})" for fault in found if found[fault]
        )

    for row in rows:
        for name, visitor in visitors.items():
            check(row, name, visitor, name in GROUPS[row.who])
        if re.search("<(store_)?code>", row.route) and "_id>" in row.route:
            check(row, "the rival, through their own event or store,", by_own_event, is_allowed=False)
    # A page answers any method, so one that is listed only to read must change nothing when posted to.
    for route in {row.route for row in rows if not row.is_api} - {r.route for r in rows if r.method != "GET"}:
        check(Row(route, "POST", "", {}), "organiser", visitors["organiser"], is_allowed=None)
    assert not faults, "\n".join(faults)
    if file.name == "events.txt":  # or the search for one of them could never fail
        assert ever_shown == set(private)
