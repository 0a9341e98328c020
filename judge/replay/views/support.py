"""What the dispute pages share."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from events.permissions import abilities
from events.views.support import View, cleaned
from foundation.accounts.requests import signed_in_user
from judge.engine.kernel.errors import UnreadableError
from judge.replay.access import dispute_for
from judge.replay.forms import PlaceForm, VersionForm
from judge.replay.models import StoredDispute
from judge.replay.pokemon.damage import is_damage_question
from judge.replay.pokemon.logs import is_from_log
from judge.replay.replaying import read
from judge.replay.services import Editing

DisputeView = Callable[Concatenate[HttpRequest, StoredDispute, ...], HttpResponse]


class Place(NamedTuple):
    line: int
    step: int | None
    action: int | None
    key: str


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
            messages.error(request, " ".join(refusal.messages))
            return redirect(stored)

    return never_cache(login_required(with_dispute))


def place_in(request: HttpRequest, lines: int) -> Place:
    place = cleaned(PlaceForm(request.GET))
    if (place["line"] or 0) >= lines:
        raise ValidationError(_("This dispute has no such line of play."))
    return Place(place["line"] or 0, place["step"], place["action"], place["key"])


def editing(request: HttpRequest, stored: StoredDispute) -> Editing:
    return Editing(signed_in_user(request), stored, cleaned(VersionForm(request.POST))["version"])


def line_url(stored: StoredDispute, line: int) -> str:
    return f"{stored.get_absolute_url()}?line={line}"


def dispute_page(request: HttpRequest, stored: StoredDispute, template: str, **context: Any) -> HttpResponse:
    event = stored.event
    may = abilities(request.user, event) if event else {}
    about: dict[str, Any] = {"stored": stored, "game": stored.game, "event": event, "may": may}
    about["names"] = (stored.match.first, stored.match.second) if stored.match else ()
    with suppress(UnreadableError):
        dispute = read(stored.text)
        about["has_damage_tab"], about["has_log_tab"] = is_damage_question(dispute), is_from_log(dispute)
        about["has_branches"] = len(dispute.branches) > 1
        if any(dispute.player_names):
            # A log's players are lettered by the log, whichever way round the table has them.
            about["names"] = dispute.player_names
    return render(request, template, about | context)
