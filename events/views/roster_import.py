"""Importing a roster: choose the file, look at how it reads, and only then register its players."""

from contextlib import suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from events.forms.registration import UploadForm
from events.models import Event
from events.services import rosters
from events.spreadsheets.cells import SheetError
from events.spreadsheets.columns import Columns, check_columns
from events.spreadsheets.headings import Fact
from events.spreadsheets.roster import RosterEntry, RosterSheet, read_entries, read_entry
from events.views.support import cleaned, event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user

_ROWS_SHOWN = 8
_SAMPLES_SHOWN = 3


class UploadedForm(forms.Form):
    upload = forms.RegexField(r"^[0-9a-f]{64}$", widget=forms.HiddenInput)
    encoding = forms.ChoiceField(
        label=_("If letters look wrong, read the file as"),
        required=False,
        choices=[("", _("Whatever it seems to be")), *rosters.ENCODINGS.items()],
    )


class ColumnsForm(forms.Form):
    """A choice for each of the sheet's columns."""

    def __init__(self, event: Event, sheet: RosterSheet, data: Any = None) -> None:
        proposed, doubts = sheet.proposal()
        super().__init__(data)
        self.sheet, self.doubts = sheet, doubts
        facts = {
            "": _("Not used"),
            Fact.NAME: _("Full name"),
            Fact.FIRST: _("First name"),
            Fact.LAST: _("Last name"),
            Fact.ID: event.profile.player_id_label,
            Fact.BORN: _("Year or date of birth"),
            Fact.BYES: _("Awarded byes"),
            Fact.TABLE: _("Fixed table"),
        }
        for at, title in enumerate(sheet.header.cells):
            samples = [row.cell(at)[:30] for row in sheet.rows if row.cell(at)][:_SAMPLES_SHOWN]
            self.fields[f"column_{at}"] = forms.ChoiceField(
                label=title[:80] or _("Column %d") % (at + 1),
                help_text=" · ".join(samples),
                choices=list(facts.items()),
                initial=proposed.get(at, ""),
                required=False,
            )
        self.column_fields = list(self)
        if not sheet.is_recognised:
            label = _("The first row is a player, not headings")
            self.fields["no_header"] = forms.BooleanField(label=label, required=False)

    @property
    def columns(self) -> Columns:
        chosen = (field.value() for field in self.column_fields)
        return {at: Fact(fact) for at, fact in enumerate(chosen) if fact in list(Fact)}

    @property
    def has_header(self) -> bool:
        return self.sheet.is_recognised or not self["no_header"].value()

    @property
    def sheet_as_chosen(self) -> RosterSheet:
        return self.sheet if self.has_header else self.sheet.without_header()

    def problem(self) -> str:
        """What would stop the import, as far as the opening rows show."""
        try:
            read_entries(self.sheet_as_chosen, self.columns, timezone.localdate().year)
        except SheetError as error:
            return str(error)
        return ""

    def first_players(self) -> list[RosterEntry]:
        sheet, entries = self.sheet_as_chosen, []
        for row in sheet.rows[:_ROWS_SHOWN]:
            with suppress(SheetError):  # `problem` names it
                check_columns(self.columns)
                entries.append(
                    read_entry(row, len(sheet.header.cells), self.columns, timezone.localdate().year)
                )
        return entries


@staff_view()
def import_roster(request: HttpRequest, event: Event) -> HttpResponse:
    form = UploadForm(request.POST if request.method == "POST" else None, request.FILES or None)
    if "upload" in request.POST:
        try:
            return _preview(request, event, UploadedForm(request.POST), request.POST)
        except ValidationError as refusal:
            form.errors["file"] = form.error_class(refusal.messages)
    elif form.is_valid():
        with refusals_on(form):
            upload = rosters.keep_upload(signed_in_user(request), event, form.content())
            return _preview(request, event, UploadedForm({"upload": upload}), None)
    return event_page(request, event, "events/import_roster.html", form=form)


def _preview(request: HttpRequest, event: Event, uploaded: UploadedForm, choices: Any) -> HttpResponse:
    asked = cleaned(uploaded)
    if "cancel" in request.POST:
        rosters.discard_upload(event, asked["upload"])
        return redirect("events:import-roster", event.code)
    sheet = rosters.opening_of(event, asked["upload"], asked["encoding"])
    form = ColumnsForm(event, sheet, choices)
    problem = form.problem()
    if "import" in request.POST and form.is_valid() and not problem:
        titles = sheet.titles
        columns = {titles[at]: fact.value for at, fact in form.columns.items()}
        reading = rosters.Reading(columns, asked["encoding"], form.has_header)
        return redirect(rosters.import_upload(signed_in_user(request), event, asked["upload"], reading))
    has_accents = not all(cell.isascii() for row in (sheet.header, *sheet.rows) for cell in row.cells)
    context = {"form": form, "uploaded": uploaded, "problem": problem, "has_accents": has_accents}
    return event_page(request, event, "events/roster_preview.html", **context)
