from datetime import date

import pytest
from django.core.cache import cache
from django.test import Client

from events.queries.seasons import finishes_cache
from events.services import seasons
from events.services.stores import own_store
from foundation.accounts.models import User
from tests.events.league import add_history, pages_about, queries_for


def costs_at_a_store(events, regulars):
    """Each page's queries, with nothing cached and then again."""
    organiser, client = User.objects.create_user(f"keeper-{events}", can_create_events=True), Client()
    client.force_login(organiser)
    season = seasons.create_season(organiser, own_store(organiser), name="League")
    most_faithful, *_others = add_history(season, events, regulars)
    # So that each store has someone to offer for erasure, and no event that may still be running.
    season.events.update(date=date(2020, 1, 1))
    costs = {}
    for name, address in pages_about(season, most_faithful).items():
        cache.clear()
        finishes_cache.clear()
        costs[name] = (queries_for(client, address), queries_for(client, address))
    return costs


@pytest.mark.slow
def test_a_store_with_a_long_history_asks_no_more_of_the_database_than_a_new_one(db):
    costs_at_a_store(3, 16)  # whatever is loaded once in a process
    assert costs_at_a_store(500, 5000) == costs_at_a_store(2, 16)
