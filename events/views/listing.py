"""What the public lists of players share: a search, pages, and the reader's own row."""

from collections.abc import Sequence
from typing import Any, Protocol

from django.core.paginator import Paginator
from django.http import HttpRequest

from events.models import Player
from events.policy.finding import MAX_QUERY_LENGTH, Findable, NameSearch

# A row further down is repeated above the list, so that nearly the whole hall shares one cached table.
_MARKED_IN_PLACE = 16


class Listed(Protocol):
    @property
    def findable(self) -> Findable: ...

    @property
    def player(self) -> int: ...


def name_sought(request: HttpRequest) -> str:
    return request.GET.get("name", "").strip()[:MAX_QUERY_LENGTH]


def listing(
    request: HttpRequest, rows: Sequence[Listed], me: Player | None, on_a_page: int
) -> dict[str, Any]:
    name = name_sought(request)
    if name:
        search = NameSearch(name)
        rows = [row for row in rows if search.finds(row.findable)]
    page = Paginator(rows, on_a_page).get_page(request.GET.get("page"))
    own = next((row for row in rows if row.player == me.id), None) if me else None
    is_in_view = own in page.object_list[:_MARKED_IN_PLACE]
    return {
        "me": me,
        "name": name,
        "page": page,
        "mine": own.player if own and is_in_view else None,
        "pinned": [own] if own and not is_in_view else [],
    }
