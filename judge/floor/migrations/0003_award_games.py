from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Count, F


def award_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Game Losses that were given before matches kept a score."""
    penalties, matches = apps.get_model("floor", "Penalty"), apps.get_model("events", "Match")
    database = schema_editor.connection.alias
    in_force = penalties.objects.using(database).filter(
        rank="game-loss", state__in=["given", "appealed"], lands_on__round__best_of__gt=1
    )
    for loser, awarded in (("first", "second_awarded"), ("second", "first_awarded")):
        losses = in_force.filter(player=F(f"lands_on__{loser}")).order_by()
        for match_id, count in losses.values_list("lands_on").annotate(Count("id")):
            matches._base_manager.using(database).filter(id=match_id).update(**{awarded: count})


class Migration(migrations.Migration):
    dependencies = [("floor", "0002_call_records"), ("events", "0013_games")]

    operations = [migrations.RunPython(award_games, migrations.RunPython.noop)]
