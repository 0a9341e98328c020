"""A store's seasons, for its staff."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Max, Min
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.forms.seasons import SeasonForm
from events.models import Season, Store
from events.permissions import May
from events.services import seasons
from events.services.versions import StaleWriteError
from events.views.season_tables import paper_for
from events.views.store_support import store_page, store_view
from events.views.support import refusals_as_messages, refusals_on
from foundation.accounts.requests import signed_in_user
from foundation.printing.pdf import missing_libraries_advice

_ON_A_PAGE = 50


@store_view()
def index(request: HttpRequest, store: Store) -> HttpResponse:
    form = SeasonForm(Season(), request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            return _to_its_page(seasons.create_season(signed_in_user(request), store, **form.settings))
    listed = store.seasons.annotate(
        nights=Count("events"), first=Min("events__date"), last=Max("events__date")
    ).order_by("-id")
    page = Paginator(listed, _ON_A_PAGE).get_page(request.GET.get("page"))
    return store_page(request, store, "seasons/index.html", page=page, form=form)


@store_view(May.ORGANISE)
def manage(request: HttpRequest, store: Store, season_code: str) -> HttpResponse:
    season = _season(store, season_code)
    form = SeasonForm(season, request.POST.copy() or None)
    if form.is_valid():
        with refusals_on(form):
            try:
                seen = form.cleaned_data["version"]
                seasons.change_season(signed_in_user(request), season, seen, **form.settings)
            except StaleWriteError:
                form.data["version"] = season.version  # type: ignore[index]  # sending it again is meant
                raise
            messages.success(request, _("The season is saved."))
            return _to_its_page(season)
    events = store.events.select_related("season").order_by("-date", "-id")
    page = Paginator(events, _ON_A_PAGE).get_page(request.GET.get("page"))
    context = {"season": season, "form": form, "page": page, "nights": season.events.count()}
    return store_page(request, store, "seasons/manage.html", **context)


@require_POST
@store_view(May.ORGANISE)
def choose_events(request: HttpRequest, store: Store, season_code: str) -> HttpResponse:
    """Only a tick that its user changed is acted on, so an old page undoes nobody's work."""
    actor, season = signed_in_user(request), _season(store, season_code)
    ticked, before = (set(filter(str.isalnum, request.POST.getlist(each))) for each in ("event", "was"))
    with refusals_as_messages(request):
        seasons.set_events(actor, season, add=ticked - before, remove=before - ticked)
        messages.success(request, _("The season's events are saved."))
    return _to_its_page(season)


@require_POST
@store_view(May.ORGANISE)
def delete(request: HttpRequest, store: Store, season_code: str) -> HttpResponse:
    with refusals_as_messages(request):
        seasons.delete_season(signed_in_user(request), _season(store, season_code))
        messages.success(request, _("The season is deleted. Its events and their results stay."))
    return redirect("events:seasons", store.code)


@require_POST
@store_view()
def make_pdf(request: HttpRequest, store: Store, season_code: str) -> HttpResponse:
    season = _season(store, season_code)
    if missing_libraries_advice():
        return redirect("events:season-print", season.code)
    return redirect(seasons.start_printing(signed_in_user(request), season, paper_for(season)))


def _season(store: Store, code: str) -> Season:
    return get_object_or_404(store.seasons, code=code.lower())


def _to_its_page(season: Season) -> HttpResponse:
    return redirect("events:manage-season", season.store.code, season.code)
