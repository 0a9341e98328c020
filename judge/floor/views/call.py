"""The call screen: a table, its players, and all that a judge may decide there."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Match
from events.permissions import May
from events.queries.clock import table_clock
from events.services.locking import lock
from events.views.live import any_news, live
from events.views.support import as_seen, event_page, staff_view
from foundation.accounts.models import User
from foundation.accounts.requests import signed_in_user
from judge.floor.asking import answer_at
from judge.floor.call_form import CallScreenForm
from judge.floor.common_errors import errors_of
from judge.floor.models import MAX_NOTE, Call, Watch
from judge.floor.policy.penalties import policy
from judge.floor.printing import print_url
from judge.floor.seats import Seated, players_at, seated_at
from judge.floor.services import records
from judge.floor.views.support import id_in, kept_refusal, played_match, recorded, refuse_anothers_entry
from judge.rulings.templatetags.rules import source_label


@staff_view(May.JUDGE)
@live(any_news)
def screen(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    actor, match = signed_in_user(request), played_match(event, match_id)
    watch = Watch.objects.filter(match=match).select_related("judge").first()
    heading = {"match": match, "clock": table_clock(match), "watch": watch}
    if request.headers.get("HX-Target") == "live":
        return event_page(request, event, "floor/call/heading.html", **heading)
    calls = list(match.calls.filter(record=None).select_related("raised_by", "taken_by"))
    own, earlier = _own_call(actor, calls), list(records.records_in(event).filter(call__match=match))
    score = {name: getattr(earlier[0], name) if earlier else 0 for name in ("first_games", "second_games")}
    form = CallScreenForm(
        match,
        request.POST or None,
        call=own and own.id,
        minutes=id_in(request, "minutes"),
        outcome="",
        **score,
    )
    if form.is_bound:
        refuse_anothers_entry(request)
        if answer := _save(request, event, form) or kept_refusal(request, *form.parts):
            return answer
    seats = seated_at(match)
    return event_page(
        request,
        event,
        "floor/table.html",
        **heading,
        seats=[(seated, form.seats[seated.seat]) for seated in seats],
        calls=calls,
        own_call=own,
        elapsed=_elapsed(form, own),
        records=earlier,
        extensions=match.extensions.select_related("given_by"),
        form=form,
        needs_override=form.has_error("__all__", "override-needed") or "override" in request.POST,
        policy=policy(event.game),
        errors=errors_of(event.game).values(),
        guide=_guide(event, seats) | {"carried": _carried(request, match)},
    )


@staff_view(May.JUDGE)
def answer(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    """What goes under the Ask box."""
    shown = answer_at(played_match(event, match_id), request.GET)
    infraction, row = policy(event.game).locate((shown and shown.answer.infraction) or "")
    found = {"error": infraction.id, "row": row.id if row else ""} if infraction else {}
    return event_page(request, event, "floor/answer.html", shown=shown, game=event.game, found=found)


def _save(request: HttpRequest, event: Event, form: CallScreenForm) -> HttpResponse | None:
    if not form.is_valid():
        return None
    findings = form.findings
    try:
        with transaction.atomic():
            lock(event)  # first, since another tab may be sending the same call
            with as_seen(request, event, *records.subjects_at(form.match, findings), is_optional=True):
                record = records.save_call(signed_in_user(request), form.match, findings)
    except ValidationError as refusal:
        form.add_refusal(refusal)
        return None
    url = print_url(signed_in_user(request), record) if "print" in request.POST else record.get_absolute_url()
    return recorded(request, _("The call is saved."), url)


def _own_call(judge: User, calls: list[Call]) -> Call | None:
    """The one that saving closes: the last that they took, or else a player's that nobody has."""
    still_open = [call for call in calls if not call.closed_at]
    taken = [call for call in still_open if call.taken_by == judge]
    waiting = [call for call in still_open if call.kind == Call.Kind.JUDGE and not call.taken_by]
    return next(reversed([*waiting, *taken]), None)


def _elapsed(form: CallScreenForm, call: Call | None) -> int | None:
    """What the timer shows at the least. Without a call, the phone alone knows."""
    if form.is_bound:
        return form.cleaned_data.get("seconds")
    return int((timezone.now() - call.taken_at).total_seconds()) if call and call.taken_at else None


def _guide(event: Event, seats: list[Seated]) -> dict[str, Any]:
    """The penalty table as it bears on these two players, for call.js."""
    rows = {
        row.id: {
            "error": infraction.id,
            "drops": row.drops,
            "isFixed": row.is_fixed,
            "source": source_label(row.source),
            "url": reverse("rulings:source", args=[row.source]),
        }
        for infraction, row in policy(event.game).rows.values()
    }
    advice = {seated.seat: seated.advice() for seated in seats}
    return {"rows": rows, "advice": advice, "longest": records.LONGEST_CALL}


def _carried(request: HttpRequest, match: Match) -> dict[str, Any]:
    """What a replay sends back with the judge. call.js lays it over their draft."""
    table = policy(match.round.event.game)
    infraction, row = table.locate(request.GET.get("infraction", ""))
    seats = {player.id: seat for seat, player in players_at(match).items()}
    return {
        "error": infraction and infraction.id,
        "row": row and row.id,
        "isGeneral": infraction == table.locate(table.illegal_play)[0],
        "seat": seats.get(id_in(request, "player") or 0),
        "note": request.GET.get("note", "")[:MAX_NOTE],
        "dispute": id_in(request, "dispute"),
        "line": id_in(request, "line"),
    }
