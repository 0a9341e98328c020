from django.db import migrations, models


class Migration(migrations.Migration):
    """Apart from the move, since PostgreSQL will not alter a table in the transaction that filled it."""

    dependencies = [("events", "0010_move_events_into_stores")]

    operations = [
        migrations.AlterField(
            "event",
            "store",
            models.ForeignKey("events.store", models.PROTECT, editable=False, related_name="events"),
        )
    ]
