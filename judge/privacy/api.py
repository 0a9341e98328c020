from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.players import staffed_player
from events.api.serializers import PlayerSerializer
from events.api.stores import staffed_store
from events.api.support import staffed_event, valid
from events.models import Regular
from events.permissions import May
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted
from judge.privacy.erasure import MOST_AT_ONCE, erase_absent, erase_player, erase_regular, passages_naming
from judge.privacy.export import regular_records, start_export, start_store_export
from judge.privacy.passages import MAX_PASSAGE
from judge.privacy.people import absent_regulars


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


class AbsentSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    last_came = serializers.DateField()


class ChosenRegularsSerializer(serializers.Serializer[Any]):
    regulars = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**63 - 1), max_length=MOST_AT_ONCE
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
    """GET lists the passages that may name a player. POST erases them at all of the store's events."""
    actor, player = signed_in_user(request), staffed_player(request, code, player_id)
    if request.method == "GET":
        return Response(ReviewSerializer({"passages": passages_naming(actor, player)}).data)
    erased = erase_player(actor, player, valid(ErasureSerializer, request).get("passages"))
    return Response(PlayerSerializer(erased).data)


@extend_schema(request=None, responses={202: JobSerializer})
@api_view(["POST"])
def export_store(request: Request, store_code: str) -> Response:
    """Starts a zip file of the store's staff, regulars and seasons. Each event has its own."""
    return accepted(
        start_store_export(signed_in_user(request), staffed_store(request, store_code, May.ORGANISE))
    )


@extend_schema(responses=dict)
@api_view(["GET"])
def kept(request: Request, store_code: str, regular_id: int) -> Response:
    """The rows that are kept about one regular, by table."""
    return Response(regular_records(signed_in_user(request), _regular(request, store_code, regular_id)))


@extend_schema(methods=["GET"], responses=ReviewSerializer)
@extend_schema(methods=["POST"], request=ErasureSerializer, responses={204: None})
@api_view(["GET", "POST"])
def erase_everywhere(request: Request, store_code: str, regular_id: int) -> Response:
    """GET lists the passages that may name a regular. POST erases them for good, and keeps their results."""
    actor, regular = signed_in_user(request), _regular(request, store_code, regular_id)
    if request.method != "POST":
        return Response(ReviewSerializer({"passages": passages_naming(actor, regular)}).data)
    erase_regular(actor, regular, valid(ErasureSerializer, request).get("passages"))
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(methods=["GET"], responses=AbsentSerializer(many=True))
@extend_schema(methods=["POST"], request=ChosenRegularsSerializer, responses=ChosenRegularsSerializer)
@api_view(["GET", "POST"])
def absent(request: Request, store_code: str) -> Response:
    """GET lists the regulars who are offered for erasure. POST erases some, and answers with any it left."""
    store = staffed_store(request, store_code, May.ORGANISE)
    if request.method != "POST":
        return Response(AbsentSerializer(absent_regulars(store), many=True).data)
    left = erase_absent(signed_in_user(request), store, valid(ChosenRegularsSerializer, request)["regulars"])
    return Response({"regulars": [regular.id for regular in left]})


def _regular(request: Request, store_code: str, regular_id: int) -> Regular:
    return get_object_or_404(staffed_store(request, store_code, May.ORGANISE).regulars, id=regular_id)


urlpatterns = [
    path("stores/<str:store_code>/archive/", export_store),
    path("stores/<str:store_code>/absent/", absent),
    path("stores/<str:store_code>/regulars/<int:regular_id>/kept/", kept),
    path("stores/<str:store_code>/regulars/<int:regular_id>/erase/", erase_everywhere),
    path("events/<str:code>/archive/", export),
    path("events/<str:code>/players/<int:player_id>/erase/", erase),
]
