"""Working beside TOM, or beside any other program that pairs the event."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from events.exports.tdf import export_tdf, unknown_to_tom
from events.forms.registration import TomDetailsForm
from events.forms.rounds import PasteForm, TomFileForm, WatchForm
from events.models import Event, TomEntry, TomWatch
from events.permissions import May
from events.queries.pod_plan import entered
from events.services import mirror, pasted, tom_details, tom_entries
from events.views.live import any_news, live
from events.views.support import as_seen, download, event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user

_MOST_LISTED = 30


@staff_view()
@live(any_news)
def tom(request: HttpRequest, event: Event) -> HttpResponse:
    if not event.profile.uses_tom:
        raise Http404
    actor, is_watching = signed_in_user(request), "path" in request.POST
    is_exporting = "organiser_id" in request.POST
    watch = TomWatch.objects.filter(event=event).first()
    upload = TomFileForm(None if is_watching or is_exporting else request.POST or None, request.FILES or None)
    watch_form = WatchForm(request.POST if is_watching else None, initial={"path": watch and watch.path})
    details = TomDetailsForm(event, request.POST if is_exporting else None)
    if details.is_valid():
        tom_details.set_details(actor, event, **details.cleaned_data)
        return redirect("events:tom-file", event.code)
    if upload.is_valid():
        with refusals_on(upload):
            return redirect(mirror.receive_file(actor, event, upload.content()))
    if watch_form.is_valid():
        with refusals_on(watch_form):
            mirror.set_watch(actor, event, watch_form.cleaned_data["path"])
            return redirect("events:tom", event.code)
    is_mirroring = event.is_mirror and event.has_begun()
    context = {
        "upload": upload,
        "watch": watch,
        "watch_form": watch_form,
        "applied": mirror.file_in_use(event),
        "newest": mirror.newest_file(event),
        "details": details,
        "entries": event.tom_entries.filter(state__in=TomEntry.OPEN).select_related("player", "match__round"),
        "lacking": unknown_to_tom(event)[:_MOST_LISTED],
        "not_in_tom": event.players.filter(entered(event), pod=None)[:_MOST_LISTED] if is_mirroring else [],
    }
    return event_page(request, event, "events/tom.html", **context)


@staff_view()
def tom_file(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        return download(f"{slugify(event.name)[:60] or event.code}.tdf", export_tdf(event), "application/xml")
    return redirect("events:tom" if event.profile.uses_tom else "events:desk", event.code)


@require_POST
@staff_view(May.ORGANISE)
def confirm_file(request: HttpRequest, event: Event, file_id: int) -> HttpResponse:
    with refusals_as_messages(request):
        return redirect(mirror.confirm_file(signed_in_user(request), event, file_id))
    return redirect("events:tom", event.code)


@require_POST
@staff_view(May.ORGANISE)
def undo_file(request: HttpRequest, event: Event, file_id: int) -> HttpResponse:
    with refusals_as_messages(request):
        return redirect(mirror.start_undo(signed_in_user(request), event, file_id))
    return redirect("events:tom", event.code)


@require_POST
@staff_view()
def dismiss_entry(request: HttpRequest, event: Event, entry_id: int) -> HttpResponse:
    tom_entries.dismiss_entry(signed_in_user(request), get_object_or_404(event.tom_entries, id=entry_id))
    return redirect("events:tom", event.code)


@staff_view(May.RUN_ROUNDS)
def paste(request: HttpRequest, event: Event) -> HttpResponse:
    last = event.rounds.last()
    initial = {"number": last.number + 1 if last else 1}
    form = PasteForm(request.POST or None, request.FILES or None, initial=initial)
    if form.is_valid():
        with refusals_on(form), as_seen(request, event):
            number, add_unknown = form.cleaned_data["number"], form.cleaned_data["add_unknown"]
            return redirect(
                pasted.paste_pairings(signed_in_user(request), event, number, form.pairings, add_unknown)
            )
    return event_page(request, event, "events/paste.html", form=form)
