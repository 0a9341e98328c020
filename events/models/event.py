import secrets
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cards.catalogue.games import GAME_NAMES
from decklists.checker import Terms
from decklists.checker.games import DECK_RULES
from decklists.forms import validate_event_date
from events.models.play import PlaySettings
from events.policy.games import EVENT_PROFILES, EventProfile
from events.policy.handbooks import Edition, edition_on
from events.swiss.records import Outcome
from events.swiss.rules import SwissRules, swiss_rules
from events.swiss.structure import StructureTable
from foundation.languages.showing import said

MAX_BANS = 200
INVITATION_LIFETIME = timedelta(days=7)


def new_code() -> str:
    """Short enough to read out, with no letters that look alike."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(8))


def new_secret() -> str:
    return secrets.token_urlsafe(24)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


class EventQuerySet(models.QuerySet["Event"]):
    def not_over(self) -> "EventQuerySet":
        """An event can run for several days from its date."""
        return self.filter(date__gte=timezone.localdate() - timedelta(days=4))

    def current(self) -> "EventQuerySet":
        """Those that a visitor may be looking for."""
        return self.not_over().filter(listed=True).order_by("date", "id")


class Event(PlaySettings):
    code = models.CharField(max_length=12, unique=True, default=new_code, editable=False)
    store = models.ForeignKey("events.Store", models.PROTECT, editable=False, related_name="events")
    season = models.ForeignKey(
        "events.Season", models.SET_NULL, null=True, editable=False, related_name="events"
    )
    name = models.CharField(_("name"), max_length=120)
    game = models.CharField(max_length=20)
    format = models.CharField(_("format"), max_length=20)
    level = models.CharField(_("level"), max_length=20)
    date = models.DateField(_("date"), validators=[validate_event_date])
    time_zone = models.CharField(_("time zone"), max_length=60)
    start_time = models.TimeField(_("start time"), null=True, blank=True)
    """In the event's time zone."""
    venue = models.CharField(_("venue"), max_length=200, blank=True, default="")
    description = models.TextField(
        _("description"), max_length=4000, blank=True, default="", validators=[MaxLengthValidator(4000)]
    )
    entry_fee = models.CharField(_("entry fee"), max_length=60, blank=True, default="")
    prizes = models.TextField(
        _("prizes"), max_length=2000, blank=True, default="", validators=[MaxLengthValidator(2000)]
    )
    list_deadline = models.DateTimeField(_("list deadline"), null=True, blank=True)
    registration_open = models.BooleanField(_("players can register themselves"), default=True)
    listed = models.BooleanField(_("show on the site's front page"), default=True)
    lists_public = models.BooleanField(_("anyone can read the lists"), default=False)
    waived_rules = models.JSONField(default=list, blank=True)
    banned_cards = models.JSONField(default=list, blank=True)
    allowed_sets = models.JSONField(default=list, blank=True)
    organiser_id = models.CharField(_("organiser's Player ID"), max_length=20, blank=True, default="")
    organiser_name = models.CharField(_("organiser's name"), max_length=80, blank=True, default="")
    city = models.CharField(_("city"), max_length=80, blank=True, default="")
    country = models.CharField(_("country"), max_length=80, blank=True, default="")
    is_sample = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = EventQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:event", args=[self.code])

    def clean(self) -> None:
        if self.game not in GAME_NAMES:
            raise ValidationError(_("The game must be one of: %s.") % ", ".join(GAME_NAMES))
        choices = {"format": list(DECK_RULES[self.game].formats), "level": list(self.profile.levels)}
        if self.structure:
            choices["structure"] = [table.key for table in self.swiss.structures]
        errors: dict[str, Any] = {
            field: _("Use one of: %s.") % ", ".join(allowed)
            for field, allowed in choices.items()
            if getattr(self, field) not in allowed
        }
        if self.time_zone not in time_zones():
            errors["time_zone"] = _("That is not a time zone. Use a name such as Europe/London.")
        if not set(self.waived_rules) <= DECK_RULES[self.game].waivable.keys():
            errors["waived_rules"] = _("That rule cannot be waived.")
        applies = {
            "paired_in": self.profile.uses_tom or not self.is_mirror,
            "by_division": self.profile.has_age_divisions or not self.by_division,
            "double_loss_at_time": self.outcome_at_time in self.swiss.outcomes_at_time,
        }
        if self.phase_one_rounds and not self.points_to_advance:
            errors["points_to_advance"] = _("Two phases need a number of points to reach the second.")
        errors |= {field: _("This game does not have that.") for field in applies if not applies[field]}
        if errors:
            raise ValidationError(errors)

    @property
    def scope(self) -> str:
        """Its name in the audit log."""
        return f"event:{self.pk}"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def profile(self) -> EventProfile:
        return EVENT_PROFILES[self.game]

    @property
    def swiss(self) -> SwissRules:
        return swiss_rules(self.game)

    @property
    def is_sanctioned(self) -> bool:
        return self.level in (self.profile.sanctioned_structures or {})

    @property
    def handbook(self) -> Edition:
        return edition_on(self.game, self.date)

    @property
    def doubtful_birth_year(self) -> int | None:
        """A player born in this year or later may be too young for the event."""
        age = self.handbook.youngest_age
        return self.date.year - age if age and self.is_sanctioned else None

    @property
    def structure_table(self) -> StructureTable:
        key = self.structure or (self.profile.sanctioned_structures or {}).get(self.level)
        return self.swiss.structure_table(key) if key else self.swiss.structures[0]

    @property
    def uses_divisions(self) -> bool:
        if self.is_mirror:
            return True
        return self.is_paired_here and self.is_sanctioned if self.by_division is None else self.by_division

    @property
    def takes_reports(self) -> bool:
        """Whether players report results from their phones."""
        if self.players_report is None:
            return self.is_paired_here and not self.is_sanctioned
        return self.players_report and not self.is_mirror

    @property
    def overtime(self) -> int:
        return self.profile.overtime_minutes if self.overtime_minutes is None else self.overtime_minutes

    @property
    def outcome_at_time(self) -> Outcome:
        return Outcome.DOUBLE_LOSS if self.double_loss_at_time else self.swiss.outcomes_at_time[0]

    @property
    def terms(self) -> Terms:
        waived, sets = frozenset(self.waived_rules), frozenset(self.allowed_sets)
        return Terms(self.game, self.format, self.date, waived, tuple(self.banned_cards), sets)

    @property
    def game_and_format(self) -> str:
        return f"{GAME_NAMES[self.game]} {said(DECK_RULES[self.game].formats[self.format].name)}"

    @property
    def level_name(self) -> str:
        return str(self.profile.levels[self.level])

    def local_time(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone)

    def has_begun(self) -> bool:
        return self.rounds.filter(published_at__isnull=False).exists()

    def has_shown_pairings(self) -> bool:
        """Undoing a round does not make players forget who they were to play."""
        return self.rounds.model.with_undone.filter(event=self, published_at__isnull=False).exists()

    def takes_registrations(self) -> bool:
        return self.registration_open and not self.has_shown_pairings()

    def takes_lists(self) -> bool:
        """Until the deadline, and never once players have seen who they play."""
        is_late = self.list_deadline and timezone.now() > self.list_deadline
        return not is_late and not self.has_shown_pairings()


class Role(models.TextChoices):
    ORGANISER = "organiser", _("Organiser")
    HEAD_JUDGE = "head-judge", _("Head judge")
    JUDGE = "judge", _("Judge")
    SCOREKEEPER = "scorekeeper", _("Scorekeeper")


class Staff(models.Model):
    event = models.ForeignKey(Event, models.PROTECT, related_name="staff")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="staff_roles")
    role = models.CharField(max_length=20, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "user"], name="one_role_in_an_event")]

    def __str__(self) -> str:
        return f"{self.user} ({self.get_role_display()})"


class Invitation(models.Model):
    """A link that makes one person staff."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="invitations")
    role = models.CharField(max_length=20, choices=Role)
    secret = models.CharField(max_length=40, unique=True, default=new_secret)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.get_role_display()

    def get_absolute_url(self) -> str:
        return reverse("events:invitation", args=[self.secret])

    @property
    def has_expired(self) -> bool:
        return timezone.now() > self.created_at + INVITATION_LIFETIME
