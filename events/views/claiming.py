"""A player whom staff entered finds their own page."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from events.forms.registration import RegistrationForm
from events.live.caching import until_there_is_news
from events.models import Claim, Event, Player
from events.permissions import role_of
from events.queries.claims import Entered, entered_already, names_like, public_names
from events.services import claim_codes, claims
from events.spreadsheets.cells import MAX_NAME_LENGTH, tidy_name
from events.views.devices import after_registering, is_shared, remember_regular
from events.views.live import unless_seen
from events.views.sent import id_sent
from events.views.support import event_page, public_view, refusals_as_messages
from foundation.limits import Limit, TooManyRequestsError, address_of

BY_PHONE = Limit("claims-by-phone", 10, 600)
BY_ADDRESS = Limit("claims-by-address", 300, 600)  # a whole hall may share one

_MOST_NAMES = 40
_LONGEST_CODE = 40


@never_cache
@public_view
def find(request: HttpRequest, event: Event) -> HttpResponse:
    context: dict[str, Any] = {"code": request.POST.get("code", "")[:_LONGEST_CODE]}
    if "code" in request.POST:
        try:
            return redirect(claim_codes.usable_code(context["code"], _phone(request)))
        except ValidationError as refusal:
            context["code_refusal"] = refusal.messages[0]
    elif request.method == "POST":
        with refusals_as_messages(request):
            return _ask(request, event.players.filter(id=id_sent(request, "player"), erased_at=None).first())
    newest = event.players.aggregate(id=Max("id"))["id"] or 0
    names = until_there_is_news(event, public_names, newest)
    typed = tidy_name(request.GET.get("name", ""))[:MAX_NAME_LENGTH]
    # Until the day, who is coming is not laid out for anyone who looks.
    is_the_day = event.has_begun() or event.local_time(timezone.now()).date() >= event.date
    needs_search = len(names) > _MOST_NAMES or not is_the_day
    found = names_like(typed, names) if typed else [] if needs_search else names
    context |= {"names": found[:_MOST_NAMES], "has_more": len(found) > _MOST_NAMES}
    context |= {"name": typed, "needs_search": needs_search or typed, "claim": _own_claim(request, event)}
    return event_page(request, event, "claims/find.html", **context)


@never_cache
@public_view
def waiting(request: HttpRequest, event: Event) -> HttpResponse:
    """It names nobody: a request that came by an ID must not tell whose that is."""
    if request.method == "POST":
        with refusals_as_messages(request):
            if "again" in request.POST:
                earlier = _own_claim(request, event)
                return _ask(request, earlier.player if earlier else None)
            return _open_their_page(request, claims.collect(event, _phone(request)))
        return redirect("events:claim", event.code)
    claim = _own_claim(request, event)
    state = claim.state if claim and claim.leads_to(claim.player) else "lapsed"
    stamp = f"{claim and claim.id}-{state}"
    context = {"claim": claim, "state": state, "stamp": stamp}
    return unless_seen(request, stamp, lambda: event_page(request, event, "claims/waiting.html", **context))


@never_cache
def code(request: HttpRequest, secret: str) -> HttpResponse:
    """It takes a tap, so that neither a link's preview nor the wrong slip uses a code up."""
    try:
        if request.method == "POST":
            return _open_their_page(request, claim_codes.use_code(secret, _phone(request)))
        player = claim_codes.usable_code(secret, _phone(request)).player
    except ValidationError as refusal:
        context = {"heading": _("Find my page"), "reason": refusal.messages[0]}
        return render(request, "error.html", context, status=404)
    return event_page(request, player.event, "claims/code.html", player=player)


def question_for(request: HttpRequest, event: Event, form: RegistrationForm) -> Entered | None:
    """For someone who registers, and may be on the list already. See `claims/question.html`."""
    typed = form.registration
    entered = entered_already(event, typed["name"], typed["official_id"])
    if entered is None or event.players.filter(secret=typed["secret"]).exists():
        return None
    return None if entered.name and "is_new" in request.POST else entered


def ask_from_registration(request: HttpRequest, form: RegistrationForm, player: Player) -> HttpResponse:
    """What they typed goes to the desk with their request."""
    typed = {key: form.registration[key] for key in ("name", "official_id", "birth_year", "list_text")}
    is_own_device = form.cleaned_data["is_own_device"]
    return after_registering(_ask(request, player, typed), player.event, is_own_device=is_own_device)


def _ask(request: HttpRequest, player: Player | None, typed: dict[str, Any] | None = None) -> HttpResponse:
    if player is None:
        raise ValidationError(_("That name is no longer on the list."))
    try:
        BY_PHONE.spend(_phone(request))
        BY_ADDRESS.spend(address_of(request), player.event.code)
    except TooManyRequestsError as refusal:
        raise ValidationError(str(refusal)) from None
    claims.ask(player, _phone(request), typed)
    return redirect("events:claim-waiting", player.event.code)


def _own_claim(request: HttpRequest, event: Event) -> Claim | None:
    return event.claims.filter(phone=_phone(request)).select_related("player").first()


def _open_their_page(request: HttpRequest, player: Player) -> HttpResponse:
    messages.success(request, _("Bookmark this page, so that you can come back to it."))
    response = redirect(player.secret_url)
    if not is_shared(request) and role_of(request.user, player.event) is None:
        remember_regular(request, response, player)
    return response


def _phone(request: HttpRequest) -> str:
    """The CSRF cookie is a secret that a browser has before its first form, so no lost answer can lose it."""
    if "CSRF_COOKIE" not in request.META:
        get_token(request)
    return salted_hmac(__name__, request.META["CSRF_COOKIE"], algorithm="sha256").hexdigest()
