"""The staff's view of an event."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import ngettext

from events.forms.registration import NamesForm
from events.models import Event, TomEntry
from events.queries.desk import Presses
from events.queries.next_step import progress_of
from events.services import players
from events.views.lists import list_counts
from events.views.live import any_news, live
from events.views.roster import roster_groups, takes_newcomers
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user


@staff_view()
@live(any_news)
def desk(request: HttpRequest, event: Event) -> HttpResponse:
    form = NamesForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            added = len(players.register_names(signed_in_user(request), event, form.cleaned_data["names"]))
            messages.success(request, ngettext("%d player added.", "%d players added.", added) % added)
            return redirect("events:desk", event.code)
    pods = progress_of(event)
    is_before_pairing = not any(each.latest for each in pods)
    context = {
        "form": form,
        "pods": pods,
        "presses": Presses(pods),
        "is_before_pairing": is_before_pairing,
        "shows_names_box": is_before_pairing or form.errors,
        "has_begun": event.has_begun(),
        "groups": roster_groups(event),
        "sanction_by": event.is_sanctioned
        and not event.sanction_id
        and event.handbook.sanction_by(event.date),
        "today": timezone.localdate(timezone=event.zone),
        "late_entry": players.late_entry_objection(event),
        "takes_newcomers": takes_newcomers(event, pods),
        "to_enter": event.tom_entries.filter(state__in=TomEntry.OPEN).count(),
        "tom_file": event.tom_files.defer("content").last(),
        **list_counts(event),
    }
    return event_page(request, event, "events/desk.html", **context)
