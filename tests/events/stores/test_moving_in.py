"""Events that were stored before there were stores."""

from datetime import date

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from events.models import Event, Player, Store
from events.permissions import events_staffed_by, stores_staffed_by
from foundation.accounts.models import User

BEFORE = [("events", "0008_name_keys")]


@pytest.fixture
def old(transactional_db):
    """Makes a row in the schema as it was."""
    MigrationExecutor(connection).migrate(BEFORE)
    apps = MigrationExecutor(connection).loader.project_state(BEFORE).apps
    yield lambda model, **fields: apps.get_model("events", model).objects.create(**fields)
    migrate()


def migrate():
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())


@pytest.mark.slow
def test_nobody_sees_more_and_no_two_people_are_merged(old):
    ann, bo, judge = (User.objects.create_user(name) for name in ("ann", "bo", "judge"))

    def event(name, *staff, game="pokemon", **fields):
        made = old("Event", name=name, game=game, date=date(2026, 12, 1), time_zone="UTC", **fields)
        for user, role in staff:
            old("Staff", event=made, user_id=user.id, role=role)
        return old("Round", event=made, pod=old("Pod", event=made, number=1), number=1, minutes=30, best_of=1)

    def player(round_, name, official_id="", played=True, **fields):
        made = old("Player", event=round_.event, name=name, official_id=official_id, **fields)
        if played:
            old("Seat", round=round_, player=made, match=old("Match", round=round_, first=made))
        return made.id

    first = event("first", (ann, "organiser"), (judge, "head-judge"))
    shared = event("shared", (ann, "organiser"), (bo, "organiser"))
    other_game, bos = (
        event("other game", (ann, "organiser"), game="palworld"),
        event("bo's", (bo, "organiser")),
    )
    third = event("third", (ann, "organiser"))
    event("sample", is_sample=True)
    same = [player(each, "Mia Keller", "5", birth_year=2015) for each in (first, shared)]
    apart = [
        *(player(each, "Mia Keller", "5", birth_year=2015) for each in (other_game, bos)),
        player(third, "Mia Keller", "5", played=False, birth_year=2015),
        *(player(each, "Sam Smith") for each in (first, shared)),
        *(player(first, "Al Park", "6"), player(shared, "Jo Park", "6")),
        *(player(first, "Lee Ray", "7", birth_year=1980), player(shared, "Lee Ray", "7", birth_year=2012)),
    ]
    erased = player(first, "(erased)", erased_at=timezone.now())

    migrate()

    def names(events):
        return {each.name for each in events}

    anns = {"first", "shared", "other game", "third"}
    assert [names(events_staffed_by(user)) for user in (ann, bo, judge)] == [
        anns,
        {"shared", "bo's"},
        {"first"},
    ]
    by_store = [names(Event.objects.filter(store__in=stores_staffed_by(user))) for user in (ann, bo, judge)]
    assert by_store == [anns, {"bo's"}, set()]
    assert names(Store.objects.get(is_sample=True).events.all()) == {"sample"}
    regulars = dict(Player.objects.values_list("id", "regular"))
    assert (regulars[same[0]] == regulars[same[1]], regulars[erased]) == (True, None)
    assert len({regulars[id_] for id_ in [same[0], *apart]} - {None}) == len(apart) + 1
    assert all(each.regular.store == each.event.store for each in Player.objects.exclude(id=erased))
