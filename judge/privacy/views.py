from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.models import Event
from events.permissions import May
from events.views.support import event_page, player_or_404, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from judge.privacy.erasure import erase_player, obstacle, passages_naming
from judge.privacy.export import start_export
from judge.privacy.forms import ErasureForm


@require_POST
@staff_view(May.ORGANISE)
def export(request: HttpRequest, event: Event) -> HttpResponse:
    return redirect(start_export(signed_in_user(request), event))


@staff_view(May.ORGANISE)
def erase(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    actor, player = signed_in_user(request), player_or_404(event, player_id)
    if player.erased_at:
        return redirect(player)
    form = ErasureForm(passages_naming(actor, player), request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            erase_player(actor, player, form.wordings)
            messages.success(
                request, _("Their details are erased. Delete any backup that you made yourself.")
            )
            return redirect(player)
    reason = "" if form.is_bound else obstacle(player)
    return event_page(request, event, "privacy/erase.html", player=player, form=form, obstacle=reason)
