"""Printing deck-check sheets."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from events.models import Event
from events.services import sheets
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import Paper, usual_paper
from foundation.printing.pdf import missing_libraries_advice


class SheetsForm(forms.Form):
    player = forms.IntegerField(required=False, min_value=1, max_value=2**62, widget=forms.HiddenInput)
    table = forms.IntegerField(
        label=_("Table"),
        help_text=_("Leave empty for every player."),
        required=False,
        min_value=1,
        max_value=10**6,
    )
    with_list = forms.BooleanField(label=_("Only players with a list"), required=False)
    paper = forms.ChoiceField(label=_("Paper"), choices=Paper.choices)


@staff_view()
def deck_check_sheets(request: HttpRequest, event: Event) -> HttpResponse:
    form = SheetsForm(request.POST or None, initial={"paper": usual_paper(event.time_zone)})
    if form.is_valid():
        with refusals_on(form):
            actor, paper = signed_in_user(request), Paper(form.cleaned_data["paper"])
            chosen = sheets.chosen_players(
                event, **{key: form.cleaned_data[key] for key in ("player", "table", "with_list")}
            )
            if "as_page" in request.POST or missing_libraries_advice():
                return HttpResponse(sheets.sheets_page(actor, event, chosen, paper))
            return redirect(sheets.start_printing(actor, event, chosen, paper))
    return event_page(
        request, event, "events/lists/sheets.html", form=form, advice=missing_libraries_advice()
    )
