from datetime import datetime
from typing import Any, cast
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Field
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from decklists.checker.games import DECK_RULES
from decklists.forms import ListForm, validate_event_date
from events.models import Event, Player
from events.models.event import MAX_BANS, new_secret, time_zones
from events.policy.games import EVENT_PROFILES
from events.services.players import DOUBLE_REGISTRATION
from events.services.tom_details import DETAILS, details_of
from events.spreadsheets.limits import MAX_BYTES
from foundation.uploads import LimitedFileField

_DETAILS = ("name", "official_id", "birth_year")


def _event_field(name: str, **options: Any) -> forms.Field:
    return cast("forms.Field", cast("Field[Any, Any]", Event._meta.get_field(name)).formfield(**options))


class LocalTimeField(forms.DateTimeField):
    """Stays naive: its zone is another field of the same form."""

    def to_python(self, value: Any) -> datetime | None:
        with timezone.override("UTC"):
            moment = super().to_python(value)
        return moment and moment.replace(tzinfo=None)


class NewEventForm(forms.Form):
    name = _event_field("name")
    format = forms.ChoiceField(label=_("Format"))
    level = forms.ChoiceField(label=_("Level"))
    date = _event_field("date", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()]
    )
    best_of = _event_field("best_of")
    planned_rounds = _event_field(
        "planned_rounds", help_text=_("Leave empty for the game's own number for this many players.")
    )
    list_deadline = LocalTimeField(
        label=_("List deadline"),
        help_text=_("In the event's time zone. Leave empty to take lists until round 1 is published."),
        required=False,
        validators=[validate_event_date],
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )
    waived_rules = forms.MultipleChoiceField(
        label=_("Waive"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, game: str, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial)
        rules = DECK_RULES[game]
        choices = {
            "format": [(key, each.name) for key, each in rules.formats.items()],
            "level": list(EVENT_PROFILES[game].levels.items()),
            "waived_rules": list(rules.waivable.items()),
        }
        for name, options in choices.items():
            self.fields[name].choices = options  # type: ignore[attr-defined]
        if not rules.waivable:
            del self.fields["waived_rules"]

    def clean(self) -> dict[str, Any]:
        deadline, zone = self.cleaned_data.get("list_deadline"), self.cleaned_data.get("time_zone")
        if deadline and zone:
            self.cleaned_data["list_deadline"] = deadline.replace(tzinfo=ZoneInfo(zone))
        return self.cleaned_data


class SettingsForm(NewEventForm):
    banned_cards = forms.CharField(
        label=_("Further bans"),
        help_text=_("One on each line. A name bans every card of that name; a number bans one."),
        required=False,
        max_length=MAX_BANS * 100,
        widget=forms.Textarea({"rows": 3}),
    )
    allowed_sets = forms.CharField(
        label=_("Only these sets"),
        help_text=_("Set codes, with spaces between. Leave empty for every set that the format allows."),
        required=False,
        max_length=1000,
    )
    registration_open = _event_field("registration_open")
    listed = _event_field("listed")
    lists_public = _event_field("lists_public", help_text=_("Turn this on after the event, if at all."))

    def __init__(self, event: Event, data: Any = None) -> None:
        initial = {name: getattr(event, name) for name in self.base_fields}
        initial["banned_cards"] = "\n".join(event.banned_cards)
        initial["allowed_sets"] = " ".join(event.allowed_sets)
        if event.list_deadline:
            initial["list_deadline"] = event.local_time(event.list_deadline).replace(tzinfo=None)
        super().__init__(event.game, data, initial)

    def clean_banned_cards(self) -> list[str]:
        return [line.strip() for line in self.cleaned_data["banned_cards"].splitlines() if line.strip()]

    def clean_allowed_sets(self) -> list[str]:
        return list(self.cleaned_data["allowed_sets"].upper().replace(",", " ").split())


class DetailsForm(forms.Form):
    def __init__(self, event: Event, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {**forms.fields_for_model(Player, list(_DETAILS)), **self.fields}
        self.fields["name"].widget.attrs["autocomplete"] = "off"  # or it offers whoever registered before
        self.fields["official_id"].label = str(event.profile.player_id_label)
        self.fields["birth_year"].help_text = _(
            "Public pages show your full name only if this shows an adult."
        )

    @property
    def details(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in _DETAILS}

    @property
    def detail_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in _DETAILS]


class RegistrationForm(DetailsForm, ListForm):
    secret = forms.RegexField(
        r"^[A-Za-z0-9_-]{32}$", initial=new_secret, required=False, widget=forms.HiddenInput
    )
    is_namesake = forms.BooleanField(label=_("This is a different person with the same name"), required=False)
    is_own_device = forms.BooleanField(
        label=_("Whose device is this?"),
        help_text=_("Next time takes one tap. A parent's phone can hold several children."),
        # The browser asks for an answer, since a box was easily missed. A post with none counts as shared.
        required=False,
        widget=forms.RadioSelect(
            {"required": True},
            [
                ("false", _("A shared device: forget me")),
                ("on", _("This is my own phone: remember me on it")),
            ],
        ),
    )

    @property
    def asks_about_namesake(self) -> bool:
        return self.has_error("name", DOUBLE_REGISTRATION) or bool(self["is_namesake"].value())

    @property
    def registration(self) -> dict[str, Any]:
        fields = self.cleaned_data
        return {
            "list_text": fields["text"],
            "secret": fields["secret"],
            "is_namesake": fields["is_namesake"],
            **self.details,
        }


class SeatingForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = ["fixed_table", "awarded_byes", "tardy"]
        help_texts = {
            "fixed_table": _("For a player who needs to stay at one table."),
            "awarded_byes": _("They sit out this many opening rounds with a win."),
        }


class NamesForm(forms.Form):
    names = forms.CharField(
        label=_("Names"),
        help_text=_("One on each line, or with commas between. Up to 5,000."),
        strip=False,
        widget=forms.Textarea({"rows": 5}),
    )


class ReasonForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)


class TomDetailsForm(forms.Form):
    def __init__(self, event: Event, data: Any = None) -> None:
        super().__init__(data, initial=details_of(event))
        self.fields = forms.fields_for_model(Event, list(DETAILS))
        for name, field in self.fields.items():
            field.required = name != "city"


class UploadForm(forms.Form):
    file = LimitedFileField(MAX_BYTES, label=_("File"))

    def content(self) -> bytes:
        return bytes(self.cleaned_data["file"].read())
