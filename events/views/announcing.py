"""Posting announcements, and taking them down."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from events.models import Event
from events.models.announcement import MAX_ANNOUNCEMENT_LENGTH
from events.services import announcements
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user

_EARLIER_SHOWN = 20


class AnnouncementForm(forms.Form):
    text = forms.CharField(
        label=_("Announcement"),
        help_text=_("It appears at once on players' phones and the projector. Up to 200 characters."),
        max_length=MAX_ANNOUNCEMENT_LENGTH,
        widget=forms.TextInput({"placeholder": _("Lunch until 13:30"), "autocomplete": "off"}),
    )
    minutes = forms.TypedChoiceField(
        label=_("Show it for"),
        choices=[
            (10, _("10 minutes")),
            (announcements.USUAL_MINUTES, _("1 hour")),
            (12 * 60, _("12 hours")),
            (announcements.MOST_MINUTES, _("7 days")),
        ],
        initial=announcements.USUAL_MINUTES,
        coerce=int,
    )


@staff_view()
def announce(request: HttpRequest, event: Event) -> HttpResponse:
    form = AnnouncementForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            announcements.post(signed_in_user(request), event, **form.cleaned_data)
            return redirect("events:announcements", event.code)
    posted = event.announcements.select_related("by")
    standing = list(posted.standing())
    earlier = posted.exclude(id__in=[each.id for each in standing])[:_EARLIER_SHOWN]
    return event_page(request, event, "events/announce.html", form=form, posted=[*standing, *earlier])


@require_POST
@staff_view()
def take_down(request: HttpRequest, event: Event, announcement_id: int) -> HttpResponse:
    announcements.take_down(
        signed_in_user(request), get_object_or_404(event.announcements, id=announcement_id)
    )
    return redirect("events:announcements", event.code)
