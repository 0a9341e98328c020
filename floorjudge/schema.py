"""The OpenAPI schema."""

from typing import Any, ClassVar

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request

_REFUSALS = {
    "400": "Refused. The answer has a list of reasons for each field at fault, or a `detail`.",
    "401": "It needs a token, or the token is not known.",
    "403": "Your role does not allow it.",
    "404": "There is no such thing.",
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


def add_refusals(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Those that any operation can answer with."""
    result["components"]["responses"] = {
        f"Refusal{status}": {"description": words, "content": {"application/json": {"schema": {}}}}
        for status, words in _REFUSALS.items()
    }
    for operations in result["paths"].values():
        for method, operation in operations.items():
            for status in _OF_ANY_REQUEST if method == "get" else _REFUSALS:
                operation["responses"].setdefault(status, {"$ref": f"#/components/responses/Refusal{status}"})
    return result
