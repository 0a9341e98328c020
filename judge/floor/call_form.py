"""The call screen's one form. call.js fills it in from taps, and it can be filled in without."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from events.models import Match
from events.services.clock import MAX_EXTENSION
from events.swiss.records import Outcome
from judge.floor.asking import answer_to_keep
from judge.floor.common_errors import errors_of
from judge.floor.forms import LARGEST_ID, DecisionForm, SentOnceForm, id_field, note_field, set_choices
from judge.floor.models import MAX_NOTE
from judge.floor.policy.penalties import Policy, Row, policy
from judge.floor.seats import players_at
from judge.floor.services.penalties import Decision
from judge.floor.services.records import LONGEST_CALL, Findings, Sanction

_LONGEST_QUERY = 20 * MAX_NOTE  # a letter may take nine characters in an address


def _unseen() -> forms.TextInput:
    """Not a hidden input, which a draft leaves out."""
    return forms.TextInput({"hidden": True})


def _games() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(required=False, coerce=int, empty_value=None, widget=forms.RadioSelect)


def _rows(table: Policy) -> list[tuple[str, Any]]:
    return [
        (infraction.title, [(row.id, f"{infraction.title}: {row.answer}") for row in infraction.rows])
        if len(infraction.rows) > 1
        else (infraction.rows[0].id, infraction.title)
        for infraction in table.infractions
    ]


class SeatForm(DecisionForm):
    """One player's penalty."""

    infraction = forms.ChoiceField(label=_("For"), required=False)


class CallScreenForm(SentOnceForm):
    call = id_field()
    seconds = forms.IntegerField(
        required=False, min_value=0, max_value=LONGEST_CALL, widget=forms.HiddenInput
    )
    question = note_field(_("Ask, or say what happened"))
    asked = forms.CharField(required=False, max_length=_LONGEST_QUERY, widget=_unseen())
    """The query behind the answer on the screen. With no network there is a question and no answer."""
    dispute = forms.TypedChoiceField(
        label=_("Replay to keep with it"), required=False, coerce=int, empty_value=None
    )
    line = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_ID, widget=_unseen())
    error = forms.ChoiceField(required=False)
    infraction = forms.ChoiceField(label=_("Infraction"), required=False)
    fix = note_field(_("Fix or ruling"))
    minutes = forms.IntegerField(
        label=_("Minutes"),
        required=False,
        min_value=1,
        max_value=MAX_EXTENSION,
        widget=forms.NumberInput({"placeholder": _("min")}),
    )
    first_games, second_games = _games(), _games()
    outcome = forms.ChoiceField(label=_("Result"), required=False, widget=forms.RadioSelect)
    match_version = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_ID)
    override = forms.BooleanField(label=_("Do it anyway, and record that"), required=False)

    def __init__(self, match: Match, data: QueryDict | None, **initial: Any) -> None:
        super().__init__(data, initial=initial, use_required_attribute=False)
        self.match, event = match, match.round.event
        self.table, self.common = policy(event.game), errors_of(event.game)
        rows, games = _rows(self.table), range(match.round.best_of // 2 + 2)
        set_choices(self, "error", [(id_, id_) for id_ in self.common])
        set_choices(self, "infraction", [("", _("Choose from the whole table")), *rows])
        set_choices(self, "dispute", [("", _("None")), *((each.id, each) for each in match.disputes.all())])
        results = [(each.value, match.in_words(each)) for each in self._outcomes()]
        set_choices(self, "outcome", [("", _("No change")), *results])
        self.seats: dict[str, SeatForm] = {}
        for seat, player in players_at(match).items():
            set_choices(self, f"{seat}_games", [(count, count) for count in games])
            self.fields[f"{seat}_games"].label = player.label
            own = data if data and f"{seat}-is_penalised" in data else None
            self.seats[seat] = SeatForm(
                own, event=event, match=match, prefix=seat, use_required_attribute=False
            )
            set_choices(self.seats[seat], "infraction", [("", _("The infraction above")), *rows])

    def _outcomes(self) -> list[Outcome]:
        tie = [] if self.match.round.is_cut else [Outcome.TIE]
        return [Outcome.FIRST_WINS, Outcome.SECOND_WINS, *tie, Outcome.DOUBLE_LOSS]

    def clean(self) -> None:
        for name in ("question", "fix"):  # a kept form's lines end one way, and a submitted form's another
            if name in self.cleaned_data:
                self.cleaned_data[name] = "\n".join(self.cleaned_data[name].splitlines())
        for seat, form in self.seats.items():
            if form.is_bound and not form.is_valid():
                name = players_at(self.match)[seat].label
                self.add_error(None, _("%s's penalty is not complete.") % name)
            elif form.is_bound and not self._row(form):
                self.add_error("infraction", _("Say what the penalty is for."))

    def add_refusal(self, refusal: ValidationError) -> None:
        """Beside the field that it names, in whichever seat."""
        for name, errors in refusal.update_error_dict({}).items():
            seat, _dash, own_name = name.partition("-")
            form, field = (self.seats[seat], own_name) if seat in self.seats else (self, name)
            form.add_error(field if field in form.fields else None, ValidationError(errors))

    @property
    def score(self) -> list[forms.BoundField]:
        return [self["first_games"], self["second_games"]]

    @property
    def parts(self) -> list[forms.Form]:
        return [self, *self.seats.values()]

    @property
    def findings(self) -> Findings:
        entered = {name: value for name, value in self.cleaned_data.items() if value is not None}
        infraction, row = self.table.rows.get(entered.pop("infraction"), (None, None))
        error = self.common.get(entered.pop("error")) or (infraction and self.common[infraction.id])
        return Findings(
            answer=answer_to_keep(self.match, QueryDict(entered.pop("asked"))),
            error=error.name if error else "",
            source=row.source if row else "",
            sanctions=list(self._sanctions()),
            **entered,
        )

    def _sanctions(self) -> Iterator[Sanction]:
        for seat, player in players_at(self.match).items():
            if (form := self.seats[seat]).is_bound and (row := self._row(form)):
                drops = row.drops and form.cleaned_data["drops_player"]
                decision = replace(Decision(**form.cleaned_data), infraction=row.id, drops_player=drops)
                yield Sanction(player, decision)

    def _row(self, form: SeatForm) -> Row | None:
        id_ = form.cleaned_data["infraction"] or self.cleaned_data.get("infraction")
        return self.table.rows[id_][1] if id_ else None
