import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter
from rest_framework import exceptions, serializers, status
from rest_framework.fields import get_attribute
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from events.models import Event, Round
from events.permissions import May, require
from events.services.results import OverrideNeededError
from events.services.versions import MAX_VERSION, unless_stale, version_of, with_versions
from foundation.accounts.requests import signed_in_user

POD = OpenApiParameter("pod", int, description="The pod's number, where there is more than one.", default=1)
_VERSION_HELP = "The event's version when you read what you are changing. A stale write is answered with 409."
VERSION = OpenApiParameter("version", int, description=_VERSION_HELP)


class VersionField(serializers.IntegerField):
    """The event's version. `as_read` takes it from a request, and `valid` leaves it out."""

    def __init__(self, of: str = "") -> None:
        """`of` is the way from what is serialized to its event."""
        super().__init__(min_value=0, max_value=MAX_VERSION, required=False, help_text=_VERSION_HELP)
        self.of = of

    def get_attribute(self, instance: Any) -> int:
        known = vars(event := get_attribute(instance, self.of.split(".")) if self.of else instance)
        if "version" not in known:
            known["version"] = version_of(event)
        return int(known["version"])


class VersionSerializer(serializers.Serializer[Any]):
    version = VersionField()


class Conflict(exceptions.APIException):
    status_code = status.HTTP_409_CONFLICT

    def __init__(self, message: str, field: str = "version", **now: object) -> None:
        self.detail: Any = {"detail": message, "code": "stale", "field": field, **now}


@contextlib.contextmanager
def as_read(request: Request, event: Event, *subjects: str, is_optional: bool = False) -> Iterator[None]:
    """Refuses the block's write if it is stale. The version is in the body, or else in the query."""
    sent = request.data if isinstance(request.data, Mapping) and "version" in request.data else None
    asked = VersionSerializer(data=sent or request.query_params)
    asked.is_valid(raise_exception=True)
    seen = asked.validated_data.get("version")
    with unless_stale(signed_in_user(request), event, seen, *subjects, is_optional=is_optional):
        yield
    vars(event)["version"] = version_of(event)


def staffed_event(request: Request, code: str, ability: May = May.SEE_DESK) -> Event:
    event = get_object_or_404(with_versions(), code=code)
    require(request.user, event, ability)
    return event


def valid(serializer: type[BaseSerializer[Any]], request: Request) -> dict[str, Any]:
    asked = serializer(data=request.data, partial=request.method == "PATCH")
    asked.is_valid(raise_exception=True)
    fields = getattr(asked, "fields", {})
    return {
        name: value
        for name, value in asked.validated_data.items()
        if not isinstance(fields.get(name), VersionField)
    }


def pod_number(request: Request) -> int:
    field = serializers.IntegerField(min_value=1, max_value=1000)
    try:
        return int(field.run_validation(request.query_params.get("pod", 1)))
    except serializers.ValidationError as error:
        raise serializers.ValidationError({"pod": error.detail}) from None


def staffed_round(request: Request, code: str, number: int) -> Round:
    rounds = staffed_event(request, code).rounds
    return get_object_or_404(rounds, number=number, pod__number=pod_number(request))


def objected(objection: OverrideNeededError) -> Response:
    """Names the rule. The same request with `override` goes ahead."""
    body = {"detail": objection.messages[0], "source": objection.source, "code": objection.code}
    return Response(body, status.HTTP_400_BAD_REQUEST)
