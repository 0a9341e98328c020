"""What a store's pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache

from events.models import Store
from events.permissions import May, abilities_in_store, require_in_store
from events.spreadsheets.cells import MAX_NAME_LENGTH
from events.views.support import View

StoreView = Callable[Concatenate[HttpRequest, Store, ...], HttpResponse]


def public_store_view(view: StoreView) -> View:
    """Turns the code in the address into the store."""

    @wraps(view)
    def with_store(request: HttpRequest, store_code: str, **parts: Any) -> HttpResponse:
        return view(request, get_object_or_404(Store, code=store_code.lower()), **parts)

    return with_store


def store_view(ability: May = May.SEE_DESK) -> Callable[[StoreView], View]:
    """For the store's standing staff."""

    def decorate(view: StoreView) -> View:
        @wraps(view)
        def checked(request: HttpRequest, /, store: Store, **parts: Any) -> HttpResponse:
            require_in_store(request.user, store, ability)
            return view(request, store, **parts)

        return never_cache(login_required(public_store_view(checked)))

    return decorate


def typed_name(request: HttpRequest) -> str:
    """What is in a page's search box."""
    return "".join(filter(str.isprintable, " ".join(request.GET.get("name", "").split())))[:MAX_NAME_LENGTH]


def store_page(request: HttpRequest, store: Store, template: str, **context: Any) -> HttpResponse:
    """Its template extends `stores/base.html`."""
    in_store = abilities_in_store(request.user, store)
    return render(request, template, {"store": store, "may_in_store": in_store, **context})
