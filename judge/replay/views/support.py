"""What the dispute pages share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from http import HTTPStatus
from typing import Any, Concatenate, NamedTuple

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from events.permissions import abilities
from events.views.support import View, cleaned, refusals_on
from foundation.accounts.requests import signed_in_user
from judge.engine.kernel.errors import UnreadableError
from judge.replay.access import dispute_for
from judge.replay.board_changes import Change
from judge.replay.board_controls import Controls
from judge.replay.forms import ChangeForm, PlaceForm, VersionForm, with_pick
from judge.replay.games import PAGES
from judge.replay.models import StoredDispute
from judge.replay.names import Names
from judge.replay.pokemon.logs import is_from_log
from judge.replay.replaying import Replayed, read, replayed
from judge.replay.seats import listed_cards, player_names, seated
from judge.replay.services import ConflictError, Editing

DisputeView = Callable[Concatenate[HttpRequest, StoredDispute, ...], HttpResponse]


class Place(NamedTuple):
    line: int
    step: int | None
    action: int | None
    key: str
    mode: str
    """`insert` or `edit`, where what is entered next goes before that action or in its place."""
    against: int | None


def dispute_view(view: DisputeView) -> View:
    """Turns the id in the address into a dispute that this user may see."""

    @wraps(view)
    def with_dispute(request: HttpRequest, dispute_id: int, **parts: Any) -> HttpResponse:
        stored = dispute_for(signed_in_user(request), dispute_id)
        try:
            return view(request, stored, **parts)
        except UnreadableError as error:
            # It was readable when it was saved, so the catalogue has changed under it.
            messages.error(request, _("This dispute no longer opens. Mend its text: %s") % error)
            return redirect("replay:file", stored.id)
        except ValidationError as refusal:
            cause = names_in(stored).say(" ".join(refusal.messages))
            if is_tap(request):
                return JsonResponse({"refusal": cause}, status=HTTPStatus.CONFLICT)
            messages.error(request, cause)
            return redirect(request.path if request.method == "POST" else stored)

    return never_cache(login_required(with_dispute))


def is_tap(request: HttpRequest) -> bool:
    """Whether replay.js sent it, which keeps what was refused and shows why."""
    return request.method == "POST" and "X-Tap" in request.headers


def place_in(request: HttpRequest, lines: int) -> Place:
    place = cleaned(PlaceForm(request.GET))
    if max(place["line"] or 0, place["against"] or 0) >= lines:
        raise ValidationError(_("This dispute has no such line of play."))
    mode = place["mode"] if place["action"] is not None else ""
    return Place(place["line"] or 0, place["step"], place["action"], place["key"], mode, place["against"])


def editing(request: HttpRequest, stored: StoredDispute) -> Editing:
    return Editing(signed_in_user(request), stored, cleaned(VersionForm(request.POST))["version"])


def change_in(request: HttpRequest) -> Change:
    change: Change = cleaned(ChangeForm(with_pick(request.POST) or {}))["change"]
    return change


@contextmanager
def refusals_to_retry(form: forms.Form, stored: StoredDispute) -> Iterator[None]:
    """Having been told what someone else changed, the judge can send the form again."""
    with refusals_on(form):
        try:
            yield
        except ConflictError as conflict:
            stored.refresh_from_db()
            form.data = {**{name: form.data[name] for name in form.data}, "version": stored.version}
            raise ValidationError(names_in(stored).say(conflict.messages[0])) from None


def line_url(stored: StoredDispute, line: int) -> str:
    return f"{stored.get_absolute_url()}?line={line}"


def controls_of(stored: StoredDispute, current: Replayed) -> Controls:
    return Controls(current, PAGES[stored.game], listed_cards(stored.match, current.dispute, current.rules))


def names_in(stored: StoredDispute) -> Names:
    names = Names({})
    with suppress(UnreadableError):
        names = Names(player_names(stored.match, read(stored.text)))
        names = names._replace(twins=replayed(stored.text).twins)
    return names


def dispute_page(request: HttpRequest, stored: StoredDispute, template: str, **context: Any) -> HttpResponse:
    event = stored.event
    may = abilities(request.user, event) if event else {}
    about: dict[str, Any] = {"stored": stored, "game": stored.game, "event": event, "may": may, "seats": {}}
    about["who"] = context.get("who") or names_in(stored)
    with suppress(UnreadableError):
        dispute, short_cut = read(stored.text), PAGES[stored.game].short_cut
        about["short_cut"] = short_cut if short_cut.holds(dispute) else None
        about["has_log_tab"], about["branches"] = is_from_log(dispute), dispute.branches
        about["seats"] = seated(stored.match, dispute)
    return render(request, template, about | context)
