"""What the floor's pages share."""

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from events.models import Event, Match
from judge.floor.forms import LARGEST_ID

KEPT_BY = "X-Kept-By"
"""`floor.js` sends a form that it has kept on the phone with this header, holding the judge's id."""


def played_match(event: Event, match_id: int) -> Match:
    """An undone match is still found, so that a service can say what became of it."""
    matches = Match.with_undone.select_related("round__event", "round__pod", "first", "second")
    return get_object_or_404(
        matches, round__event=event, round__published_at__isnull=False, second__isnull=False, id=match_id
    )


def id_in(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")[:20]
    return int(text) if text.isdecimal() and int(text) <= LARGEST_ID else None


def refuse_anothers_entry(request: HttpRequest) -> None:
    """The phone then keeps it until the judge who entered it is signed in again."""
    if request.headers.get(KEPT_BY, str(request.user.pk)) != str(request.user.pk):
        raise BadRequest(_("Another judge entered that on this phone."))


def recorded(request: HttpRequest, message: str, url: str) -> HttpResponse:
    messages.success(request, message)
    return JsonResponse({"url": url}) if KEPT_BY in request.headers else redirect(url)


def kept_refusal(request: HttpRequest, *refused: forms.BaseForm) -> HttpResponse | None:
    if KEPT_BY not in request.headers:
        return None
    reasons = (str(error) for form in refused for errors in form.errors.values() for error in errors)
    return JsonResponse({"refusal": " ".join(reasons)}, status=400)
