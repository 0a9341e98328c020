from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view, permission_classes
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue.games import GAME_NAMES
from cards.live import current_cards
from cards.search import find_cards
from events.api.support import staffed_event, valid
from foundation.accounts.requests import signed_in_user
from judge.rulings.event_rulings import add_ruling, withdraw_ruling
from judge.rulings.library import entries_citing
from judge.rulings.lookup import Result, as_results, find
from judge.rulings.models import EventRuling
from judge.rulings.official.finding import as_result, official_text, sections_of

_MOST_CARDS = 50


class QuerySerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(list(GAME_NAMES))
    q = serializers.CharField()


class LookupResultSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    text = serializers.CharField()
    sources = serializers.ListField(child=serializers.CharField())
    kind = serializers.ChoiceField(["digest", "official", "card"])


class EventRulingSerializer(serializers.ModelSerializer[EventRuling]):
    author = serializers.CharField(read_only=True)
    cards = serializers.ListField(child=serializers.CharField(max_length=100), required=False)

    class Meta:
        model = EventRuling
        exclude = ["event"]
        read_only_fields = ["withdrawn_at"]


class CardSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    code = serializers.CharField()
    function = serializers.CharField(help_text="Shared by printings that play the same.")
    facts = serializers.ListField(child=serializers.ListField(child=serializers.CharField()))


def _game_and_query(request: Request) -> tuple[str, str]:
    asked = QuerySerializer(data=request.query_params)
    asked.is_valid(raise_exception=True)
    return asked.validated_data["game"], asked.validated_data["q"]


@extend_schema(parameters=[QuerySerializer], responses=LookupResultSerializer(many=True))
@api_view(["GET"])
@permission_classes([AllowAny])
def lookup(request: Request) -> Response:
    """Searches the rules digest, an unofficial, model-written summary. Best first, and at most ten."""
    game, query = _game_and_query(request)
    found = find(game, query, current_cards(game))
    results = as_results(found, official_text(game).results(found))
    return Response(LookupResultSerializer(results, many=True).data)


@extend_schema(parameters=[QuerySerializer], responses=CardSerializer(many=True))
@api_view(["GET"])
@permission_classes([AllowAny])
def cards(request: Request) -> Response:
    """Finds up to 50 cards by name or number."""
    game, query = _game_and_query(request)
    return Response(CardSerializer(find_cards(current_cards(game), query)[:_MOST_CARDS], many=True).data)


@extend_schema(responses=LookupResultSerializer(many=True))
@api_view(["GET"])
@permission_classes([AllowAny])
def source(request: Request, source_id: str) -> Response:
    """What a source id opens: any official text that is loaded, then the digest's entries."""
    official = [as_result(section) for section in sections_of(source_id) if section.text]
    results = official + [
        Result(entry.title, entry.text, entry.sources) for entry in entries_citing(source_id)
    ]
    if not results:
        raise NotFound("No rule has that source id.")
    return Response(LookupResultSerializer(results, many=True).data)


@extend_schema(methods=["GET"], responses=EventRulingSerializer(many=True))
@extend_schema(methods=["POST"], request=EventRulingSerializer, responses={201: EventRulingSerializer})
@api_view(["GET", "POST"])
def rulings(request: Request, code: str) -> Response:
    """The head judge's rulings for this event."""
    event = staffed_event(request, code)
    if request.method == "GET":
        return Response(EventRulingSerializer(event.rulings.select_related("author"), many=True).data)
    ruling = add_ruling(signed_in_user(request), event, **valid(EventRulingSerializer, request))
    return Response(EventRulingSerializer(ruling).data, status.HTTP_201_CREATED)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def ruling(request: Request, code: str, ruling_id: int) -> Response:
    """Withdraws it. It stays on record."""
    withdraw_ruling(
        signed_in_user(request), get_object_or_404(staffed_event(request, code).rulings, id=ruling_id)
    )
    return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("lookup/", lookup),
    path("cards/", cards),
    path("rules/<str:source_id>/", source),
    path("events/<str:code>/rulings/", rulings),
    path("events/<str:code>/rulings/<int:ruling_id>/", ruling),
]
