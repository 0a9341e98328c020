"""The home page and the health check."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.catalogue.games import GAME_NAMES
from events.models import Event
from events.permissions import events_staffed_by, stores_staffed_by
from events.queries.diary import diary
from foundation.accounts.models import User


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    mine = events_staffed_by(request.user)
    context = {
        "diary": diary(mine, request.user, request.GET.get("page"))
        if request.user.is_authenticated
        else None,
        "stores": stores_staffed_by(request.user).defer("logo"),
        "current_events": Event.objects.current().exclude(id__in=mine.values("id")),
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
