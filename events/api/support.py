from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from events.models import Event, Round
from events.permissions import May, require
from events.services.results import OverrideNeededError

POD = OpenApiParameter("pod", int, description="The pod's number, where there is more than one.", default=1)


def staffed_event(request: Request, code: str, ability: May = May.SEE_DESK) -> Event:
    event = get_object_or_404(Event, code=code)
    require(request.user, event, ability)
    return event


def valid(serializer: type[BaseSerializer[Any]], request: Request) -> dict[str, Any]:
    asked = serializer(data=request.data, partial=request.method == "PATCH")
    asked.is_valid(raise_exception=True)
    return dict(asked.validated_data)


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
