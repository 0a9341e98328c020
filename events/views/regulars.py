"""A store's regulars, as its standing staff see them."""

from urllib.parse import urlencode

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from events.models import Regular, Store
from events.permissions import May, events_staffed_by
from events.queries.duplicates import likely_duplicates
from events.queries.named import ids_named
from events.queries.regulars import in_order, regulars_of
from events.services import merging, phones
from events.views.sent import id_sent, ids_sent
from events.views.store_support import store_page, store_view, typed_name
from events.views.support import refusals_as_messages
from foundation.accounts.requests import signed_in_user

_ON_A_PAGE = 50
_GROUPS_ON_A_PAGE = 20
_MOST_SUGGESTED = 8


@store_view()
@require_safe
def regulars(request: HttpRequest, store: Store) -> HttpResponse:
    typed = typed_name(request)
    page = Paginator(ids_named(regulars_of(store), typed), _ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "name": typed,
        "page": page,
        "regulars": in_order(store, list(page)),
        "duplicates": 0 if "HX-Request" in request.headers else len(likely_duplicates(store)),
    }
    return store_page(request, store, "stores/regulars.html", **context)


@store_view()
@require_safe
def regular(request: HttpRequest, store: Store, regular_id: int) -> HttpResponse:
    shown, typed = _regular(store, regular_id), typed_name(request)
    entries = shown.players.filter(is_expected=False).select_related("event").order_by("-event__date", "-id")
    others = ids_named(regulars_of(store).exclude(id=shown.id), typed) if typed else []
    context = {
        "regular": shown,
        "page": Paginator(entries, _ON_A_PAGE).get_page(request.GET.get("page")),
        "staffed": set(
            events_staffed_by(request.user).filter(players__regular=shown).values_list("id", flat=True)
        ),
        "phones": shown.phones.count(),
        "name": typed,
        "others": in_order(store, others[:_MOST_SUGGESTED]),
    }
    return store_page(request, store, "stores/regular.html", **context)


@store_view(May.ORGANISE)
def duplicates(request: HttpRequest, store: Store) -> HttpResponse:
    if request.method == "POST":
        ids = set(ids_sent(request, "regular"))
        with refusals_as_messages(request):
            if len(ids) < 2:
                messages.error(request, _("Nothing was done. Tick the people that you mean first."))
            elif "apart" in request.POST:
                merging.keep_apart(signed_in_user(request), store, ids)
            else:
                kept = merging.merge_regulars(signed_in_user(request), store, ids)
                messages.success(request, _("They are now one regular: %s.") % kept)
                if "then_show" in request.POST:
                    return redirect(kept)
        if shown := regulars_of(store).filter(id=id_sent(request, "then_show")).first():
            return redirect(f"{shown.get_absolute_url()}?{urlencode({'name': typed_name(request)})}")
        return redirect("events:duplicates", store.code)
    page = Paginator(likely_duplicates(store), _GROUPS_ON_A_PAGE).get_page(request.GET.get("page"))
    return store_page(request, store, "stores/duplicates.html", page=page, most=merging.MOST_AT_ONCE)


@require_POST
@store_view(May.ORGANISE)
def split(request: HttpRequest, store: Store, regular_id: int) -> HttpResponse:
    shown = _regular(store, regular_id)
    with refusals_as_messages(request):
        other = merging.split_off(signed_in_user(request), shown, id_sent(request, "player"))
        messages.success(request, _("That event now belongs to another regular, %s.") % other)
    return redirect(shown)


@require_POST
@store_view()
def forget_phones(request: HttpRequest, store: Store, regular_id: int) -> HttpResponse:
    shown = _regular(store, regular_id)
    phones.forget_phones(signed_in_user(request), shown)
    return redirect(shown)


def _regular(store: Store, regular_id: int) -> Regular:
    return get_object_or_404(regulars_of(store), id=regular_id)
