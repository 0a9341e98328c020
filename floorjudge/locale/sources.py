"""Every message that a player's or a public page can show."""

import ast
import inspect
import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple

from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.urls import URLResolver, get_resolver
from django.utils.translation.template import templatize

from cards.catalogue.games import POKEMON
from decklists.checker.seasons import season_data
from floorjudge.locale.reach import Reach
from floorjudge.settings.languages import TRANSLATED_ROUTES

_KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **dict.fromkeys(("gettext_lazy", "gettext_noop", "say", "sayable")),
    **dict.fromkeys(("ngettext_lazy", "say_n"), (1, 2)),
    **dict.fromkeys(("pgettext_lazy", "term"), ((1, "c"), 2)),
}
# What Django or the server calls for a player, with no view of theirs naming it.
_BESIDE_THE_VIEWS = (
    "events.live.hub.Hub",
    "events.api.stream.seat_stream",
    "floorjudge.forms.Renderer",
    "floorjudge.middleware.idempotency.RecordOnce",
    "floorjudge.middleware.plain_http._refusal",
    "floorjudge.middleware.redirects.explain_redirects",
    "floorjudge.views.errors.bad_request",
    "floorjudge.views.errors.forbidden",
    "floorjudge.views.errors.form_expired",
    "floorjudge.views.errors.not_found",
    "floorjudge.views.errors.too_large",
    "floorjudge.views.errors.too_many_requests",
    "floorjudge.views.outages.server_error",
    "500.html",
    "forms/field.html",
    "forms/form.html",
    "languages/chooser.html",
)
# What players' code shares with the staff's, but whose words only the staff are shown.
_ONLY_FOR_STAFF = (
    "events.models.mirror.TomEntry",
    "events.services.versions.note_field",
    "foundation.jobs.delivery.run_here",
    "stores/front_page.html",
    "stores/new_event_buttons.html",
)


class Source(NamedTuple):
    context: str | None
    id: str | tuple[str, ...]
    """A pair where it has a plural."""


def sources() -> dict[Source, str]:
    """Each with the first template or module that has it."""
    reach = Reach([*_translated_views(), *_BESIDE_THE_VIEWS], leaving_out=_ONLY_FOR_STAFF)
    texts = [(name, re.sub(r"(?m)^\s+", "", templatize(text))) for name, text in reach.templates.items()]
    texts += [(home, call) for node, home in reach.code.items() for call in _marked_calls(node)]
    found: dict[Source, str] = {}
    for place, text in sorted(texts):
        for _line, message, _comments, context in extract("python", BytesIO(text.encode()), _KEYWORDS):
            found.setdefault(Source(context, message), place)
    return found | {
        Source(None, each["reason"]): "pokemon.toml" for each in season_data(POKEMON)["unconfirmed"]
    }


def views_by_route(resolver: URLResolver | None = None, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for each in (resolver or get_resolver()).url_patterns:
        route = f"{prefix}{each.pattern}"
        yield from views_by_route(each, route) if isinstance(each, URLResolver) else [(route, each.callback)]


def _translated_views() -> Iterator[str]:
    views = dict(views_by_route())
    for route in sorted(TRANSLATED_ROUTES):
        view = inspect.unwrap(views[route])
        yield f"{view.__module__}.{view.__name__}"


def _marked_calls(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.With([ast.withitem(ast.Call(ast.Name("in_english")))]):
            return
        case ast.Call(ast.Name(name), [ast.Constant(), *_] as arguments) if name in _KEYWORDS:
            literals = (repr(each.value) for each in arguments if isinstance(each, ast.Constant))
            yield f"{name}({', '.join(literals)})"
    for child in ast.iter_child_nodes(node):
        yield from _marked_calls(child)
