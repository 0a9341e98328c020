"""Typing in match slips: table, Enter, result, Enter, and again."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from events.forms.rounds import SlipForm, TableForm
from events.models import Event, Match
from events.queries.tables import current_matches, match_at
from events.services import results
from events.services.slips import enter_slip
from events.views.round_page import one_row
from events.views.slip_tables import current_tables, slip_in_words, tables_of, wants_json
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user

_MOST_OPEN_SHOWN = 60


@staff_view()
def slips(request: HttpRequest, event: Event) -> HttpResponse:
    """The page holds every table, so `slips.js` never waits for the site. Without it, each step is a page."""
    if request.method == "GET" and wants_json(request):
        return JsonResponse(current_tables(event))
    match = None
    finder = TableForm(request.GET if "table" in request.GET else None)
    if finder.is_valid():
        with refusals_on(finder):
            match = match_at(event, finder.cleaned_data["table"])
    form = SlipForm(
        event, request.POST or None, initial={"match": match.id, "version": match.version} if match else {}
    )
    said = _enter(request, match, form) if match and form.is_valid() else ""
    if wants_json(request):
        return _answer(request, event, match, said, form if match else finder)
    if match and said:
        messages.success(request, said)
        return redirect(f"{reverse('events:slips', args=[event.code])}?after={match.table}")
    if match and form.is_bound:
        # They have now been shown the other result, so sending it again is a correction.
        form.data = {**request.POST.dict(), "match": match.id, "version": match.version}
    tables = current_tables(event)
    still_open = sorted(table for table, shown in tables.items() if shown["isOpen"])
    after = request.GET.get("after", "")
    later = [table for table in still_open if after.isdecimal() and len(after) < 10 and table > int(after)]
    context = {
        "finder": finder,
        "form": form,
        "shown": match and tables.get(match.table or 0),
        "tables": tables,
        "next_table": next(iter(later or still_open), ""),
        "open_count": len(still_open),
        "open_tables": still_open[:_MOST_OPEN_SHOWN],
    }
    return event_page(request, event, "events/slips.html", **context)


def _enter(request: HttpRequest, match: Match, form: SlipForm) -> str:
    """What was saved, or nothing if the form now holds a refusal."""
    slip, version = form.cleaned_data["result"], form.cleaned_data["version"]
    with refusals_on(form):
        if form.cleaned_data["match"] != match.id:
            raise results.paired_again(match)
        saved, dropped, returned = enter_slip(
            signed_in_user(request), match, slip.outcome, version, slip.dropping_seats, slip.games
        )
        back = [_("%s is back in.") % player.label for player in returned]
        is_overturned = match.outcome not in ("", saved.outcome)
        before = [_("Before: %s") % match.result_in_words] if is_overturned else []
        return " ".join([f"{saved}:", slip_in_words(saved, dropped), *back, *before])
    return ""


def _answer(
    request: HttpRequest, event: Event, match: Match | None, said: str, form: SlipForm | TableForm
) -> JsonResponse:
    matches = current_matches(event)
    now = list(matches.filter(id=match.id)) if match else []
    refusal = " ".join(str(error) for errors in form.errors.values() for error in errors)
    return JsonResponse(
        {
            "said": said or refusal,
            "isSaved": bool(said),
            "tables": tables_of(now),
            "row": one_row(request, now[0]).text if now else "",
            "open": list(matches.filter(outcome="").values_list("table", flat=True)),
        }
    )
