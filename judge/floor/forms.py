from typing import Any
from uuid import uuid4

from django import forms
from django.utils.translation import gettext_lazy as _

from events.models import Event, Match
from judge.floor.models import MAX_NOTE, Call, CallRecord, Penalty, PenaltyStep
from judge.floor.policy.penalties import LOSS_RANKS, Rank, Row, policy

LARGEST_ID = 2**62


def note_field(label: Any, help_text: Any = "") -> forms.CharField:
    widget = forms.Textarea({"rows": 2})
    return forms.CharField(
        label=label, help_text=help_text, required=False, max_length=MAX_NOTE, widget=widget
    )


class SentOnceForm(forms.Form):
    key = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)


def id_field(widget: type[forms.Widget] = forms.HiddenInput) -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=1, max_value=LARGEST_ID, widget=widget)


def set_choices(form: forms.Form, name: str, choices: list[tuple[Any, Any]]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ChoiceField)
    field.choices = choices


class DecisionForm(forms.Form):
    """Asks only what can matter for this game and match."""

    rank = forms.ChoiceField(label=_("Penalty"), widget=forms.RadioSelect)
    deviation = note_field(_("Reason for deviating"))
    is_for_next_match = forms.TypedChoiceField(
        label=_("The loss falls on"),
        coerce=lambda value: value == "next",
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )
    decides_match = forms.BooleanField(label=_("This gives the opponent the match"), required=False)
    drops_player = forms.BooleanField(label=_("Drop them from the event"), required=False, initial=True)
    judges_present = note_field(_("Judges present"), _("Their names and player IDs, for the report."))

    def __init__(self, *args: Any, event: Event, match: Match | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ranks = policy(event.game).ranks
        set_choices(self, "rank", list(ranks.items()))
        set_choices(
            self,
            "is_for_next_match",
            [("this", f"{match.round}, {match}" if match else ""), ("next", _("Their next match"))],
        )
        self.has_match = bool(match and match.second_id)
        self.asks_if_decisive = self.has_match and Rank.GAME_LOSS in ranks


class PenaltyForm(SentOnceForm, DecisionForm):
    match = id_field()
    note = note_field(_("What happened"))

    def __init__(self, *args: Any, event: Event, row: Row, match: Match | None, **kwargs: Any) -> None:
        super().__init__(*args, event=event, match=match, **kwargs)
        if match:
            self.initial["match"] = match.id
        if not row.drops:
            del self.fields["drops_player"]


class PenaltyActionForm(forms.Form):
    action = forms.TypedChoiceField(choices=PenaltyStep.Action.choices, coerce=PenaltyStep.Action)
    note = note_field(_("Note"), _("Withdrawing needs a reason."))
    is_for_next_match = forms.TypedChoiceField(
        label=_("Its match has been decided since. If you confirm it, it falls on"),
        coerce=lambda value: value == "next",
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )

    def __init__(self, penalty: Penalty, data: Any) -> None:
        super().__init__(data)
        match, field = penalty.match, self.fields["is_for_next_match"]
        assert isinstance(field, forms.ChoiceField)
        facts = {"round": match and match.round, "table": match, "result": match and match.result_in_words}
        spared = _("Their next match") if penalty.rank in LOSS_RANKS else _("Nothing: the result stands")
        field.choices = [
            ("this", _("%(round)s, %(table)s, in place of: %(result)s") % facts),
            ("next", spared),
        ]


class AppealForm(forms.Form):
    state = forms.TypedChoiceField(choices=CallRecord.State.choices, coerce=CallRecord.State)
    note = note_field(_("Grounds, or the head judge's ruling"))


class CallForm(forms.Form):
    kind = forms.ChoiceField(label=_("Kind"), choices=Call.Kind.choices)
    note = note_field(_("What is it about?"))


class ClosingForm(forms.Form):
    ruling = note_field(_("Ruling"))


class PostForm(forms.Form):
    judge = forms.IntegerField(min_value=1, max_value=LARGEST_ID, widget=forms.HiddenInput)
    tables = forms.CharField(
        label=_("Tables"), required=False, max_length=200, widget=forms.TextInput({"placeholder": "1-20, 25"})
    )
    official_id = forms.CharField(label=_("Player ID"), required=False, max_length=20)


class ResultAtTimeForm(forms.Form):
    version = forms.IntegerField(min_value=0, max_value=LARGEST_ID)
