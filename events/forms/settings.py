"""An event's one page of settings."""

import contextlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from events.forms.details import EventDetailsForm
from events.forms.registration import SettingsForm
from events.models import Event, PairedIn, Pod
from events.models.play import MAX_CUT
from events.models.pod import division_name
from events.swiss.records import Outcome

# A field that is named in none of these goes in the first.
_SECTIONS = {
    "event": (_("Event"), "name date time_zone level listed"),
    "details": (_("Details for players"), "start_time venue entry_fee description prizes"),
    "rounds": (_("Rounds"), "best_of planned_rounds structure by_division until_undefeated table_ranges"),
    "lists": (_("Lists"), "format list_deadline waived_rules banned_cards allowed_sets lists_public"),
    "players": (_("Players"), "registration_open player_cap uses_check_in players_report players_may_drop"),
    "cut": (_("Top cut"), "cut_size asymmetrical_cut third_place_match cut_best_of cut_minutes"),
    "clock": (_("Clock"), "round_minutes overtime_minutes double_loss_at_time"),
    "phases": (_("Two phases"), "phase_one_rounds points_to_advance"),
    "program": (_("Another program"), "paired_in sanction_id"),
}
_POD_FIELDS = ["planned_rounds", "best_of", "round_minutes", "table_ranges"]
_HELP: dict[str, Any] = {
    "structure": _("The published table that gives the rounds and the cut for the number of players."),
    "phase_one_rounds": _("0 plays the Swiss in one phase."),
    "table_ranges": _("Such as 1-20, 25, 31+"),
    "cut_size": _("For each division. 0 is no cut."),
    "asymmetrical_cut": _("Also takes everyone level on points with the last qualifier, up to 16 players."),
    "cut_minutes": _("0 is no clock."),
    "round_minutes": _("0 is no clock."),
    "double_loss_at_time": _("Announce this before the event. Otherwise an unfinished match is a draw."),
    "player_cap": _("Anyone after that joins a waiting list."),
    "players_report": _("One reports from their phone and the other confirms."),
}
_USUAL = _("As the rules have it")


class Section(NamedTuple):
    key: str
    title: object
    fields: list[forms.BoundField]


def _fill(form: forms.Form, instance: Event | Pod, names: list[str], usual: object = _USUAL) -> None:
    """Gives the form these fields of the model, with a plain name for leaving each to the rules."""
    form.fields.update(forms.fields_for_model(type(instance), names, help_texts=_HELP))
    for name, field in form.fields.items():
        field.initial = getattr(instance, name, None)
        if isinstance(field, forms.NullBooleanField):
            field.widget.choices = [("unknown", _USUAL), ("true", _("Yes")), ("false", _("No"))]
        elif isinstance(field, forms.TypedChoiceField) and not field.required:
            field.choices = [("", usual), *list(field.widget.choices)[1:]]


class PlayForm(forms.Form):
    def __init__(self, event: Event, names: list[str], data: Any = None) -> None:
        super().__init__(data)
        _fill(self, event, names)
        self.fields["structure"] = forms.ChoiceField(
            label=_("Structure"),
            help_text=_HELP["structure"],
            choices=[("", _USUAL), *((table.key, table.label) for table in event.swiss.structures)],
            initial=event.structure,
            required=False,
        )
        if not event.profile.has_age_divisions:
            del self.fields["by_division"]
        if Outcome.DOUBLE_LOSS not in event.swiss.outcomes_at_time:
            del self.fields["double_loss_at_time"]
        if not event.profile.uses_tom:
            self.fields["paired_in"].widget.choices = [each for each in PairedIn.choices if each[0] != "tom"]


class PodForm(forms.Form):
    def __init__(self, pod: Pod, data: Any = None) -> None:
        super().__init__(data, prefix=f"pod{pod.id}")
        self.pod = pod
        _fill(self, pod, _POD_FIELDS, usual=_("As the event has it"))
        for division in pod.attendance:
            self.fields[f"cut_{division}"] = forms.IntegerField(
                label=f"{_('Top cut')} {division_name(division)}".strip(),
                initial=pod.cut_sizes.get(division),
                min_value=0,
                max_value=MAX_CUT,
                required=False,
            )

    @property
    def changes(self) -> dict[str, Any]:
        fields = _changes(self)
        cuts = [name for name in fields if name.startswith("cut_")]
        if cuts:
            sizes = self.pod.cut_sizes | {name.removeprefix("cut_"): fields.pop(name) for name in cuts}
            fields["cut_sizes"] = {division: size for division, size in sizes.items() if size is not None}
        return fields


class AllSettings:
    """Each field is sent with what the page first showed, and only those that differ are saved.

    So a page that was left open never puts back what someone else has changed.
    """

    def __init__(self, event: Event, data: Any = None) -> None:
        self.event_forms: list[forms.Form] = [SettingsForm(event, data), EventDetailsForm(event, data)]
        taken = {name for form in self.event_forms for name in form.fields} | {"waived_rules"}
        self.event_forms.append(PlayForm(event, [name for name in _named() if name not in taken], data))
        self.pod_forms = [PodForm(pod, data) for pod in event.pods.all() if _has_own_settings(pod)]
        self.forms = [*self.event_forms, *self.pod_forms]
        for form in self.forms:
            for field in form.fields.values():
                field.show_hidden_initial = True

    def is_valid(self) -> bool:
        return all([form.is_valid() for form in self.forms])  # noqa: C419 (each must find its own errors)

    @property
    def changes(self) -> dict[str, Any]:
        fields = {name: value for form in self.event_forms for name, value in _changes(form).items()}
        if "time_zone" in fields:  # the deadline was typed as a time of day in that zone
            fields["list_deadline"] = self.event_forms[0].cleaned_data["list_deadline"]
        return fields

    @property
    def refusals(self) -> list[object]:
        return [error for form in self.forms for error in form.non_field_errors()]

    @property
    def mistakes(self) -> list[forms.BoundField]:
        return [field for form in self.forms for field in form if field.errors]

    @property
    def groups_as_shown(self) -> list[str]:
        """A group of boxes is drawn box by box, which leaves out what it first showed."""
        groups = [field for form in self.forms for field in form if field.use_fieldset]
        return [field.as_hidden(only_initial=True) for field in groups]

    def sections(self) -> list[Section]:
        fields = {field.name: field for form in self.event_forms for field in form}
        sections = [
            Section(key, title, [fields.pop(name) for name in names.split() if name in fields])
            for key, (title, names) in _SECTIONS.items()
        ]
        sections[0].fields.extend(fields.values())
        own = [
            Section(f"pod-{each.pod.number}", str(each.pod) or _("The Swiss"), list(each))
            for each in self.pod_forms
        ]
        return sections + own


@contextlib.contextmanager
def refusals_among(group: list[forms.Form]) -> Iterator[None]:
    """Shows a refusal beside the field that it names, and lets it go on to undo the transaction."""
    try:
        yield
    except ValidationError as refusal:
        for name, errors in refusal.update_error_dict({}).items():
            form = next((each for each in group if name in each.fields), None)
            (form or group[0]).add_error(name if form else None, ValidationError(errors))
        raise


def _named() -> list[str]:
    return [name for _title, names in _SECTIONS.values() for name in names.split()]


def _changes(form: forms.Form) -> dict[str, Any]:
    return {name: form.cleaned_data[name] for name in form.changed_data}


def _has_own_settings(pod: Pod) -> bool:
    """The only pod of an event follows it, unless its Swiss was ended early or a script set something."""
    return bool(pod.divisions or pod.cut_sizes) or any(
        getattr(pod, name) not in (None, "") for name in _POD_FIELDS
    )
