from collections import defaultdict
from typing import Any

from django.db import migrations

from events.policy.names import short_name


def number_names_that_now_look_alike(apps: Any, schema_editor: Any) -> None:
    """Public names show less than they did. Nobody's number changes unless another now has it too."""
    players = apps.get_model("events", "Player").objects.using(schema_editor.connection.alias)
    alike: dict[tuple[int, str], list[tuple[int, int]]] = defaultdict(list)
    for id_, number, name, born, event, day in players.order_by("id").values_list(
        "id", "namesake", "name", "birth_year", "event", "event__date"
    ):
        alike[event, short_name(name, born, day.year).casefold()].append((id_, number))
    for group in alike.values():
        taken: set[int] = set()
        highest = max(number for _id, number in group)
        for id_, number in group:
            if number in taken:
                players.filter(id=id_).update(namesake=(highest := highest + 1))
            taken.add(number)


class Migration(migrations.Migration):
    dependencies = [("events", "0004_tom_files_and_organiser")]

    operations = [migrations.RunPython(number_names_that_now_look_alike, migrations.RunPython.noop)]
