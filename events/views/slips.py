"""Typing in match slips: table, Enter, result, Enter, and again."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from events.forms.rounds import SlipForm, TableForm
from events.models import Event, Match, Player
from events.queries.tables import current_matches, match_at
from events.services import results
from events.services.slips import dropped_by_slip, enter_slip
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user

_MOST_OPEN_SHOWN = 60


@staff_view()
def slips(request: HttpRequest, event: Event) -> HttpResponse:
    """The page holds every table, so `slips.js` never waits for the site. Without it, each step is a page."""
    matches, match = current_matches(event).filter(second__isnull=False), None
    finder = TableForm(request.GET if "table" in request.GET else None)
    if finder.is_valid():
        with refusals_on(finder):
            match = match_at(event, finder.cleaned_data["table"])
    form = SlipForm(
        request.POST or None, initial={"match": match.id, "version": match.version} if match else {}
    )
    said = _enter(request, match, form) if match and form.is_valid() else ""
    if request.method == "POST" and request.headers.get("Accept") == "application/json":
        return _answer(matches, match, said, form if match else finder)
    if match and said:
        messages.success(request, said)
        return redirect(f"{reverse('events:slips', args=[event.code])}?after={match.table}")
    if match and form.is_bound:
        # They have now been shown the other result, so sending it again is a correction.
        form.data = {**request.POST.dict(), "match": match.id, "version": match.version}
    tables = _tables(matches)
    still_open = [table for table, shown in tables.items() if shown["isOpen"]]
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
    (outcome, seats), version = form.cleaned_data["result"], form.cleaned_data["version"]
    with refusals_on(form):
        if form.cleaned_data["match"] != match.id:
            raise results.paired_again(match)
        saved, dropped, returned = enter_slip(signed_in_user(request), match, outcome, version, seats)
        back = [_("%s is back in.") % player.label for player in returned]
        return " ".join([f"{saved}:", _in_words(saved, dropped), *back])
    return ""


def _answer(
    matches: QuerySet[Match], match: Match | None, said: str, form: SlipForm | TableForm
) -> JsonResponse:
    refusal = " ".join(str(error) for errors in form.errors.values() for error in errors)
    return JsonResponse(
        {
            "said": said or refusal,
            "isSaved": bool(said),
            "tables": _tables(matches.filter(id=match.id)) if match else {},
            "open": list(matches.filter(outcome="").values_list("table", flat=True)),
        }
    )


def _tables(matches: QuerySet[Match]) -> dict[int, dict[str, Any]]:
    return {match.table or 0: _shown(match) for match in matches.prefetch_related("results")}


def _shown(match: Match) -> dict[str, Any]:
    notice = _("The players reported different results.") if match.is_disputed else ""
    if match.outcome:
        notice = _("Already entered: %s") % _in_words(match, dropped_by_slip(match))
    return {
        "match": match.id,
        "version": match.version,
        "title": str(match),
        "round": match.round.title,
        "first": match.first.label,
        "second": match.second and match.second.label,
        "notice": notice,
        "isOpen": not match.outcome,
        "isCut": match.round.is_cut,
    }


def _in_words(match: Match, dropped: list[Player]) -> str:
    return " ".join([match.result_in_words, *(_("%s drops.") % player.label for player in dropped)])
