"""The OpenAPI schema."""

from typing import Any, ClassVar

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request

from events.policy.games import EVENT_PROFILES
from judge.floor.policy.penalties import Rank

_REFUSALS = {
    "400": "Refused. The answer has a list of reasons for each field at fault, or a `detail`.",
    "401": "It needs a token, or the token is not known.",
    "403": "Your role does not allow it.",
    "404": "There is no such thing.",
    "409": "What it acts on has changed since it was read. `detail` says how, and `field` what to send.",
    "413": "The request is over the size limit.",
    "415": "The body is not of a type that this operation reads.",
    "422": "The `Idempotency-Key` was used for another request.",
    "429": "Tried too often. `Retry-After` gives the seconds to wait.",
}
_OF_ANY_REQUEST = ("400", "401", "403", "404")


class SchemaView(SpectacularAPIView):
    """Anyone may ask for it and it takes most of a second to make, so each of its forms is made once."""

    _made: ClassVar[dict[str, bytes]] = {}

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        renderer = request.accepted_renderer
        if renderer.media_type not in self._made:
            schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
            self._made[renderer.media_type] = renderer.render(schema, renderer.media_type, {})
        return HttpResponse(self._made[renderer.media_type], f"{renderer.media_type}; charset=utf-8")


def list_values(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Of fields that are stored as plain text, since their values come from each game's own tables."""
    levels = {game: list(profile.levels) for game, profile in EVENT_PROFILES.items()}
    values: dict[str, dict[str, Any]] = {
        "game": {"enum": list(EVENT_PROFILES)},
        "level": {
            "enum": list(dict.fromkeys(level for each in levels.values() for level in each)),
            "description": " ".join(f"For {game}: {', '.join(each)}." for game, each in levels.items()),
        },
        "rank": {"enum": [rank.value for rank in Rank]},
    }
    for shape in result["components"]["schemas"].values():
        for name, field in shape.get("properties", {}).items():
            if name in values and field.get("type") == "string" and "enum" not in field:
                field.update(values[name])
    return result


def add_refusals(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Those that any operation can answer with, and a stale write's."""
    result["components"]["responses"] = {
        f"Refusal{status}": {"description": words, "content": {"application/json": {"schema": {}}}}
        for status, words in _REFUSALS.items()
    }
    for operations in result["paths"].values():
        for method, operation in operations.items():
            for status in _OF_ANY_REQUEST if method == "get" else _REFUSALS:
                if status != "409" or _takes_a_version(operation, result["components"]["schemas"]):
                    reference = {"$ref": f"#/components/responses/Refusal{status}"}
                    operation["responses"].setdefault(status, reference)
    return result


def _takes_a_version(operation: dict[str, Any], shapes: dict[str, Any]) -> bool:
    names = [parameter["name"] for parameter in operation.get("parameters", [])]
    for body in operation.get("requestBody", {}).get("content", {}).values():
        names += shapes.get(body["schema"].get("$ref", "").rpartition("/")[2], {}).get("properties", [])
    return not {"version", "match"}.isdisjoint(names)
