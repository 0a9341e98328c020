"""Entering results: by button, from slips by keyboard, and for no-shows."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from events.forms import ResultForm
from events.models import Event, Match
from events.play_forms import SlipForm, TableForm
from events.services import no_shows, players, results
from events.swiss.records import Outcome
from events.tables import current_matches
from events.views.rounds import round_context
from events.views.support import (
    cleaned,
    event_page,
    refusals_as_messages,
    refusals_on,
    round_or_404,
    staff_view,
)
from foundation.accounts.models import User
from foundation.accounts.requests import signed_in_user

_MOST_OPEN_SHOWN = 60


@require_POST
@staff_view()
def result(request: HttpRequest, event: Event, number: int, table: int, pod: int = 1) -> HttpResponse:
    round_ = round_or_404(event, number, pod)
    match = get_object_or_404(round_.matches, table=table)
    context: dict[str, object] = {}
    try:
        if request.POST.get("match", str(match.id)) != str(match.id):
            raise ValidationError(
                _("This round has been paired again, so nothing was saved. Reload the page.")
            )
        fields = cleaned(ResultForm(request.POST))
        results.enter_result(signed_in_user(request), match, seen_version=fields.pop("version"), **fields)
    except results.OverrideNeededError as objection:
        context = {"objection": objection, "reason": request.POST.get("reason", "")}
    except ValidationError as refusal:
        context = {"error": " ".join(refusal.messages), "reason": request.POST.get("reason", "")}
    if "HX-Request" not in request.headers and not context:
        return redirect(f"{round_.get_absolute_url()}#table-{table}")
    match.refresh_from_db()
    round_.refresh_from_db()
    template = (
        "events/result_entered.html" if "HX-Request" in request.headers else "events/result_refused.html"
    )
    return event_page(request, event, template, match=match, **context, **round_context(round_))


@staff_view()
def slips(request: HttpRequest, event: Event) -> HttpResponse:
    """Table, Enter, result, Enter, and again."""
    matches, match = current_matches(event), None
    finder = TableForm(request.GET if "table" in request.GET else None)
    if finder.is_valid() and not (match := matches.filter(table=finder.cleaned_data["table"]).first()):
        finder.add_error("table", _("The current round has no such table."))
    form = SlipForm(
        request.POST or None, initial={"match": match.id, "version": match.version} if match else {}
    )
    if match and form.is_valid():
        with refusals_on(form):
            messages.success(request, _enter_slip(signed_in_user(request), match, **form.cleaned_data))
            return redirect(f"{reverse('events:slips', args=[event.code])}?after={match.table}")
        # They have now been shown the other result, so sending it again is a correction.
        form.data = {**request.POST.dict(), "match": match.id, "version": match.version}
    still_open = [table for table in matches.filter(outcome="").values_list("table", flat=True) if table]
    after = request.GET.get("after", "")
    later = [table for table in still_open if after.isdecimal() and len(after) < 10 and table > int(after)]
    context = {
        "finder": finder,
        "form": form,
        "match": match,
        "next_table": next(iter(later or still_open), ""),
        "open_count": len(still_open),
        "open_tables": still_open[:_MOST_OPEN_SHOWN],
    }
    return event_page(request, event, "events/slips.html", **context)


@transaction.atomic
def _enter_slip(
    actor: User, shown: Match, match: int, version: int, result: tuple[Outcome, list[int]]
) -> str:
    if match != shown.id:
        raise ValidationError(_("Other players are at this table now, so nothing was saved. Check the slip."))
    outcome, drops = result
    seated = [player for player in (shown.first, shown.second) if player]
    for seat in drops:
        players.set_dropped(actor, seated[seat], True)
    saved = results.enter_result(actor, shown, outcome, version)
    return " ".join(
        [f"{saved}: {saved.result_in_words}", *(_("%s drops.") % seated[at].label for at in drops)]
    )


@staff_view()
def sweep(request: HttpRequest, event: Event, number: int, pod: int = 1) -> HttpResponse:
    round_ = round_or_404(event, number, pod)
    ticked = [int(id_) for id_ in request.POST.getlist("absent") if id_.isdecimal() and len(id_) < 18]
    if request.method == "POST":
        with refusals_as_messages(request):
            count = no_shows.sweep_no_shows(signed_in_user(request), round_, ticked, "drop" in request.POST)
            messages.success(
                request, ngettext("%d no-show recorded.", "%d no-shows recorded.", count) % count
            )
            return redirect(round_)
    matches = round_.matches.filter(outcome="").select_related("first", "second")
    return event_page(request, event, "events/no_shows.html", round=round_, matches=matches, ticked=ticked)
