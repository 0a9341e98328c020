"""An event's own rulings."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from events.models import Event
from events.permissions import May
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from judge.rulings.event_rulings import add_ruling, withdraw_ruling


class RulingForm(forms.Form):
    title = forms.CharField(label=_("The ruling in one line"), max_length=160)
    text = forms.CharField(
        label=_("Details"), required=False, max_length=2000, widget=forms.Textarea({"rows": 3})
    )
    cards = forms.CharField(
        label=_("Cards"),
        help_text=_("One name or number a line. The ruling then shows on their pages."),
        required=False,
        max_length=1000,
        widget=forms.Textarea({"rows": 2}),
    )

    def clean_cards(self) -> list[str]:
        return str(self.cleaned_data["cards"]).splitlines()


@staff_view(May.JUDGE)
def rulings(request: HttpRequest, event: Event) -> HttpResponse:
    form = RulingForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            add_ruling(signed_in_user(request), event, **form.cleaned_data)
            return redirect("rulings:event", event.code)
    return event_page(
        request, event, "rulings/event.html", form=form, rulings=event.rulings.select_related("author")
    )


@require_POST
@staff_view(May.OVERRULE)
def withdraw(request: HttpRequest, event: Event, ruling_id: int) -> HttpResponse:
    withdraw_ruling(signed_in_user(request), get_object_or_404(event.rulings, id=ruling_id))
    return redirect("rulings:event", event.code)
