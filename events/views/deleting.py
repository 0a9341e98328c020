"""Deleting what was entered by mistake. Each asks first, and says what would go."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from events.models import Event, Match
from events.permissions import May
from events.services import deletion
from events.views.support import (
    as_seen,
    event_page,
    player_or_404,
    refusals_as_messages,
    refusals_on,
    show_as_now,
    staff_view,
)
from foundation.accounts.requests import signed_in_user


class ConfirmationForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Type the event's name"),
        max_length=500,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    version = forms.IntegerField(required=False)


@staff_view(May.RUN_ROUNDS)
def player(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    found = player_or_404(event, player_id)
    if request.method != "POST":
        return event_page(request, event, "events/delete_player.html", player=found)
    with refusals_as_messages(request):
        with as_seen(request, event, *deletion.subjects_of(found), is_optional=True):
            deletion.delete_player(signed_in_user(request), found)
        messages.success(request, _("%s is deleted.") % found.label)
        return redirect("events:roster", event.code)
    return redirect(found)


@staff_view(May.ORGANISE)
def event(request: HttpRequest, event: Event) -> HttpResponse:
    form, players = (
        ConfirmationForm(request.POST if request.method == "POST" else None),
        event.players.count(),
    )
    form.fields["name"].required = bool(players)
    if form.is_valid():
        with refusals_on(form):
            deletion.delete_event(
                signed_in_user(request), event, form.cleaned_data["name"], form.cleaned_data["version"]
            )
            messages.success(request, _("%s is deleted.") % event.name)
            return redirect("home")
    show_as_now(request, event)
    results = Match.objects.filter(round__event=event).exclude(outcome="").count()
    return event_page(request, event, "events/delete_event.html", form=form, players=players, results=results)
