import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from events.models import Event, Player, Regular, Store
from events.permissions import May
from events.views.store_support import store_page, store_view
from events.views.support import download, event_page, player_or_404, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from judge.floor.earlier import penalties_at_store
from judge.privacy import erasure
from judge.privacy.export import regular_records, start_export, start_store_export
from judge.privacy.forms import AbsentForm, ErasureForm
from judge.privacy.own_page import facts
from judge.privacy.people import Person, absent_regulars


@require_POST
@staff_view(May.ORGANISE)
def export(request: HttpRequest, event: Event) -> HttpResponse:
    return redirect(start_export(signed_in_user(request), event))


@require_POST
@store_view(May.ORGANISE)
def export_store(request: HttpRequest, store: Store) -> HttpResponse:
    return redirect(start_store_export(signed_in_user(request), store))


@staff_view(May.ORGANISE)
def erase(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    player = player_or_404(event, player_id)
    do = partial(erasure.erase_player, signed_in_user(request), player)
    if context := _reviewing(request, player, Person.behind(player), do):
        context |= {"base": "events/base.html", "name": player.label, "back": player.get_absolute_url()}
        return event_page(request, event, "privacy/erase.html", **context)
    return redirect(player)


@store_view(May.ORGANISE)
def erase_everywhere(request: HttpRequest, store: Store, regular_id: int) -> HttpResponse:
    regular = get_object_or_404(store.regulars, id=regular_id)
    do = partial(erasure.erase_regular, signed_in_user(request), regular)
    if context := _reviewing(request, regular, Person.of(regular), do):
        context |= {"base": "stores/base.html", "name": regular.name, "back": regular.get_absolute_url()}
        return store_page(request, store, "privacy/erase.html", **context)
    return redirect("privacy:absent", store.code)


def _reviewing(
    request: HttpRequest, who: Player | Regular, person: Person, do: Callable[[Mapping[str, str]], object]
) -> dict[str, Any] | None:
    """What the page shows, or None once they are erased."""
    if person.is_erased:
        return None
    actor = signed_in_user(request)
    form = ErasureForm(
        erasure.passages_naming(actor, who), request.POST if request.method == "POST" else None
    )
    if form.is_valid():
        with refusals_on(form):
            do(form.wordings)
            messages.success(
                request, _("Their details are erased. Delete any backup that you made yourself.")
            )
            return None
    return {
        "form": form,
        "person": person,
        "obstacle": "" if form.is_bound else erasure.obstacle(actor, person),
    }


@store_view(May.ORGANISE)
def absent(request: HttpRequest, store: Store) -> HttpResponse:
    form = AbsentForm(request.POST if request.method == "POST" else None)
    to_review: list[Regular] = []
    if form.is_valid():
        with refusals_on(form):
            ids = form.cleaned_data["regulars"]
            to_review = erasure.erase_absent(signed_in_user(request), store, ids)
            if erased := store.regulars.filter(id__in=ids).exclude(erased_at=None).count():
                said = ngettext("%d regular is erased.", "%d regulars are erased.", erased) % erased
                messages.success(request, f"{said} {_('Delete any backup that you made yourself.')}")
            if not to_review:
                return redirect("privacy:absent", store.code)
    page = Paginator(absent_regulars(store), erasure.MOST_AT_ONCE).get_page(request.GET.get("page"))
    return store_page(request, store, "privacy/absent.html", form=form, page=page, to_review=to_review)


@store_view(May.ORGANISE)
def kept(request: HttpRequest, store: Store, regular_id: int) -> HttpResponse:
    regular = get_object_or_404(store.regulars, id=regular_id, erased_at=None)
    context = {
        "regular": regular,
        "earlier": penalties_at_store(regular),
        **facts(request, Person.of(regular)),
    }
    return store_page(request, store, "privacy/regular.html", **context)


@store_view(May.ORGANISE)
def kept_file(request: HttpRequest, store: Store, regular_id: int) -> HttpResponse:
    records = regular_records(signed_in_user(request), get_object_or_404(store.regulars, id=regular_id))
    text = json.dumps(records, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
    return download(f"regular-{regular_id}.json", text.encode(), "application/json")
