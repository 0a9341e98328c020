from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.models import Event
from events.permissions import May
from events.views.support import player_or_404, refusals_as_messages, staff_view
from foundation.accounts.requests import signed_in_user
from judge.privacy.erasure import erase_player
from judge.privacy.export import start_export


@require_POST
@staff_view(May.ORGANISE)
def export(request: HttpRequest, event: Event) -> HttpResponse:
    return redirect(start_export(signed_in_user(request), event))


@require_POST
@staff_view(May.ORGANISE)
def erase(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    player = player_or_404(event, player_id)
    if "sure" not in request.POST:
        messages.error(request, _("Tick the box first: erasing cannot be undone."))
        return redirect(player)
    with refusals_as_messages(request):
        erase_player(signed_in_user(request), player)
        messages.success(request, _("Their details are erased. Backups made before now still hold them."))
    return redirect(player)
