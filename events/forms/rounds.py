"""The forms for how an event is played, and for running its rounds."""

import re
from typing import Any, NamedTuple

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from events.exports.printouts import Printout
from events.forms.registration import ReasonForm, UploadForm
from events.models import Event, Player, Round
from events.models.play import MAX_MINUTES, MAX_ROUNDS
from events.policy.finding import folded
from events.queries.named import ids_named
from events.services.all_pods import MOST_PODS
from events.services.clock import MAX_EXTENSION
from events.services.games import games_in
from events.services.mirror import MAX_FILE_BYTES
from events.spreadsheets.limits import MAX_BYTES
from events.swiss.game_scores import Games, winner_by
from events.swiss.records import Outcome
from events.swiss.tables import LAST_TABLE
from foundation.printing.paper import Paper
from foundation.uploads import LimitedFileField

_SLIP = re.compile(r"(?P<result>[1-4tl])?\s*(?P<games>[0-9]-[0-9])?\s*(?P<drops>(?:d\s*[12]\s*)*)")
_SLIP_RESULTS = {
    "1": Outcome.FIRST_WINS,
    "2": Outcome.SECOND_WINS,
    **dict.fromkeys("3t", Outcome.TIE),
    **dict.fromkeys("4l", Outcome.DOUBLE_LOSS),
}


class NamedRoundsForm(forms.Form):
    """`1:3 2:4` is round 3 of pod 1 and round 4 of pod 2."""

    rounds = forms.RegexField(
        r"^[0-9]{1,3}:[0-9]{1,3}( [0-9]{1,3}:[0-9]{1,3})*$",
        label=_("Rounds"),
        max_length=8 * MOST_PODS,
        strip=True,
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
        named = ids_named(self.seated, typed.rsplit(" (", 1)[0])
        alike = list(self.seated.filter(Q(id__in=named) | Q(official_id=typed)))
        exact = [
            each for each in alike if typed.casefold() in (each.label.casefold(), each.official_id.casefold())
        ]
        but_for_accents = [each for each in alike if folded(typed) == folded(each.label)]
        if len(found := exact or but_for_accents or alike) != 1:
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


class ResultButtonForm(ReasonForm):
    outcome = forms.CharField(label=_("Result"), max_length=20, required=False)
    version = forms.IntegerField(min_value=0)
    override = forms.BooleanField(required=False)


class Slip(NamedTuple):
    outcome: Outcome
    games: Games | None
    dropping_seats: list[int]
    """Counted from zero."""


class SlipForm(forms.Form):
    """`1` is a win for the first player, and `1-2 d1` a win in three games for the second, with a drop."""

    match = forms.IntegerField(widget=forms.HiddenInput)
    version = forms.IntegerField(widget=forms.HiddenInput)
    result = forms.CharField(
        label=_("Result"), max_length=16, widget=forms.TextInput({"autocomplete": "off"})
    )

    def __init__(self, event: Event, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial)
        self.outcome_when_level = event.outcome_at_time
        self.fields["result"].widget.attrs["autofocus"] = bool(initial)

    def clean_result(self) -> Slip:
        """A score needs its dash, or a table's number typed in the wrong box could pass for one."""
        found = _SLIP.fullmatch(self.cleaned_data["result"].lower())
        if found is None or not (found["result"] or found["games"]):
            message = _("Type 1, 2, 3 or 4, or games such as 2-1, then d1 or d2 for a player who drops.")
            raise forms.ValidationError(message)
        games = games_in(found["games"] or "")
        outcome = (
            _SLIP_RESULTS.get(found["result"]) or (games and winner_by(games)) or self.outcome_when_level
        )
        return Slip(outcome, games, [seat for seat in (0, 1) if str(seat + 1) in found["drops"]])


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
