"""The page for staff whose players' phones cannot reach the site."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from floorjudge.serving.venue import Venue


@never_cache
@require_safe
@login_required
def connecting(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {"public_url": settings.PUBLIC_URL}
    if venue := request.META.get(Venue.KEY):
        ways_in = [(f"http://{each}:{venue.port}", venue.reached_at.get(each)) for each in venue.addresses]
        context |= {
            "venue": venue,
            "ways_in": ways_in,
            "reached_at": max((at for _url, at in ways_in if at), default=None),
        }
    return render(request, "connecting.html", context)
