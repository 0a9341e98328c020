from django.core.exceptions import ValidationError
from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from decklists.api import StoredListSerializer
from events.api.serializers import (
    AcceptanceSerializer,
    CountSerializer,
    ListSerializer,
    NamesSerializer,
    PlayerSerializer,
    ReasonSerializer,
)
from events.api.support import VERSION, VersionSerializer, as_read, staffed_event, valid
from events.models import Player
from events.services import attendance, deletion, lists, players
from events.services.versions import ATTENDANCE, presence_of, subject_of
from foundation.accounts.requests import signed_in_user


def staffed_player(request: Request, code: str, player_id: int) -> Player:
    return get_object_or_404(staffed_event(request, code).players, id=player_id)


@extend_schema(methods=["GET"], operation_id="events_players_list", responses=PlayerSerializer(many=True))
@extend_schema(methods=["POST"], request=PlayerSerializer, responses={201: PlayerSerializer})
@api_view(["GET", "POST"])
def roster(request: Request, code: str) -> Response:
    """An event's players."""
    event = staffed_event(request, code)
    if request.method == "POST":
        details = valid(PlayerSerializer, request)
        registered = players.register(signed_in_user(request), event, details.pop("decklist", ""), **details)
        return Response(PlayerSerializer(registered).data, status.HTTP_201_CREATED)
    everyone = event.players.select_related("decklist__latest_check").order_by("id")
    return Response(PlayerSerializer(everyone, many=True).data)


@extend_schema(methods=["GET", "PATCH"], request=PlayerSerializer, responses=PlayerSerializer)
@extend_schema(methods=["DELETE"], parameters=[VERSION], request=VersionSerializer, responses={204: None})
@api_view(["GET", "PATCH", "DELETE"])
def player(request: Request, code: str, player_id: int) -> Response:
    """A player's details. DELETE is for someone entered by mistake, who has never been paired."""
    found = staffed_player(request, code, player_id)
    if request.method == "DELETE":
        with as_read(request, found.event, *deletion.subjects_of(found), is_optional=True):
            deletion.delete_player(signed_in_user(request), found)
        return Response(status=status.HTTP_204_NO_CONTENT)
    if request.method == "PATCH":
        details = valid(PlayerSerializer, request)
        if "decklist" in details:
            raise ValidationError({"decklist": "Post a list to the player's list/ address."})
        details.pop("is_namesake", None)
        with as_read(request, found.event):
            found = players.change_player(signed_in_user(request), found, **details)
    return Response(PlayerSerializer(found).data)


@extend_schema(parameters=[VERSION], request=VersionSerializer, responses={200: PlayerSerializer})
@api_view(["POST", "DELETE"])
def drop(request: Request, code: str, player_id: int) -> Response:
    """POST drops the player, and DELETE brings them back."""
    found = staffed_player(request, code, player_id)
    with as_read(request, found.event, presence_of(found)):
        players.set_dropped(signed_in_user(request), found, request.method == "POST")
    return Response(PlayerSerializer(found).data)


@extend_schema(request=NamesSerializer, responses={201: PlayerSerializer(many=True)})
@api_view(["POST"])
def names(request: Request, code: str) -> Response:
    """Registers players by name alone."""
    event = staffed_event(request, code)
    added = players.register_names(signed_in_user(request), event, valid(NamesSerializer, request)["names"])
    return Response(PlayerSerializer(added, many=True).data, status.HTTP_201_CREATED)


@extend_schema(request=VersionSerializer, responses=CountSerializer)
@api_view(["POST"])
def drop_absentees(request: Request, code: str) -> Response:
    """Before round 1, drops everyone who has not checked in."""
    event = staffed_event(request, code)
    with as_read(request, event, ATTENDANCE, is_optional=True):
        return Response({"count": attendance.drop_absentees(signed_in_user(request), event)})


@extend_schema(parameters=[VERSION], request=VersionSerializer, responses={200: PlayerSerializer})
@api_view(["POST", "DELETE"])
def check_in(request: Request, code: str, player_id: int) -> Response:
    """POST checks the player in, and DELETE takes that back."""
    found = staffed_player(request, code, player_id)
    with as_read(request, found.event, subject_of(found, "check-in")):
        attendance.set_checked_in(signed_in_user(request), found, request.method == "POST")
    return Response(PlayerSerializer(found).data)


@extend_schema(request=VersionSerializer, responses=PlayerSerializer)
@api_view(["POST"])
def admit(request: Request, code: str, player_id: int) -> Response:
    """Takes a player off the waiting list, even past the cap."""
    found = staffed_player(request, code, player_id)
    with as_read(request, found.event, attendance.ADMISSION, presence_of(found), is_optional=True):
        attendance.admit(signed_in_user(request), found)
    return Response(PlayerSerializer(found).data)


@extend_schema(request=ReasonSerializer, responses=PlayerSerializer)
@api_view(["POST"])
def disqualification(request: Request, code: str, player_id: int, undo: bool) -> Response:
    """Disqualifies a player, or at reinstate/ undoes that."""
    found = staffed_player(request, code, player_id)
    change = players.undo_disqualification if undo else players.disqualify
    with as_read(request, found.event, presence_of(found)):
        change(signed_in_user(request), found, **valid(ReasonSerializer, request))
    return Response(PlayerSerializer(found).data)


@extend_schema(request=ListSerializer, responses=StoredListSerializer)
@api_view(["GET", "POST"])
def decklist(request: Request, code: str, player_id: int) -> Response:
    """The newest version of a player's list, with its verdict. POST adds a version."""
    found = staffed_player(request, code, player_id)
    if request.method == "POST":
        lists.submit_list(signed_in_user(request), found, **valid(ListSerializer, request))
    if found.list_check is None:
        raise Http404("The player has no list.")
    return Response(StoredListSerializer(found.list_check).data)


@extend_schema(request=AcceptanceSerializer, responses=StoredListSerializer)
@api_view(["POST"])
def accept_finding(request: Request, code: str, player_id: int) -> Response:
    """A head judge accepts a finding, which then stays on the list as a note."""
    found, asked = staffed_player(request, code, player_id), valid(AcceptanceSerializer, request)
    check = lists.accept_finding(signed_in_user(request), found, asked.pop("finding"), **asked)
    return Response(StoredListSerializer(check).data)


@extend_schema(request=VersionSerializer, responses=PlayerSerializer)
@api_view(["POST"])
def replace_link(request: Request, code: str, player_id: int) -> Response:
    """Gives the player a new secret link. The old one stops working."""
    found = staffed_player(request, code, player_id)
    with as_read(request, found.event, subject_of(found, "link")):
        players.replace_link(signed_in_user(request), found)
    return Response(PlayerSerializer(found).data)
