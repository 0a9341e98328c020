"""Creating an event, its settings and its staff."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from cards.catalogue.games import GAME_NAMES
from events.forms.registration import NewEventForm, SettingsForm
from events.forms.rounds import PlayForm, PodForm
from events.models import Event, Invitation, Role
from events.permissions import May
from events.services import events, pods, samples, staff
from events.views.support import as_seen, event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.forms import SignUpForm
from foundation.accounts.requests import signed_in_user


@login_required
def new_event(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAME_NAMES:
        raise Http404
    events.require_creator(signed_in_user(request))
    form = NewEventForm(game, request.POST or None, {"date": timezone.localdate(), "time_zone": "UTC"})
    if form.is_valid():
        with refusals_on(form):
            event = events.create_event(signed_in_user(request), game=game, **form.cleaned_data)
            return redirect("events:desk", event.code)
    return render(request, "events/new.html", {"form": form, "game_name": GAME_NAMES[game]})


@require_POST
@login_required
def add_samples(request: HttpRequest) -> HttpResponse:
    samples.add_sample_events(signed_in_user(request))
    return redirect("home")


@staff_view(May.ORGANISE)
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = SettingsForm(event, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            with as_seen(request, event):
                events.change_event(signed_in_user(request), event, **form.cleaned_data)
            messages.success(request, _("The settings are saved."))
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/settings.html", form=form)


@staff_view(May.ORGANISE)
def play_settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = PlayForm(event, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            with as_seen(request, event):
                events.change_event(signed_in_user(request), event, **form.cleaned_data)
            messages.success(request, _("The settings are saved."))
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/play_settings.html", form=form)


@staff_view(May.ORGANISE)
def pod_settings(request: HttpRequest, event: Event, pod: int) -> HttpResponse:
    form = PodForm(get_object_or_404(event.pods, number=pod), request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            with as_seen(request, event):
                pods.change_pod(signed_in_user(request), form.pod, **form.settings)
            messages.success(request, _("The settings are saved."))
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/pod_settings.html", form=form)


@staff_view(May.ORGANISE)
def staff_page(request: HttpRequest, event: Event) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request):
            staff.invite(signed_in_user(request), event, request.POST.get("role", ""))
        return redirect("events:staff", event.code)
    invitations = [each for each in event.invitations.order_by("-id") if not each.has_expired]
    members = event.staff.select_related("user").order_by("id")
    return event_page(
        request, event, "events/staff.html", members=members, invitations=invitations, roles=Role.choices
    )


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
