"""The catalogue's page, for whoever manages the site."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cards import services
from cards.catalogue.games import GAME_NAMES
from cards.importing.recognise import MAX_FILE_BYTES
from cards.live import current_cards
from cards.models import CardText
from cards.syncing.sources import SOURCES
from foundation.accounts.requests import signed_in_user


@login_required
def catalogue(request: HttpRequest) -> HttpResponse:
    actor = signed_in_user(request)
    services.require_site_manager(actor)
    if chosen := [key for key in SOURCES if key in request.POST.getlist("source")]:
        return redirect(services.start_sync(actor, chosen))
    if uploads := request.FILES.getlist("files"):
        return redirect(services.start_import(actor, uploads))
    if request.method == "POST":
        messages.error(request, _("Choose at least one file."))
    games = [
        (name, len(current_cards(game)), CardText.objects.filter(game=game).count())
        for game, name in GAME_NAMES.items()
    ]
    sources = [(key, source.name, GAME_NAMES[source.game]) for key, source in SOURCES.items()]
    context = {
        "games": games,
        "sources": sources,
        "hand_records": services.hand_records(),
        "max_bytes": MAX_FILE_BYTES,
    }
    return render(request, "cards/catalogue.html", context)


@require_POST
@login_required
def remove_hand_record(request: HttpRequest, record_id: int) -> HttpResponse:
    services.remove_hand_record(signed_in_user(request), record_id)
    return redirect("cards:catalogue")
