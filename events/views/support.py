"""What the event pages share."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from itertools import chain
from typing import Any, Concatenate

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from events.exports.csv import as_csv
from events.models import Event, Player, Round
from events.permissions import May, abilities, require
from events.services.versions import MAX_VERSION, StaleWriteError, unless_stale, version_of, with_versions
from foundation.accounts.requests import signed_in_user

EventView = Callable[Concatenate[HttpRequest, Event, ...], HttpResponse]
View = Callable[..., HttpResponse]


# Holds a player's secret, for the pages of their event only, so that those can link back to their own.
PLAYER_COOKIE = "player"


def public_view(view: EventView) -> View:
    """Turns the code in the address into the event."""

    @wraps(view)
    def with_event(request: HttpRequest, code: str, **parts: Any) -> HttpResponse:
        return view(request, get_object_or_404(Event, code=code.lower()), **parts)

    return with_event


def staff_view(ability: May = May.SEE_DESK) -> Callable[[EventView], View]:
    def decorate(view: EventView) -> View:
        @wraps(view)
        def checked(request: HttpRequest, code: str, **parts: Any) -> HttpResponse:
            event = get_object_or_404(with_versions(), code=code.lower())
            require(request.user, event, ability)
            # A form that comes back with a mistake in it still rests on what its sender first saw.
            sent = _version_sent(request)
            request.META["EVENT_VERSION"] = vars(event)["version"] if sent is None else sent
            return view(request, event, **parts)

        return never_cache(login_required(checked))

    return decorate


@contextlib.contextmanager
def as_seen(request: HttpRequest, event: Event, *subjects: str, is_optional: bool = False) -> Iterator[None]:
    """Refuses the block's write if it is stale. Its form includes `events/version.html`."""
    try:
        with unless_stale(
            signed_in_user(request), event, _version_sent(request), *subjects, is_optional=is_optional
        ):
            yield
    except StaleWriteError:
        show_as_now(request, event)  # they are told what changed, so sending it again is meant
        raise
    show_as_now(request, event)


def show_as_now(request: HttpRequest, event: Event) -> None:
    """Gives the newest version to the forms in the answer. Call it before reading what they show."""
    request.META["EVENT_VERSION"] = version_of(event)


def _version_sent(request: HttpRequest) -> int | None:
    sent = request.POST.get("version", "")
    return min(int(sent[:12]), MAX_VERSION) if sent.isdecimal() else None


def event_page(request: HttpRequest, event: Event, template: str, **context: Any) -> HttpResponse:
    if "me" not in context:
        context["me"] = player_here(request, event)
    return render(request, template, {"event": event, "may": abilities(request.user, event), **context})


def player_here(request: HttpRequest, event: Event) -> Player | None:
    """Whoever last opened their own page on this device."""
    secret = request.COOKIES.get(PLAYER_COOKIE, "")
    return event.players.filter(secret=secret).first() if secret.isprintable() and secret else None


def round_or_404(event: Event, number: int, pod: int = 1) -> Round:
    return get_object_or_404(event.rounds.select_related("pod"), number=number, pod__number=pod)


def round_view(view: Callable[Concatenate[HttpRequest, Event, Round, ...], HttpResponse]) -> EventView:
    """For a form about a round, which may have been taken back while its page was open."""

    @wraps(view)
    def with_round(
        request: HttpRequest, /, event: Event, number: int, pod: int = 1, **parts: Any
    ) -> HttpResponse:
        if round_ := event.rounds.select_related("pod").filter(number=number, pod__number=pod).first():
            return view(request, event, round_, **parts)
        if request.method != "POST":
            raise Http404
        messages.error(request, _("Someone has discarded or undone that round, so nothing was changed."))
        return redirect("events:desk", event.code)

    return with_round


def player_or_404(event: Event, player_id: int) -> Player:
    return get_object_or_404(event.players, id=player_id)


def download(name: str, content: bytes, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def csv_response(name: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> HttpResponse:
    return download(name, as_csv(chain([header], rows)), "text/csv; charset=utf-8")


@contextlib.contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """Shows a service's refusal beside the field that it names, keeping what was typed."""
    try:
        yield
    except ValidationError as refusal:
        for field, errors in refusal.update_error_dict({}).items():
            form.add_error(field if field in form.fields else None, ValidationError(errors))


@contextlib.contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    """For forms that are not shown again: their errors become a refusal."""
    if not form.is_valid():
        raise ValidationError([f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()])
    return form.cleaned_data
