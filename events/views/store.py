"""A store's own pages, for its standing staff."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from cards.catalogue.games import GAME_NAMES
from events.forms.stores import StoreForm
from events.models import Role, Store
from events.permissions import May
from events.queries.diary import diary
from events.services import standing_staff, stores
from events.views.store_support import store_page, store_view
from events.views.support import refusals_as_messages, refusals_on
from foundation.accounts.requests import signed_in_user


@store_view()
@require_safe
def overview(request: HttpRequest, store: Store) -> HttpResponse:
    events = diary(store.events.all(), request.user, request.GET.get("page"))
    return store_page(request, store, "stores/store.html", diary=events, games=GAME_NAMES)


@store_view()
@require_safe
def poster(request: HttpRequest, store: Store) -> HttpResponse:
    return store_page(request, store, "stores/poster.html")


@store_view(May.ORGANISE)
def settings(request: HttpRequest, store: Store) -> HttpResponse:
    initial = {name: getattr(store, name) for name in ("name", "years_until_erasure", "version")}
    form = StoreForm(request.POST.copy() or None, request.FILES or None, initial=initial)
    if not store.logo:
        del form.fields["remove_logo"]
    if form.is_valid():
        with refusals_on(form):
            stores.change_store(signed_in_user(request), store, **form.details)
            messages.success(request, _("The store's details are saved."))
            return redirect(store)
        if form.non_field_errors():  # they have been told what changed, so sending it again is meant
            form.data["version"] = store.version
    return store_page(request, store, "stores/settings.html", form=form)


@store_view(May.ORGANISE)
def staff(request: HttpRequest, store: Store) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request):
            username, role = request.POST.get("username", "").replace("\0", ""), request.POST.get("role", "")
            standing_staff.set_standing_role(signed_in_user(request), store, username, role)
        return redirect("events:standing-staff", store.code)
    context = {
        "members": store.staff.select_related("user").order_by("id"),
        "known": standing_staff.known_staff(store)
        .exclude(id=signed_in_user(request).id)
        .order_by("username"),
        "roles": Role.choices,
    }
    return store_page(request, store, "stores/staff.html", **context)


@require_POST
@store_view(May.ORGANISE)
def remove_staff(request: HttpRequest, store: Store, standing_id: int) -> HttpResponse:
    member = get_object_or_404(store.staff, id=standing_id)
    with refusals_as_messages(request):
        standing_staff.remove_standing_staff(signed_in_user(request), member)
        messages.success(request, _("%s has left the store and its events.") % member.user)
    return redirect("events:standing-staff", store.code)
