import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def note_stored_rounds(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Each event's version starts above that of all its matches, and its rounds count as paired."""
    change_model, match_model, round_model = (
        apps.get_model("events", name) for name in ("Change", "Match", "Round")
    )
    database = schema_editor.connection.alias
    matches = match_model._base_manager.using(database).order_by()
    versions = dict(matches.values_list("round__event").annotate(models.Max("version")))
    changes = []
    for round_ in round_model._base_manager.using(database).select_related("pod").order_by("id"):
        for kind in ("draft", "pairing") if round_.published_at else ("draft",):
            versions[round_.event_id] = version = versions.get(round_.event_id, 0) + 1
            subject, what = f"{kind}:{round_.pod.number}:{round_.number}", f"paired round {round_.number}"
            changes.append(
                change_model(event_id=round_.event_id, version=version, subject=subject, what=what)
            )
    change_model.objects.using(database).bulk_create(changes)


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0002_player_erased_at"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="loss_imposed_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="resultversion",
            name="drops",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("subject", models.CharField(max_length=60)),
                ("what", models.CharField(max_length=200)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="events.event"
                    ),
                ),
            ],
            options={
                "ordering": ["version"],
                "indexes": [models.Index(fields=["event", "subject"], name="changes_to_a_subject")],
                "constraints": [
                    models.UniqueConstraint(fields=("event", "version"), name="one_event_version_n")
                ],
            },
        ),
        migrations.RunPython(note_stored_rounds, migrations.RunPython.noop),
    ]
