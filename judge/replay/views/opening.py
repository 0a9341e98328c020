"""Finding a dispute, and opening a new one."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from cards.catalogue.games import GAME_NAMES
from events.models import Event, Match
from events.permissions import May
from events.queries.tables import current_rounds, match_at
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from judge.engine.games import why_no_engine
from judge.replay import services
from judge.replay.access import disputes_seen_by, events_judged_by, tables_of
from judge.replay.files import import_file
from judge.replay.forms import LogForm, TextForm
from judge.replay.games import PAGES
from judge.replay.models import StoredDispute
from judge.replay.pokemon.logs import is_from_log
from judge.replay.replaying import read
from judge.replay.worked_examples import worked_examples

_PAGE = 20
_RECENT_EVENTS = 5


@never_cache
@login_required
def index(request: HttpRequest) -> HttpResponse:
    actor, posted = signed_in_user(request), request.POST
    games = {game: name for game, name in GAME_NAMES.items() if not why_no_engine(game)}
    if (game := posted.get("game", "")) in games:
        return _start(request, game)
    if example := worked_examples().get(posted.get("example", "")):
        return redirect(_first_page(services.open_dispute(actor, example.text)))
    form, log_form = _forms(request)
    if opened := _open_file(request, form) or _open_log(request, log_form):
        return opened
    context = {
        "form": form,
        "log_form": log_form,
        "games": games,
        "without_engines": [why_no_engine(game) for game in GAME_NAMES if game not in games],
        "events": events_judged_by(actor)
        .filter(game__in=games, rounds__published_at__isnull=False)
        .distinct()[:_RECENT_EVENTS],
        "examples": worked_examples(),
        "page": Paginator(disputes_seen_by(actor), _PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "replay/index.html", context)


@staff_view(May.JUDGE)
def tables(request: HttpRequest, event: Event) -> HttpResponse:
    """The tables now in play, or the one whose number was typed."""
    if reason := why_no_engine(event.game):
        return event_page(request, event, "replay/no_engine.html", reason=reason)
    matches = tables_of(event).filter(round__in=current_rounds(event))
    wanted, problem = request.GET.get("table", "").strip(), ""
    if wanted:
        number = int(wanted) if wanted.isdecimal() and len(wanted) < 7 else 0
        try:
            return redirect("replay:table", event.code, match_at(event, number).id)
        except ValidationError as refusal:
            problem = " ".join(refusal.messages)
    page = Paginator(matches, _PAGE).get_page(request.GET.get("page"))
    return event_page(request, event, "replay/tables.html", page=page, wanted=wanted, problem=problem)


@staff_view(May.JUDGE)
def table(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    match = get_object_or_404(tables_of(event), id=match_id)
    if reason := why_no_engine(event.game):
        return event_page(request, event, "replay/no_engine.html", reason=reason)
    form, log_form = _forms(request)
    if opened := _open_file(request, form, match) or _open_log(request, log_form, match):
        return opened
    if request.method == "POST" and not (form.is_bound or log_form.is_bound):
        return _start(request, event.game, match)
    context = {"disputes": match.disputes.prefetch_related("rulings"), "form": form, "log_form": log_form}
    return event_page(request, event, "replay/table.html", match=match, **context)


def _start(request: HttpRequest, game: str, match: Match | None = None) -> HttpResponse:
    """Going back and tapping again finds the same blank dispute, and leaves no second one behind."""
    actor, blank = signed_in_user(request), services.blank_text(game)
    untouched = StoredDispute.objects.filter(
        opened_by=actor, match=match, text=blank, version=1, rulings=None
    )
    stored = untouched.first() or services.open_dispute(actor, blank, match)
    page = PAGES[game].short_cut.page
    return redirect(f"replay:{page if page in request.POST else 'board'}", stored.id)


def _first_page(stored: StoredDispute) -> str:
    dispute, short_cut = read(stored.text), PAGES[stored.game].short_cut
    if is_from_log(dispute):
        return reverse("replay:log", args=[stored.id])
    if dispute.branches[0].actions and short_cut.holds(dispute):
        return reverse(f"replay:{short_cut.page}", args=[stored.id])
    return stored.get_absolute_url()


def _forms(request: HttpRequest) -> tuple[TextForm, LogForm]:
    if "log" in request.POST:
        return TextForm(), LogForm(request.POST, request.FILES)
    is_import = "text" in request.POST or "file" in request.FILES
    return TextForm(request.POST, request.FILES) if is_import else TextForm(), LogForm()


def _open_file(request: HttpRequest, form: TextForm, match: Match | None = None) -> HttpResponse | None:
    if form.is_valid():
        with refusals_on(form):
            return redirect(import_file(signed_in_user(request), form.cleaned_data["text"], match))
    return None


def _open_log(request: HttpRequest, form: LogForm, match: Match | None = None) -> HttpResponse | None:
    if form.is_valid():
        with refusals_on(form):
            stored = services.open_dispute(
                signed_in_user(request), form.cleaned_data["text"], match, form.lists
            )
            return redirect("replay:log", stored.id)
    return None
