from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef

from events.spreadsheets.cells import name_key


def move_events(apps: Any, schema_editor: Any) -> None:
    """Each goes to the store of its first organiser, who is that store's only standing staff.

    So the one person who can open a store could already open every event in it.
    """
    alias = schema_editor.connection.alias
    events, staff, stores = (
        apps.get_model("events", name).objects.using(alias) for name in ("Event", "Staff", "Store")
    )
    first_organisers = dict(staff.filter(role="organiser").order_by("-id").values_list("event", "user"))
    made: dict[object, Any] = {}
    for event, is_sample in list(events.order_by("id").values_list("id", "is_sample")):
        owner = None if is_sample else first_organisers.get(event)
        key = "samples" if is_sample else owner or f"event {event}"
        if key not in made:
            made[key] = stores.create(name="Sample store" if is_sample else "", is_sample=is_sample)
            if owner:
                made[key].staff.create(user_id=owner, role="organiser")
        events.filter(id=event).update(store=made[key])


def make_regulars(apps: Any, schema_editor: Any) -> None:
    """Two players are one regular only if both played the same game under the same ID, name and year."""
    alias = schema_editor.connection.alias
    players, regulars, seats = (
        apps.get_model("events", name).objects.using(alias) for name in ("Player", "Regular", "Seat")
    )
    everyone = players.filter(erased_at=None).annotate(played=Exists(seats.filter(player=OuterRef("id"))))
    people: dict[object, Any] = {}
    entries = []
    for id_, store, game, official_id, name, born, played in everyone.order_by("id").values_list(
        "id", "event__store", "event__game", "official_id", "name", "birth_year", "played"
    ):
        key = (store, game, official_id, name_key(name), born) if official_id and played else id_
        if key not in people:
            people[key] = regulars.model(store_id=store, name=name, name_key=name_key(name), birth_year=born)
        entries.append((id_, people[key]))
    regulars.bulk_create(people.values(), batch_size=500)
    players.bulk_update(
        [players.model(id=id_, regular_id=regular.id) for id_, regular in entries],
        ["regular"],
        batch_size=200,
    )


class Migration(migrations.Migration):
    dependencies = [("events", "0009_stores")]

    operations = [
        migrations.RunPython(move_events, migrations.RunPython.noop),
        migrations.RunPython(make_regulars, migrations.RunPython.noop),
    ]
