"""An event's settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from events.forms.registration import SettingsForm
from events.forms.rounds import PlayForm, PodForm
from events.models import Event
from events.permissions import May
from events.services import events, pods
from events.views.support import as_seen, event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user


@staff_view(May.ORGANISE)
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = SettingsForm(event, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            with as_seen(request, event):
                events.change_event(signed_in_user(request), event, **form.cleaned_data)
            messages.success(request, _("The settings are saved."))
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/settings.html", form=form)


@staff_view(May.ORGANISE)
def play_settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = PlayForm(event, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            with as_seen(request, event):
                events.change_event(signed_in_user(request), event, **form.cleaned_data)
            messages.success(request, _("The settings are saved."))
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/play_settings.html", form=form)


@staff_view(May.ORGANISE)
def pod_settings(request: HttpRequest, event: Event, pod: int) -> HttpResponse:
    form = PodForm(get_object_or_404(event.pods, number=pod), request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            with as_seen(request, event):
                pods.change_pod(signed_in_user(request), form.pod, **form.settings)
            messages.success(request, _("The settings are saved."))
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/pod_settings.html", form=form)
