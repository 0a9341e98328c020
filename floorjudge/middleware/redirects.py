"""Redirects that a script, or a form from someone who is no longer signed in, cannot simply follow."""

from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from floorjudge.middleware.security import Handler
from foundation.accounts.transport import public_url

DRAFT_HEADER = "X-Draft"
"""`drafts.js` sends it, to learn where a form leads without using up that page's messages."""


def explain_redirects(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 405 and request.method == "GET" and not request.path.startswith("/api/"):
            return _only_a_form(request, response["Allow"])
        if response.status_code != 302:
            return response
        location = response["Location"]
        if location.startswith(f"{resolve_url(settings.LOGIN_URL)}?"):
            return _signed_out(request) or response
        if DRAFT_HEADER in request.headers:
            # Only a script can be sent to the other side: the content policy stops a form that is.
            saved = JsonResponse({"url": public_url(request, location), "saved": True})
            saved.cookies = response.cookies
            return saved
        return response

    return middleware


def _signed_out(request: HttpRequest) -> HttpResponse | None:
    """Signing in leads back to the page that was open."""
    is_htmx = "HX-Request" in request.headers
    if not is_htmx and request.method != "POST":
        return None
    came_from = request.headers.get("HX-Current-URL") or request.get_full_path()
    page = urlsplit(came_from)._replace(scheme="", netloc="").geturl()
    sign_in = f"{resolve_url(settings.LOGIN_URL)}?{urlencode({'next': page})}"
    if request.method != "POST":
        # Nobody asked for this refresh, so it must not take away a page that is being read or typed in.
        context = {
            "heading": _("Signed out"),
            "reason": _("You are signed out, so this page is no longer kept up to date."),
            "sign_in": sign_in,
        }
        return render(request, "error.html", context, status=403)
    sign_in += "&unsaved"
    if DRAFT_HEADER in request.headers:
        return JsonResponse({"url": sign_in, "saved": False})
    return HttpResponseClientRedirect(sign_in) if is_htmx else redirect(sign_in)


def _only_a_form(request: HttpRequest, allowed: str) -> HttpResponse:
    """Where signing in leads after a button whose address has no page."""
    context = {
        "heading": _("Nothing was done"),
        "reason": _("This address belongs to a button. Go back to its page, reload it and press it again."),
    }
    response = render(request, "error.html", context, status=405)
    response["Allow"] = allowed
    return response
