"""The page for staff whose players' phones cannot reach the site."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from floorjudge.serving.network import Venue, lan_addresses


@never_cache
@require_safe
@login_required
def connecting(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {"public_url": settings.PUBLIC_URL}
    if venue := request.META.get(Venue.KEY):
        present = lan_addresses()
        working = [address for address in venue.addresses if address in present]
        context |= {
            "venue": venue,
            "is_offline": not present,
            "new_addresses": [address for address in present if address not in venue.addresses],
            "has_moved": not working or working[0] != venue.addresses[0],
            "ways_in": [(f"http://{each}:{venue.port}", venue.reached_at.get(each)) for each in working],
            "reached_at": max(
                (venue.reached_at[each] for each in working if each in venue.reached_at), default=None
            ),
        }
    return render(request, "connecting.html", context)
