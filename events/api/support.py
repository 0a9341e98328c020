from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer

from events.models import Event
from events.permissions import May, require


def staffed_event(request: Request, code: str, ability: May = May.SEE_DESK) -> Event:
    event = get_object_or_404(Event, code=code)
    require(request.user, event, ability)
    return event


def valid(serializer: type[BaseSerializer[Any]], request: Request) -> dict[str, Any]:
    asked = serializer(data=request.data, partial=request.method == "PATCH")
    asked.is_valid(raise_exception=True)
    return dict(asked.validated_data)
