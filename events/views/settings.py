"""An event's settings."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from events.forms.settings import AllSettings, refusals_among
from events.models import Event
from events.permissions import May
from events.services import events, pods
from events.services.versions import StaleWriteError
from events.views.support import as_seen, event_page, staff_view
from foundation.accounts.requests import signed_in_user


@staff_view(May.ORGANISE)
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    actor, page = signed_in_user(request), AllSettings(event, request.POST or None)
    if page.is_valid():
        try:
            with as_seen(request, event):
                with refusals_among(page.event_forms):
                    events.change_event(actor, event, **page.changes)
                for form in page.pod_forms:
                    if changes := form.changes:
                        with refusals_among([form]):
                            pods.change_pod(actor, form.pod, **changes)
        except StaleWriteError as refusal:
            page.forms[0].add_error(None, refusal)
        except ValidationError:
            pass  # it is beside its field, and nothing was saved
        else:
            messages.success(request, _("The settings are saved."))
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/settings.html", settings=page)
