"""The home page and the health check."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.catalogue.games import GAME_NAMES
from events.models import Event
from events.permissions import events_staffed_by
from foundation.accounts.models import User


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    context = {
        "my_events": events_staffed_by(request.user),
        "current_events": Event.objects.current(),
        "games": GAME_NAMES,
        "needs_setup": not User.objects.exists(),
    }
    return render(request, "home.html", context)


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        User.objects.exists()
    except DatabaseError:
        return HttpResponse("The database is not ready.", status=503, content_type="text/plain")
    return HttpResponse("ok", content_type="text/plain")
