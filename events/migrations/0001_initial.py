import datetime

import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import decklists.forms
import events.models.event
import events.models.play
import events.models.player


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("decklists", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "planned_rounds",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "round_minutes",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(240),
                        ],
                        verbose_name="minutes in a round",
                    ),
                ),
                (
                    "table_ranges",
                    models.CharField(
                        blank=True,
                        max_length=500,
                        validators=[events.models.play.validate_table_ranges],
                        verbose_name="tables",
                    ),
                ),
                (
                    "paired_in",
                    models.CharField(
                        choices=[
                            ("here", "Here"),
                            ("tom", "In TOM, mirrored here"),
                            ("elsewhere", "In another program, pasted here"),
                        ],
                        default="here",
                        max_length=10,
                        verbose_name="rounds are paired",
                    ),
                ),
                ("sanction_id", models.CharField(blank=True, max_length=40, verbose_name="sanction ID")),
                (
                    "best_of",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Best of one"), (3, "Best of three")], default=1, verbose_name="matches"
                    ),
                ),
                ("structure", models.CharField(blank=True, max_length=20, verbose_name="structure")),
                ("by_division", models.BooleanField(blank=True, null=True, verbose_name="age divisions")),
                (
                    "until_undefeated",
                    models.BooleanField(default=False, verbose_name="play until one player is undefeated"),
                ),
                (
                    "phase_one_rounds",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="rounds in phase one",
                    ),
                ),
                (
                    "points_to_advance",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(90),
                        ],
                        verbose_name="points to reach phase two",
                    ),
                ),
                (
                    "cut_size",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[events.models.play.validate_cut_size],
                        verbose_name="players in the top cut",
                    ),
                ),
                (
                    "asymmetrical_cut",
                    models.BooleanField(blank=True, null=True, verbose_name="asymmetrical cut"),
                ),
                (
                    "third_place_match",
                    models.BooleanField(default=False, verbose_name="play for third place"),
                ),
                (
                    "cut_best_of",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        choices=[(1, "Best of one"), (3, "Best of three")],
                        null=True,
                        verbose_name="matches in the cut",
                    ),
                ),
                (
                    "cut_minutes",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(240),
                        ],
                        verbose_name="minutes in a cut round",
                    ),
                ),
                (
                    "overtime_minutes",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(240),
                        ],
                        verbose_name="minutes of overtime",
                    ),
                ),
                (
                    "double_loss_at_time",
                    models.BooleanField(default=False, verbose_name="both players lose at time"),
                ),
                (
                    "player_cap",
                    models.PositiveIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="most players",
                    ),
                ),
                (
                    "uses_check_in",
                    models.BooleanField(default=False, verbose_name="pair only players who have checked in"),
                ),
                (
                    "players_report",
                    models.BooleanField(blank=True, null=True, verbose_name="players report results"),
                ),
                (
                    "players_may_drop",
                    models.BooleanField(default=True, verbose_name="players can drop themselves"),
                ),
                (
                    "code",
                    models.CharField(
                        default=events.models.event.new_code, editable=False, max_length=12, unique=True
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                ("game", models.CharField(max_length=20)),
                ("format", models.CharField(max_length=20, verbose_name="format")),
                ("level", models.CharField(max_length=20, verbose_name="level")),
                (
                    "date",
                    models.DateField(validators=[decklists.forms.validate_event_date], verbose_name="date"),
                ),
                ("time_zone", models.CharField(max_length=60, verbose_name="time zone")),
                ("list_deadline", models.DateTimeField(blank=True, null=True, verbose_name="list deadline")),
                (
                    "registration_open",
                    models.BooleanField(default=True, verbose_name="players can register themselves"),
                ),
                ("listed", models.BooleanField(default=True, verbose_name="show on the site's front page")),
                (
                    "lists_public",
                    models.BooleanField(default=False, verbose_name="anyone can read the lists"),
                ),
                ("waived_rules", models.JSONField(blank=True, default=list)),
                ("banned_cards", models.JSONField(blank=True, default=list)),
                ("allowed_sets", models.JSONField(blank=True, default=list)),
                ("is_sample", models.BooleanField(default=False, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("organiser", "Organiser"),
                            ("head-judge", "Head judge"),
                            ("judge", "Judge"),
                            ("scorekeeper", "Scorekeeper"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "secret",
                    models.CharField(default=events.models.event.new_secret, max_length=40, unique=True),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="invitations",
                        to="events.event",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="full name")),
                ("official_id", models.CharField(blank=True, max_length=20, verbose_name="player ID")),
                (
                    "birth_year",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[events.models.player.validate_birth_year],
                        verbose_name="year of birth",
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=events.models.event.new_secret, editable=False, max_length=40, unique=True
                    ),
                ),
                ("lot", models.PositiveIntegerField(default=events.models.player.new_lot, editable=False)),
                (
                    "division",
                    models.CharField(
                        blank=True,
                        choices=[("junior", "Juniors"), ("senior", "Seniors"), ("masters", "Masters")],
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("namesake", models.PositiveIntegerField(default=1, editable=False)),
                ("shares_full_name", models.BooleanField(default=False, editable=False)),
                (
                    "awarded_byes",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(30)],
                        verbose_name="awarded byes",
                    ),
                ),
                (
                    "fixed_table",
                    models.PositiveIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99999),
                        ],
                        verbose_name="fixed table",
                    ),
                ),
                ("tardy", models.BooleanField(default=False, verbose_name="has a loss for tardiness")),
                ("is_waiting", models.BooleanField(default=False, editable=False)),
                ("checked_in_at", models.DateTimeField(editable=False, null=True)),
                ("dropped_at", models.DateTimeField(editable=False, null=True)),
                ("disqualified_at", models.DateTimeField(editable=False, null=True)),
                ("registered_at", models.DateTimeField(auto_now_add=True)),
                (
                    "decklist",
                    models.OneToOneField(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="decklists.decklist",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="players", to="events.event"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.PositiveIntegerField(null=True)),
                ("note", models.TextField(blank=True)),
                ("outcome", models.CharField(blank=True, max_length=12)),
                ("version", models.PositiveIntegerField(default=0)),
                ("is_disputed", models.BooleanField(default=False)),
                ("first_forfeits", models.BooleanField(default=False)),
                ("second_forfeits", models.BooleanField(default=False)),
                ("extra_minutes", models.PositiveSmallIntegerField(default=0)),
                ("undone_at", models.DateTimeField(null=True)),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="events.player"
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="events.player",
                    ),
                ),
            ],
            options={
                "ordering": [models.OrderBy(models.F("table"), nulls_last=True), "id"],
            },
        ),
        migrations.CreateModel(
            name="Pod",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "planned_rounds",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "round_minutes",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(240),
                        ],
                        verbose_name="minutes in a round",
                    ),
                ),
                (
                    "table_ranges",
                    models.CharField(
                        blank=True,
                        max_length=500,
                        validators=[events.models.play.validate_table_ranges],
                        verbose_name="tables",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("attendance", models.JSONField(default=dict)),
                (
                    "best_of",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        choices=[(1, "Best of one"), (3, "Best of three")],
                        null=True,
                        verbose_name="matches",
                    ),
                ),
                ("cut_sizes", models.JSONField(blank=True, default=dict)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="pods", to="events.event"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="player",
            name="pod",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="players",
                to="events.pod",
            ),
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("match_version", models.PositiveIntegerField()),
                ("outcome", models.CharField(max_length=12)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="reports", to="events.match"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="events.player"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="ResultVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("outcome", models.CharField(blank=True, max_length=12)),
                ("reason", models.CharField(blank=True, max_length=500)),
                ("is_imposed", models.BooleanField(default=False)),
                ("overrides", models.CharField(blank=True, max_length=60)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "entered_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="results", to="events.match"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("is_cut", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("published", "Published"),
                            ("started", "In play"),
                            ("finished", "Finished"),
                        ],
                        default="draft",
                        max_length=10,
                    ),
                ),
                ("seed", models.BigIntegerField(default=0)),
                ("allows_rematches", models.BooleanField(default=False)),
                ("paired_from", models.CharField(blank=True, max_length=64)),
                (
                    "best_of",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Best of one"), (3, "Best of three")], default=1
                    ),
                ),
                ("minutes", models.PositiveSmallIntegerField(default=0)),
                ("published_at", models.DateTimeField(null=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("paused_at", models.DateTimeField(null=True)),
                ("paused_for", models.DurationField(default=datetime.timedelta)),
                ("finished_at", models.DateTimeField(null=True)),
                ("undone_at", models.DateTimeField(null=True)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="rounds", to="events.event"
                    ),
                ),
                (
                    "pod",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="rounds", to="events.pod"
                    ),
                ),
            ],
            options={
                "ordering": ["number", "pod_id"],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="events.round"
            ),
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="events.match"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="seats", to="events.player"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="events.round"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Staff",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("organiser", "Organiser"),
                            ("head-judge", "Head judge"),
                            ("judge", "Judge"),
                            ("scorekeeper", "Scorekeeper"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="staff", to="events.event"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="staff_roles",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TimeExtension",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("minutes", models.PositiveSmallIntegerField()),
                ("reason", models.CharField(blank=True, max_length=500)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("withdrawn_at", models.DateTimeField(null=True)),
                (
                    "given_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="extensions",
                        to="events.match",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="TomEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("loss", "Match loss"),
                            ("drop", "Drop"),
                            ("disqualification", "Disqualification"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "To enter"),
                            ("missing", "Not in TOM's latest file"),
                            ("entered", "In TOM"),
                            ("dismissed", "Taken off the list"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tom_entries",
                        to="events.event",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="events.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tom_entries",
                        to="events.player",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="TomFile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("content", models.BinaryField()),
                ("received_at", models.DateTimeField(auto_now_add=True)),
                ("applied_at", models.DateTimeField(null=True)),
                ("problem", models.TextField(blank=True)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tom_files",
                        to="events.event",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="TomWatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("path", models.CharField(max_length=500)),
                ("seen", models.CharField(blank=True, max_length=60)),
                ("problem", models.TextField(blank=True)),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="events.event"
                    ),
                ),
                (
                    "set_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TopCut",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "division",
                    models.CharField(
                        blank=True,
                        choices=[("junior", "Juniors"), ("senior", "Seniors"), ("masters", "Masters")],
                        max_length=10,
                    ),
                ),
                ("seeds", models.JSONField()),
                ("notes", models.JSONField(default=list)),
                (
                    "pod",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="cuts", to="events.pod"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddConstraint(
            model_name="pod",
            constraint=models.UniqueConstraint(fields=("event", "number"), name="one_pod_n"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("official_id", ""), _negated=True),
                fields=("event", "official_id"),
                name="one_player_an_id",
            ),
        ),
        migrations.AddConstraint(
            model_name="resultversion",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="one_result_version_n"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("undone_at", None)), fields=("pod", "number"), name="one_round_n"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("undone_at", None)),
                fields=("round", "table"),
                name="one_match_at_a_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("first", models.F("second")), _negated=True), name="no_match_against_self"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("round", "player"), name="one_seat_in_a_round"),
        ),
        migrations.AddConstraint(
            model_name="staff",
            constraint=models.UniqueConstraint(fields=("event", "user"), name="one_role_in_an_event"),
        ),
        migrations.AddConstraint(
            model_name="topcut",
            constraint=models.UniqueConstraint(fields=("pod", "division"), name="one_cut_a_division"),
        ),
    ]
