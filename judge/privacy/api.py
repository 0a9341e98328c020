from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.players import staffed_player
from events.api.serializers import PlayerSerializer
from events.api.support import staffed_event, valid
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted
from judge.privacy.erasure import erase_player, passages_naming
from judge.privacy.export import start_export
from judge.privacy.passages import MAX_PASSAGE


class PassageSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    text = serializers.CharField()
    suggested = serializers.CharField()
    places = serializers.ListField(child=serializers.CharField())


class ReviewSerializer(serializers.Serializer[Any]):
    passages = PassageSerializer(many=True)


class ErasureSerializer(serializers.Serializer[Any]):
    passages = serializers.DictField(
        child=serializers.CharField(max_length=MAX_PASSAGE, allow_blank=True, trim_whitespace=False),
        required=False,
        help_text="By the id of each passage that GET lists: its `text`, its `suggested`, or your own words.",
    )


@extend_schema(request=None, responses={202: JobSerializer})
@api_view(["POST"])
def export(request: Request, code: str) -> Response:
    """Starts a zip file of everything that is stored about the event."""
    return accepted(start_export(signed_in_user(request), staffed_event(request, code)))


@extend_schema(methods=["GET"], responses=ReviewSerializer)
@extend_schema(methods=["POST"], request=ErasureSerializer, responses=PlayerSerializer)
@api_view(["GET", "POST"])
def erase(request: Request, code: str, player_id: int) -> Response:
    """GET lists the passages that may name a player. POST erases them for good, and keeps their results."""
    actor, player = signed_in_user(request), staffed_player(request, code, player_id)
    if request.method == "GET":
        return Response(ReviewSerializer({"passages": passages_naming(actor, player)}).data)
    erased = erase_player(actor, player, valid(ErasureSerializer, request).get("passages"))
    return Response(PlayerSerializer(erased).data)


urlpatterns = [
    path("events/<str:code>/archive/", export),
    path("events/<str:code>/players/<int:player_id>/erase/", erase),
]
