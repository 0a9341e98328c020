"""The answer to a request that failed, which names the cause when that is the machine's."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

from foundation.jobs.faults import machine_fault


def server_error(request: HttpRequest) -> HttpResponse:
    reason = machine_fault(sys.exception())
    if not reason:
        return defaults.server_error(request)
    headers = {"Retry-After": "5"}
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": reason}, status=503, headers=headers)
    if request.method == "POST":
        reason += " " + _("Reloading this page sends the form again, and it will be recorded once.")
    # Without the request, whose user is in the database.
    page = render_to_string("error.html", {"heading": _("That did not go through"), "reason": reason})
    return HttpResponse(page, status=503, headers=headers)
