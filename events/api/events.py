from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.serializers import EventSerializer, SheetsSerializer
from events.api.support import as_read, staffed_event, valid
from events.models import Event
from events.permissions import events_staffed_by
from events.services import deletion, events, sheets
from events.services.versions import with_versions
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted
from foundation.printing.paper import Paper


@extend_schema(methods=["GET"], operation_id="events_list", responses=EventSerializer(many=True))
@extend_schema(methods=["POST"], request=EventSerializer, responses={201: EventSerializer})
@api_view(["GET", "POST"])
def event_list(request: Request) -> Response:
    """The events that you staff."""
    if request.method == "POST":
        created = events.create_event(signed_in_user(request), **valid(EventSerializer, request))
        return Response(EventSerializer(created).data, status.HTTP_201_CREATED)
    mine = with_versions().filter(id__in=events_staffed_by(request.user)).order_by("-date", "-id")
    return Response(
        EventSerializer(mine.select_related("store", "season").defer("store__logo"), many=True).data
    )


class DeletionSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(default="", help_text="The event's own. Needed once it has a player.")
    version = serializers.IntegerField(required=False, help_text="Refuses if the event has changed since.")


@extend_schema(methods=["GET", "PATCH"], request=EventSerializer, responses=EventSerializer)
@extend_schema(methods=["DELETE"], parameters=[DeletionSerializer], request=None, responses={204: None})
@api_view(["GET", "PATCH", "DELETE"])
def event(request: Request, code: str) -> Response:
    """An event's settings. A change that bears on legality has its lists checked again.

    DELETE removes the event and everything in it.
    """
    found = staffed_event(request, code)
    if request.method == "DELETE":
        return _deleted(request, found)
    if request.method == "PATCH":
        with as_read(request, found):
            found = events.change_event(signed_in_user(request), found, **valid(EventSerializer, request))
    return Response(EventSerializer(found).data)


def _deleted(request: Request, found: Event) -> Response:
    asked = DeletionSerializer(data=request.query_params)
    asked.is_valid(raise_exception=True)
    name, seen = asked.validated_data["name"], asked.validated_data.get("version")
    deletion.delete_event(signed_in_user(request), found, name, seen)
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(request=SheetsSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def deck_check_sheets(request: Request, code: str) -> Response:
    """Starts a PDF of sheets for one player, one table of the current round, or the event."""
    found, asked = staffed_event(request, code), valid(SheetsSerializer, request)
    chosen = sheets.chosen_players(found, asked.get("player"), asked.get("table"))
    return accepted(sheets.start_printing(signed_in_user(request), found, chosen, Paper(asked["paper"])))
