"""The desk's side of claiming a name: answering requests, and printing codes."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.models import ClaimCode, Event
from events.queries.claims import as_requests
from events.services import claim_codes, claims
from events.views.live import any_news, live
from events.views.sent import id_sent, ids_sent
from events.views.support import event_page, refusals_as_messages, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.accounts.transport import link_to
from foundation.printing.paper import Paper, usual_paper
from foundation.printing.pdf import missing_libraries_advice

_ANSWERED_AT = {"desk": "events:desk", "roster": "events:roster"}


@staff_view()
@live(any_news)
def claims_page(request: HttpRequest, event: Event) -> HttpResponse:
    context = {
        "waiting": as_requests(event, list(event.claims.waiting().select_related("player__event"))),
        "without_a_page": claim_codes.without_a_page(event).count(),
        "has_codes": ClaimCode.objects.filter(player__event=event, phone="").exists(),
        "papers": Paper.choices,
        "usual_paper": usual_paper(event.time_zone),
    }
    return event_page(request, event, "claims/desk.html", **context)


@require_POST
@staff_view()
def answer(request: HttpRequest, event: Event) -> HttpResponse:
    actor = signed_in_user(request)
    with refusals_as_messages(request):
        if "refuse" in request.POST:
            claims.refuse(actor, event, ids_sent(request, "refuse"))
        else:
            ids = id_sent(request, "claim"), id_sent(request, "player")
            player = claims.approve(actor, event, *ids, is_adult="is_adult" in request.POST)
            messages.success(request, _("%s has their page.") % player.label)
    return redirect(_ANSWERED_AT.get(request.POST.get("at", ""), "events:claims"), event.code)


@staff_view()
def codes(request: HttpRequest, event: Event) -> HttpResponse:
    """The page to print is a request of its own, so that drawing it keeps no writer waiting."""
    actor, site = signed_in_user(request), link_to(request, "/").removesuffix("/")
    paper = Paper.LETTER if (request.POST or request.GET).get("paper") == Paper.LETTER else Paper.A4
    with refusals_as_messages(request):
        if request.method != "POST":
            return HttpResponse(claim_codes.browser_page(actor, event, paper, site))
        if "cancel" in request.POST:
            claim_codes.cancel_codes(actor, event)
            messages.success(request, _("No printed code works any more. Print again for new ones."))
        elif "as_page" in request.POST or missing_libraries_advice():
            claim_codes.make_codes(actor, event)
            return redirect(f"{request.path}?paper={paper}")
        else:
            return redirect(claim_codes.start_printing(actor, event, paper, site))
    return redirect("events:claims", event.code)
