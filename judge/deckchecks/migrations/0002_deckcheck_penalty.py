import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("deckchecks", "0001_initial"), ("floor", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="deckcheck",
            name="penalty",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="floor.penalty"
            ),
        ),
    ]
