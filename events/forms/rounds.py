"""The forms for how an event is played, and for running its rounds."""

import re
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from events.exports.printouts import Printout
from events.forms.registration import ReasonForm, UploadForm
from events.models import Event, PairedIn, Player, Pod, Round
from events.models.play import MAX_CUT, MAX_MINUTES, MAX_ROUNDS
from events.models.pod import division_name
from events.services.all_pods import MOST_PODS
from events.services.clock import MAX_EXTENSION
from events.services.mirror import MAX_FILE_BYTES
from events.spreadsheets.limits import MAX_BYTES
from events.swiss.records import Outcome
from events.swiss.tables import LAST_TABLE
from foundation.printing.paper import Paper
from foundation.uploads import LimitedFileField

_SECTIONS = {
    _("Rounds"): "structure by_division until_undefeated phase_one_rounds points_to_advance table_ranges",
    _("Top cut"): "cut_size asymmetrical_cut third_place_match cut_best_of cut_minutes",
    _("Clock"): "round_minutes overtime_minutes double_loss_at_time",
    _("Players"): "player_cap uses_check_in players_report players_may_drop",
    _("Another program"): "paired_in sanction_id",
}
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
_SLIP = re.compile(r"(?P<result>[1-4tl])\s*(?P<drops>(?:d\s*[12]\s*)*)")
_SLIP_RESULTS = {
    "1": Outcome.FIRST_WINS,
    "2": Outcome.SECOND_WINS,
    **dict.fromkeys("3t", Outcome.TIE),
    **dict.fromkeys("4l", Outcome.DOUBLE_LOSS),
}


def _fill(form: forms.Form, instance: Event | Pod, names: list[str]) -> None:
    """Gives the form these fields of the model, with a plain name for leaving each to the rules."""
    form.fields.update(forms.fields_for_model(type(instance), names, help_texts=_HELP))
    for name, field in form.fields.items():
        field.initial = getattr(instance, name, None)
        if isinstance(field, forms.NullBooleanField):
            field.widget.choices = [("unknown", _USUAL), ("true", _("Yes")), ("false", _("No"))]
        elif isinstance(field, forms.TypedChoiceField) and not field.required:
            field.choices = [("", _USUAL), *list(field.widget.choices)[1:]]


class PlayForm(forms.Form):
    def __init__(self, event: Event, data: Any = None) -> None:
        super().__init__(data)
        _fill(self, event, " ".join(_SECTIONS.values()).split())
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

    def sections(self) -> list[tuple[object, list[forms.BoundField], bool]]:
        """Each title, its fields, and whether any of them has an error."""
        grouped = [
            (title, [self[name] for name in names.split() if name in self.fields])
            for title, names in _SECTIONS.items()
        ]
        return [(title, fields, any(field.errors for field in fields)) for title, fields in grouped]


class PodForm(forms.Form):
    def __init__(self, pod: Pod, data: Any = None) -> None:
        super().__init__(data)
        self.pod = pod
        _fill(self, pod, ["planned_rounds", "best_of", "round_minutes", "table_ranges"])
        for division in pod.attendance:
            self.fields[f"cut_{division}"] = forms.IntegerField(
                label=f"{_('Top cut')} {division_name(division)}".strip(),
                initial=pod.cut_sizes.get(division),
                min_value=0,
                max_value=MAX_CUT,
                required=False,
            )

    @property
    def settings(self) -> dict[str, Any]:
        fields = dict(self.cleaned_data)
        sizes = {division: fields.pop(f"cut_{division}") for division in self.pod.attendance}
        return {**fields, "cut_sizes": {name: size for name, size in sizes.items() if size is not None}}


class NamedRoundsForm(forms.Form):
    """`1:3 2:4` is round 3 of pod 1 and round 4 of pod 2."""

    rounds = forms.RegexField(
        r"^[0-9]{1,3}:[0-9]{1,3}( [0-9]{1,3}:[0-9]{1,3})*$", label=_("Rounds"), max_length=8 * MOST_PODS
    )

    def clean_rounds(self) -> dict[int, int]:
        pairs = (each.split(":") for each in self.cleaned_data["rounds"].split())
        return {int(pod): int(number) for pod, number in pairs}


