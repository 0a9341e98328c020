from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("events", "0007_public_changes")]

    operations = [
        migrations.AddField("player", "full_key", models.TextField(editable=False, null=True)),
        migrations.AddField("player", "public_key", models.TextField(editable=False, null=True)),
        migrations.AddIndex(
            "player", models.Index(fields=["event", "full_key"], name="players_by_full_name")
        ),
        migrations.AddIndex(
            "player", models.Index(fields=["event", "public_key", "namesake"], name="players_by_public_name")
        ),
        migrations.AddIndex("player", models.Index(fields=["event", "official_id"], name="players_by_id")),
    ]
