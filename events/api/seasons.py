"""Seasons: the public table, and what a store's organiser does with one."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers, status
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.stores import staffed_store
from events.api.support import valid
from events.models import Event, Season
from events.models.store import MAX_POINTS_FOR_A_PLACE, MAX_SCORED_PLACES
from events.permissions import May, require_in_store, role_of
from events.queries.seasons import table_of
from events.services import seasons
from events.services.versions import MAX_VERSION
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted
from foundation.printing.paper import Paper


class SeasonRowSerializer(serializers.Serializer[Any]):
    place = serializers.IntegerField(source="total.place", help_text="Shared by those level on points.")
    name = serializers.CharField(help_text="As public pages show it.")
    events = serializers.IntegerField(source="total.nights", help_text="How many they played.")
    points = serializers.IntegerField(source="total.points")
    wins = serializers.IntegerField(source="total.wins")
    losses = serializers.IntegerField(source="total.losses")
    ties = serializers.IntegerField(source="total.ties")


class SeasonSerializer(serializers.ModelSerializer[Season]):
    points_for_places = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=MAX_POINTS_FOR_A_PLACE),
        max_length=MAX_SCORED_PLACES,
        required=False,
    )
    version = serializers.IntegerField(
        min_value=0, max_value=MAX_VERSION, required=False, help_text="The season's, when you read it."
    )
    events = serializers.SlugRelatedField[Event](slug_field="code", many=True, read_only=True)

    class Meta:
        model = Season
        fields = ["code", *seasons.SETTINGS, "version", "events"]


class SeasonPaperSerializer(serializers.Serializer[Any]):
    paper = serializers.ChoiceField(Paper.choices, default=Paper.A4.value)


@extend_schema(operation_id="events_season_list", responses=SeasonRowSerializer(many=True))
@api_view(["GET"])
@permission_classes([AllowAny])
def table(request: Request, code: str) -> Response:
    """The table of this event's season, best first. Its staff also get the regulars who have yet to play."""
    event = get_object_or_404(Event, code=code)
    if event.season is None:
        raise exceptions.NotFound("This event is in no season. Repeat it, or add it to one.")
    rows = table_of(event.season, with_absent=role_of(request.user, event) is not None).rows
    return Response(SeasonRowSerializer(rows, many=True).data)


@extend_schema(methods=["GET"], operation_id="stores_seasons_list", responses=SeasonSerializer(many=True))
@extend_schema(methods=["POST"], request=SeasonSerializer, responses={201: SeasonSerializer})
@api_view(["GET", "POST"])
def season_list(request: Request, store_code: str) -> Response:
    """A store's seasons, newest first."""
    store = staffed_store(request, store_code, May.SEE_DESK if request.method != "POST" else May.ORGANISE)
    if request.method == "POST":
        settings = valid(SeasonSerializer, request)
        settings.pop("version", None)
        created = seasons.create_season(signed_in_user(request), store, **settings)
        return Response(SeasonSerializer(created).data, status.HTTP_201_CREATED)
    listed = store.seasons.prefetch_related("events").order_by("-id")
    return Response(SeasonSerializer(listed, many=True).data)


@extend_schema(methods=["GET", "PATCH"], request=SeasonSerializer, responses=SeasonSerializer)
@extend_schema(methods=["DELETE"], request=None, responses={204: None})
@api_view(["GET", "PATCH", "DELETE"])
def one_season(request: Request, season_code: str) -> Response:
    """A season's name and scoring. DELETE leaves its events and their results."""
    actor, season = signed_in_user(request), _staffed_season(request, season_code)
    if request.method == "DELETE":
        seasons.delete_season(actor, season)
        return Response(status=status.HTTP_204_NO_CONTENT)
    if request.method == "PATCH":
        settings = valid(SeasonSerializer, request)
        season = seasons.change_season(actor, season, settings.pop("version", None), **settings)
    return Response(SeasonSerializer(season).data)


@extend_schema(methods=["PUT"], request=None, responses=SeasonSerializer)
@extend_schema(methods=["DELETE"], request=None, responses={204: None})
@api_view(["PUT", "DELETE"])
def membership(request: Request, season_code: str, code: str) -> Response:
    """PUT moves one of the store's events into the season, and DELETE takes it out."""
    actor, season = signed_in_user(request), _staffed_season(request, season_code)
    get_object_or_404(season.store.events, code=code)
    if request.method == "DELETE":
        seasons.set_events(actor, season, remove=[code])
        return Response(status=status.HTTP_204_NO_CONTENT)
    seasons.set_events(actor, season, add=[code])
    return Response(SeasonSerializer(season).data)


@extend_schema(request=SeasonPaperSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def pdf(request: Request, season_code: str) -> Response:
    """Starts a PDF of the table."""
    season = _staffed_season(request, season_code)
    paper = Paper(valid(SeasonPaperSerializer, request)["paper"])
    return accepted(seasons.start_printing(signed_in_user(request), season, paper))


def _staffed_season(request: Request, code: str) -> Season:
    season = get_object_or_404(Season.objects.select_related("store"), code=code)
    require_in_store(request.user, season.store, May.SEE_DESK)
    return season
