"""The staff's clock: starting, pausing and setting it, and extending a table."""

from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from events.forms.rounds import ExtensionForm, LengthForm
from events.models import Event, Round, TimeExtension
from events.queries.clock import round_clock, table_clock
from events.queries.tables import current_matches, current_rounds, match_at
from events.services import clock
from events.services.versions import pairing_of, subject_of
from events.views.live import any_news, live
from events.views.support import (
    as_seen,
    cleaned,
    event_page,
    refusals_as_messages,
    refusals_on,
    round_view,
    staff_view,
)
from foundation.accounts.requests import signed_in_user


@staff_view()
@live(any_news)
def clock_page(request: HttpRequest, event: Event) -> HttpResponse:
    matches, form = current_matches(event), ExtensionForm(request.POST or None)
    if form.is_valid():
        fields = dict(form.cleaned_data)
        with refusals_on(form):
            match = match_at(event, fields.pop("table"))
            with as_seen(request, event, pairing_of(match.round)):
                clock.extend_time(signed_in_user(request), match, **fields)
                return redirect("events:clock", event.code)
    if not form.has_error(NON_FIELD_ERRORS, "override-needed"):
        del form.fields["override"]
    extended = matches.filter(extra_minutes__gt=0).prefetch_related("extensions__given_by")
    context = {
        "clocks": [(round_, round_clock(round_)) for round_ in current_rounds(event)],
        "extended": [(each, table_clock(each)) for each in extended],
        "form": form,
    }
    return event_page(request, event, "events/clock_page.html", **context)


@require_POST
@staff_view()
@round_view
def set_clock(request: HttpRequest, event: Event, round_: Round) -> HttpResponse:
    actor, is_pausing = signed_in_user(request), "paused" in request.POST
    subject = subject_of(round_, "clock" if is_pausing else "minutes")
    with refusals_as_messages(request), as_seen(request, event, pairing_of(round_), subject):
        if is_pausing:
            clock.set_paused(actor, round_, request.POST["paused"] == "true")
        else:
            clock.set_length(actor, round_, cleaned(LengthForm(request.POST))["minutes"])
    return redirect("events:clock", event.code)


@require_POST
@staff_view()
def withdraw(request: HttpRequest, event: Event, extension_id: int) -> HttpResponse:
    extension = get_object_or_404(TimeExtension, id=extension_id, match__round__event=event)
    clock.withdraw_extension(signed_in_user(request), extension)
    return redirect("events:clock", event.code)
