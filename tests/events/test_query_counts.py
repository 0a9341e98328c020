"""Every page and API read, at two sizes of event. A new route is counted as soon as it has its access row."""

from uuid import uuid4

import pytest
from django.core.cache import cache
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from events.live import caching
from events.queries.tables import current_matches
from events.services import lists, players, reports, results
from judge.deckchecks import services as deck_checks
from judge.floor.services import tables
from judge.floor.services.penalties import Decision, give_penalty
from tests.access.scene import set_scene
from tests.access.walking import Visitor, table
from tests.builders import sample_list


def keep_everyone_busy(scene):
    """Whatever a page might fetch row by row, every player or table now has."""
    event, head = scene.event, scene.staff["head-judge"]
    event.lists_public = True
    event.save()
    for player in event.players.filter(decklist=None):
        lists.submit_list(head, player, sample_list("pokemon"))
        deck_checks.begin(head, player)
    for at, match in enumerate(current_matches(event).filter(outcome="").exclude(id=scene.parts["match_id"])):
        give_penalty(head, match.first, Decision("late.minor", "warning", "Late"))
        tables.log_call(head, match)
        tables.give_extension(head, match, 2, uuid4(), "A ruling")
        reports.report_result(match.first, match, "first")
        if at % 2:
            results.enter_result(head, match, "first", match.version)
            players.set_dropped(head, match.second, True)


def counts_with(adults):
    counts = {}
    with transaction.atomic():
        scene = set_scene(adults)
        keep_everyone_busy(scene)
        visitor = Visitor(scene.parts, scene.staff["organiser"], scene.child)
        for row in (each for each in table() if each.method == "GET" and "<" in each.route):
            visitor.send(row)  # whatever is loaded once in a process
            for clear in (cache.clear, caching._explainers.cache_clear, caching._held.cache_clear):
                clear()
            with CaptureQueriesContext(connection) as captured:
                visitor.send(row)
            counts[row.route] = len(captured)
        transaction.set_rollback(True)
    return counts


@pytest.mark.slow
def test_no_pages_query_count_grows_with_the_players(db):
    few, many = counts_with(9), counts_with(21)
    assert len(few) > 60
    assert {route: (few[route], many[route]) for route in few if many[route] > few[route]} == {}
