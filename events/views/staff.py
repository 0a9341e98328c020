"""An event's staff, and invitations to join them."""

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from events.models import Event, Invitation, Role
from events.permissions import May
from events.services import staff, team
from events.views.live import any_news, live
from events.views.support import event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.forms import SignUpForm
from foundation.accounts.requests import signed_in_user


@staff_view(May.ORGANISE)
@live(any_news)
def staff_page(request: HttpRequest, event: Event) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request):
            staff.invite(signed_in_user(request), event, request.POST.get("role", ""))
            return redirect(reverse("events:staff", args=[event.code], fragment="invitations"))
        return redirect("events:staff", event.code)
    context = {
        "members": event.staff.select_related("user").order_by("id"),
        "invitations": [each for each in event.invitations.order_by("-id") if not each.has_expired],
        "team_invitations": team.open_invitations(event),
        "staff_requests": list(team.waiting_in(event)),
        "roles": Role.choices,
    }
    return event_page(request, event, "events/staff.html", **context)


@require_POST
@staff_view(May.ORGANISE)
def remove_staff(request: HttpRequest, event: Event, member_id: int) -> HttpResponse:
    with refusals_as_messages(request):
        staff.remove_staff(signed_in_user(request), get_object_or_404(event.staff, id=member_id))
    return redirect("events:staff", event.code)


@require_POST
@staff_view(May.ORGANISE)
def password_link(request: HttpRequest, event: Event, member_id: int) -> HttpResponse:
    member = get_object_or_404(event.staff, id=member_id)
    with refusals_as_messages(request):
        link = staff.make_password_link(signed_in_user(request), member)
        return event_page(request, event, "events/password_link.html", member=member, link=link)
    return redirect("events:staff", event.code)


@require_POST
@staff_view(May.ORGANISE)
def cancel_invitation(request: HttpRequest, event: Event, invitation_id: int) -> HttpResponse:
    staff.cancel_invitation(signed_in_user(request), get_object_or_404(event.invitations, id=invitation_id))
    return redirect("events:staff", event.code)


@never_cache
def invitation(request: HttpRequest, secret: str) -> HttpResponse:
    invited = Invitation.objects.filter(secret=secret).first()
    if invited is None or invited.has_expired:
        return _spent_invitation(request)
    form = SignUpForm(request.POST or None)
    if request.method == "POST" and request.user.is_authenticated:
        with refusals_as_messages(request):
            staff.accept_invitation(signed_in_user(request), invited)
            return redirect("events:desk", invited.event.code)
    elif form.is_valid():
        with refusals_on(form):
            user = form.save(commit=False)
            staff.accept_invitation(user, invited)
            login(request, user)
            return redirect("events:desk", invited.event.code)
    return render(request, "events/invitation.html", {"invitation": invited, "form": form})


def _spent_invitation(request: HttpRequest) -> HttpResponse:
    context = {
        "heading": _("This invitation no longer works"),
        "reason": _(
            "It has been used, has been cancelled or has expired. If you joined with it, you are on the"
            " staff already. Otherwise, ask the organiser for another."
        ),
        "sign_in": not request.user.is_authenticated and reverse("accounts:sign-in"),
    }
    return render(request, "error.html", context, status=404)
