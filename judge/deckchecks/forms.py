import hashlib
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from decklists.checker import Row
from decklists.checker.games import DECK_RULES
from decklists.models import ListCheck
from decklists.presenting import piles_of
from events.services.clock import MAX_EXTENSION
from judge.deckchecks.services import Count

MAX_COUNT = 999
MAX_TEXT = 2000

Line = tuple[Row, forms.BoundField, forms.BoundField]


class CountForm(forms.Form):
    """No pile is taken as right by default: each is ticked or given a figure."""

    list_check = forms.IntegerField(required=False, widget=forms.HiddenInput)
    unlisted = forms.CharField(
        label=_("Cards in the deck that are not on the list"),
        help_text=_("One on each line, with its count."),
        required=False,
        max_length=MAX_TEXT,
        widget=forms.Textarea({"rows": 2}),
    )
    failed_checks = forms.TypedMultipleChoiceField(
        label=_("Tick any that fail"), coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    note = forms.CharField(
        label=_("Note"), required=False, max_length=MAX_TEXT, widget=forms.Textarea({"rows": 2})
    )

    def __init__(self, game: str, listed: ListCheck | None, data: Any = None) -> None:
        super().__init__(data)
        self.list_check_id = listed.id if listed else ""
        self._rows = listed.report.rows if listed else ()
        physical = [(at, check.text) for at, check in enumerate(DECK_RULES[game].physical_checks)]
        self.fields["failed_checks"].choices = physical  # type: ignore[attr-defined]
        if listed is None:
            self.fields["unlisted"].label = _("What is wrong with the deck, if anything")
            self.fields["unlisted"].help_text = _("There is no list to compare it with.")
        elif not self._rows:
            self.fields["unlisted"].label = _("What differs from the paper list")
        for row in self._rows:
            label = {"aria-label": _("Counted: %s") % f"{row.name} {row.code}".strip(), "placeholder": "#"}
            self.fields[_name("matches", row)] = forms.BooleanField(required=False)
            self.fields[_name("counted", row)] = forms.IntegerField(
                required=False, min_value=0, max_value=MAX_COUNT, widget=forms.NumberInput(label)
            )

    @property
    def piles(self) -> list[tuple[str, int, list[Line]]]:
        return [
            (
                heading,
                total,
                [(row, self[_name("matches", row)], self[_name("counted", row)]) for row in rows],
            )
            for heading, total, rows in piles_of(self._rows)
        ]

    @property
    def other_fields(self) -> list[forms.BoundField]:
        return [self["unlisted"], self["failed_checks"], self["note"]]

    def clean(self) -> dict[str, Any]:
        open_rows = [row for row in self._rows if self._counted(row) is None]
        for row in open_rows:
            self.add_error(_name("counted", row), _("Not counted."))
        if open_rows:
            names = ", ".join(row.name for row in open_rows[:8]) + ("…" if open_rows[8:] else "")
            raise forms.ValidationError(_("Tick or count every pile. Still open: %s") % names)
        return self.cleaned_data

    @property
    def count(self) -> Count:
        fields = self.cleaned_data
        counted = [self._counted(row) or 0 for row in self._rows]
        return Count(
            fields["list_check"], counted, fields["unlisted"], fields["failed_checks"], fields["note"]
        )

    def _counted(self, row: Row) -> int | None:
        """A figure wins over a tick."""
        if _name("counted", row) not in self.cleaned_data:
            return None
        figure: int | None = self.cleaned_data[_name("counted", row)]
        return row.count if figure is None and self.cleaned_data.get(_name("matches", row)) else figure


def _name(kind: str, row: Row) -> str:
    """By the pile and not its position, so that ticks survive a change to the rest of the list."""
    return f"{kind}-{hashlib.sha256(repr((row.count, row.name, row.code)).encode()).hexdigest()[:10]}"


class TimeForm(forms.Form):
    minutes = forms.IntegerField(
        label=_("Minutes"),
        help_text=_("The time since the count was opened. Add any spent fetching decks or shuffling."),
        min_value=1,
        max_value=MAX_EXTENSION,
    )
    override = forms.BooleanField(label=_("Give it anyway, and record that"), required=False)