class SwapForm(forms.Form):
    one = forms.CharField(label=_("Swap"), max_length=100, widget=forms.TextInput({"list": "seated"}))
    other = forms.CharField(label=_("With"), max_length=100, widget=forms.TextInput({"list": "seated"}))
    override = forms.BooleanField(label=_("Swap them all the same"), required=False)

    def __init__(self, round_: Round, data: Any = None) -> None:
        super().__init__(data)
        self.seated = round_.event.players.filter(seats__round=round_).order_by("name")

    def clean_one(self) -> Player:
        return self._player(self.cleaned_data["one"])

    def clean_other(self) -> Player:
        return self._player(self.cleaned_data["other"])

    def _player(self, typed: str) -> Player:
        alike = self.seated.filter(Q(name__icontains=typed.rsplit(" (", 1)[0]) | Q(official_id=typed))[:50]
        exact = [
            each for each in alike if typed.casefold() in (each.label.casefold(), each.official_id.casefold())
        ]
        if len(found := exact or list(alike)) != 1:
            problem = _("More than one player fits. Choose from the list.")
            raise forms.ValidationError(problem if found else _("Nobody in this round has that name or ID."))
        return found[0]


class TableForm(forms.Form):
    table = forms.IntegerField(label=_("Table"), min_value=1, max_value=LAST_TABLE)


class ExtensionForm(TableForm, ReasonForm):
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=MAX_EXTENSION)
    override = forms.BooleanField(label=_("Give it anyway, and record that"), required=False)
    field_order = ["table", "minutes", "reason"]


class LengthForm(forms.Form):
    minutes = forms.IntegerField(label=_("Minutes"), min_value=0, max_value=MAX_MINUTES)


class SlipForm(forms.Form):
    """`1` is a win for the first player, and `2 d1` a win for the second with the first dropping."""

    match = forms.IntegerField(widget=forms.HiddenInput)
    version = forms.IntegerField(widget=forms.HiddenInput)
    result = forms.CharField(
        label=_("Result"), max_length=12, widget=forms.TextInput({"autofocus": True, "autocomplete": "off"})
    )

    def clean_result(self) -> tuple[Outcome, list[int]]:
        """The outcome, and the seats that drop, counted from zero."""
        found = _SLIP.fullmatch(self.cleaned_data["result"].lower())
        if found is None:
            raise forms.ValidationError(_("Type 1, 2, 3 or 4, then d1 or d2 for a player who drops."))
        return _SLIP_RESULTS[found["result"]], [seat for seat in (0, 1) if str(seat + 1) in found["drops"]]


class PrintForm(forms.Form):
    kind = forms.ChoiceField(label=_("Print"), choices=Printout.choices, widget=forms.RadioSelect)
    pod = forms.TypedChoiceField(label=_("For"), coerce=int, empty_value=None, required=False)
    paper = forms.ChoiceField(label=_("Paper"), choices=Paper.choices)
    full_names = forms.BooleanField(
        label=_("Full names"),
        help_text=_("Otherwise as on public pages. Slips always have them."),
        required=False,
    )

    def __init__(self, event: Event, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        pods = [(pod.number, str(pod)) for pod in event.pods.all() if pod.attendance]
        self.fields["pod"].choices = [("", _("Every division")), *pods]  # type: ignore[attr-defined]
        if len(pods) < 2:
            del self.fields["pod"]


class PasteForm(UploadForm):
    number = forms.IntegerField(label=_("Round"), min_value=1, max_value=MAX_ROUNDS)
    text = forms.CharField(
        label=_("Pairings"),
        help_text=_("A table on each line, such as “1, Ann Lee, Bo Park” or “1 Ann Lee vs Bo Park”."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
    )
    file = LimitedFileField(MAX_BYTES, label=_("Or a CSV, xlsx or HTML file"), required=False)
    add_unknown = forms.BooleanField(label=_("Register any names that are new"), required=False)
    field_order = ["number", "text", "file", "add_unknown"]

    @property
    def pairings(self) -> bytes:
        return self.content() if self.cleaned_data["file"] else self.cleaned_data["text"].encode()


class TomFileForm(UploadForm):
    file = LimitedFileField(MAX_FILE_BYTES, label=_("File"))


class WatchForm(forms.Form):
    path = forms.CharField(label=_("Path of the .tdf file"), max_length=500, required=False)
