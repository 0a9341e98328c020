"""Every route is tried, so that a new one cannot be left open."""

import re

import pytest
from rest_framework.test import APIClient

from judge.floor import api_urls, urls
from judge.floor.services import records, tables
from tests.builders import make_staff


def routes(patterns):
    for pattern in patterns:
        beneath = routes(pattern.url_patterns) if hasattr(pattern, "url_patterns") else [""]
        yield from (f"{pattern.pattern}{rest}" for rest in beneath)


@pytest.mark.parametrize("who", ["scorekeeper", "another event's head judge", "visitor"])
def test_only_the_events_judges_reach_the_floor(floor, new_floor, client, who):
    ids = {
        "match_id": floor.match.id,
        "call_record_id": records.save_call(floor.judge, floor.match, records.Findings(fix="Play on")).id,
        "call_id": tables.log_call(floor.judge, floor.match).id,
        "extension_id": tables.give_extension(floor.judge, floor.match, 3, "0" * 32).id,
        "penalty_id": floor.give("cheating", "disqualification", note="Stacked the deck").id,
    }
    api = APIClient()
    if who != "visitor":
        user = make_staff(floor.event, who) if who == "scorekeeper" else new_floor().head
        client.force_login(user)
        api.force_authenticate(user)
    sides = [
        (client, floor.url(), urls.event_pages),
        (api, f"/api/events/{floor.event.code}/floor/", api_urls.event_routes),
    ]
    for caller, root, patterns in sides:
        for route in routes(patterns):
            url = root + re.sub(r"<int:(\w+)>", lambda name: str(ids[name[1]]), route)
            answers = [send(url) for send in (caller.get, caller.post, caller.put, caller.delete)]
            allowed = [answer for answer in answers if answer.status_code != 405]
            assert allowed, url
            for answer in allowed:
                assert answer.status_code in (401, 403, 404) or "?next=" in answer.url, url
