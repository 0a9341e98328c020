"""The error pages."""

from django.conf import settings
from django.core.exceptions import BadRequest, DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from foundation.limits import TooManyRequestsError
from foundation.uploads import size_in_words


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        reason = _(
            "A form may hold at most %(size)g MB, and a list 256 KB. Go back: what you typed is there."
        )
        reason %= {"size": settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20}
    elif isinstance(exception, DisallowedHost):
        reason = _("The site does not answer to this address. Start it with --lan, or set FLOORJUDGE_URL.")
    else:
        reason = str(exception) if isinstance(exception, BadRequest) else _("The request could not be read.")
    return _not_read(request, reason, 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) or _("Your account may not do that.")
    return render(request, "error.html", {"heading": _("Not allowed"), "reason": reason}, status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": _("The API has nothing at this address.")}, status=404)
    reason = _("Check that the whole link was copied. What it led to may also have been undone or removed.")
    if request.path.startswith("/p/"):
        reason = _("Check that the whole link was copied. If it was, ask the staff for your player link.")
    return render(request, "error.html", {"heading": _("Nothing is here"), "reason": reason}, status=404)


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    context = {
        "heading": _("The form has expired"),
        "reason": _("Nothing was saved. Allow cookies for this site, go back, reload and send it again."),
        "typed": request.POST.get("text", ""),
    }
    return render(request, "error.html", context, status=403)


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    reason = _("That is over the limit of %s at this address, so nothing was saved.") % size_in_words(limit)
    return _not_read(request, reason, 413)


def too_many_requests(request: HttpRequest, refusal: TooManyRequestsError) -> HttpResponse:
    context = {"heading": _("Nothing was saved"), "reason": refusal, "typed": request.POST.get("text", "")}
    response = render(request, "error.html", context, status=429)
    response["Retry-After"] = refusal.wait_seconds
    return response


def _not_read(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": reason}, status=status)
    # Without the request, whose host or body may be the very thing that cannot be read.
    page = render_to_string("error.html", {"heading": _("That could not be sent"), "reason": reason})
    return HttpResponse(page, status=status)
