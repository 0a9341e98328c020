"""A dispute's text, its versions, its export, and deleting it."""

from difflib import unified_diff
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from events.views.support import refusals_on
from judge.replay import services
from judge.replay.files import exported
from judge.replay.forms import TextForm
from judge.replay.models import StoredDispute
from judge.replay.views.support import dispute_page, dispute_view, editing, names_in

_VERSIONS_ON_A_PAGE = 20
_MOST_LINES_COMPARED = 2000


@dispute_view
def file(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    """Opens whatever the stored text is, so that a dispute which no longer replays can be mended here."""
    if "download" in request.GET:
        disposition = {"Content-Disposition": f'attachment; filename="dispute-{stored.id}.txt"'}
        return HttpResponse(exported(stored), content_type="text/plain; charset=utf-8", headers=disposition)
    if "delete" in request.POST:
        return _delete(request, stored)
    if (number := request.POST.get("restore", "")).isdecimal() and len(number) < 9:
        services.restore(editing(request, stored), int(number))
        return redirect(stored)
    form = TextForm(request.POST or None, request.FILES or None, initial={"text": stored.text})
    context: dict[str, Any] = {"form": form, "seen": request.POST.get("version", stored.version)}
    if form.is_valid():
        change, typed = editing(request, stored), form.cleaned_data["text"]
        with refusals_on(form):
            try:
                services.save_text(change, typed)
                return redirect(stored)
            except services.ConflictError as conflict:
                context = _beside_the_newer_text(change, typed, conflict)
    versions = stored.versions.select_related("entered_by").defer("text")
    page = Paginator(versions, _VERSIONS_ON_A_PAGE).get_page(request.GET.get("page"))
    return dispute_page(request, stored, "replay/file.html", page=page, **context)


def _beside_the_newer_text(
    change: services.Editing, typed: str, conflict: services.ConflictError
) -> dict[str, Any]:
    """The box takes the other judge's text, so that pressing Save again cannot undo their work."""
    stored = change.stored
    stored.refresh_from_db()
    seen = stored.versions.filter(number=change.seen_version).first() or stored
    old, new = (text.splitlines()[:_MOST_LINES_COMPARED] for text in (seen.text, typed))
    edits = [line for line in list(unified_diff(old, new, n=0))[2:] if not line.startswith("@@")]
    return {
        "form": TextForm(initial={"text": stored.text}),
        "seen": stored.version,
        "conflict": names_in(stored).say(conflict.messages[0]),
        "unsaved": typed,
        "edits": "\n".join(edits),
    }


def _delete(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    services.delete_dispute(editing(request, stored))
    messages.success(request, _("The dispute is deleted."))
    return (
        redirect("floor:table", stored.event.code, stored.match_id)
        if stored.event
        else redirect("replay:index")
    )
