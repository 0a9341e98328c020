"""Inviting many staff with one code, asking to join by it, and answering."""

from django.contrib.auth import login
from django.contrib.auth.hashers import check_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from events.models import Event, Role, StaffRequest, TeamInvitation
from events.permissions import May, role_of
from events.services import team
from events.views.live import is_poll, unless_seen
from events.views.sent import id_sent, ids_sent
from events.views.support import refusals_as_messages, refusals_on, staff_view
from foundation.accounts.forms import SignUpForm
from foundation.accounts.requests import signed_in_user
from foundation.limits import Limit, TooManyRequestsError, address_of

BY_ADDRESS = Limit("staff-requests", 200, 600)  # a whole hall may share one

_ASKED = "staff-request"
"""In the session: the ids of the invitation and the request."""


@require_POST
@staff_view(May.ORGANISE)
def invite_team(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        role, hours = request.POST.get("role", ""), id_sent(request, "hours")
        team.invite_team(signed_in_user(request), event, role, hours)
        return redirect(reverse("events:staff", args=[event.code], fragment="invitations"))
    return redirect("events:staff", event.code)


@require_POST
@staff_view(May.ORGANISE)
def end_invitation(request: HttpRequest, event: Event, team_invitation_id: int) -> HttpResponse:
    invitation = get_object_or_404(event.team_invitations, id=team_invitation_id)
    team.end_invitation(signed_in_user(request), invitation)
    return redirect("events:staff", event.code)


@require_POST
@staff_view(May.ORGANISE)
def answer(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        if "refuse" in request.POST:
            team.refuse(signed_in_user(request), event, ids_sent(request, "refuse"))
        else:
            team.approve(signed_in_user(request), event, id_sent(request, "approve"))
    return redirect("events:desk" if "at_desk" in request.POST else "events:staff", event.code)


@never_cache
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    """One address for the form, the wait and the answer, so that Back and a second scan both work."""
    invited = TeamInvitation.objects.filter(secret=invitation).select_related("event").first()
    if invited is None:
        return _expired(request)
    if role_of(request.user, invited.event):
        return _to_work(request, invited)
    if asked := _own_request(request, invited):
        return _wait(request, invited, asked)
    if is_poll(request):  # they have been refused
        return HttpResponseClientRefresh()
    if invited.has_expired:
        return _expired(request)
    is_asking = "ask" in request.POST
    form = SignUpForm(request.POST if is_asking and not request.user.is_authenticated else None)
    if is_asking and (request.user.is_authenticated or form.is_valid()):
        with refusals_on(form) if form.is_bound else refusals_as_messages(request):
            request.session[_ASKED] = [invited.id, _ask(request, invited, form).id]
            return redirect(invited)
    was_refused = not is_asking and request.session.get(_ASKED, [0])[0] == invited.id
    context = {"invitation": invited, "form": form, "was_refused": was_refused}
    return render(request, "staff/join.html", context)


def _ask(request: HttpRequest, invited: TeamInvitation, form: SignUpForm) -> StaffRequest:
    try:
        BY_ADDRESS.spend(address_of(request), invited.secret)  # before a password is hashed
    except TooManyRequestsError as refusal:
        raise ValidationError(str(refusal)) from None
    if not form.is_bound:
        return team.ask_to_join(signed_in_user(request), invited)
    # A phone that missed the answer sends the same form again.
    earlier = invited.requests.waiting().filter(username=form.cleaned_data["username"], user=None).first()
    if earlier and check_password(form.cleaned_data["password1"], earlier.password):
        return earlier
    return team.ask_to_join(form.save(commit=False), invited)


def _own_request(request: HttpRequest, invited: TeamInvitation) -> StaffRequest | None:
    if request.user.is_authenticated:
        return invited.requests.waiting().filter(user=request.user).first()
    own = invited.requests.filter(id=request.session.get(_ASKED, [0])[-1])
    # Once they have signed in, only their password lets them in again.
    return own.waiting().first() or own.filter(user__isnull=False, user__last_login=None).first()


def _wait(request: HttpRequest, invited: TeamInvitation, asked: StaffRequest) -> HttpResponse:
    if request.method == "POST":
        if asked.approved_at and asked.user:
            login(request, asked.user)
        return redirect(invited)
    stamp = "approved" if asked.approved_at else "waiting"
    context = {"invitation": invited, "asked": asked, "stamp": stamp}
    return unless_seen(request, stamp, lambda: render(request, "staff/waiting.html", context))


def _to_work(request: HttpRequest, invited: TeamInvitation) -> HttpResponse:
    is_judge = role_of(request.user, invited.event) == Role.JUDGE
    address = reverse("floor:floor" if is_judge else "events:desk", args=[invited.event.code])
    return HttpResponseClientRedirect(address) if is_poll(request) else redirect(address)


def _expired(request: HttpRequest) -> HttpResponse:
    context = {
        "heading": _("This code no longer works"),
        "reason": _("If you were approved, sign in. Otherwise, ask the organiser for another code."),
        "sign_in": not request.user.is_authenticated and reverse("accounts:sign-in"),
    }
    return render(request, "error.html", context, status=404)
