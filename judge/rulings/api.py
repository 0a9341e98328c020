from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue.games import GAME_NAMES
from cards.live import current_cards
from cards.search import find_cards
from judge.rulings.lookup import as_results, find

_MOST_CARDS = 50


class QuerySerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(list(GAME_NAMES))
    q = serializers.CharField()


class LookupResultSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    text = serializers.CharField()
    sources = serializers.ListField(child=serializers.CharField())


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
    return Response(
        LookupResultSerializer(as_results(find(game, query, current_cards(game))), many=True).data
    )


@extend_schema(parameters=[QuerySerializer], responses=CardSerializer(many=True))
@api_view(["GET"])
@permission_classes([AllowAny])
def cards(request: Request) -> Response:
    """Finds up to 50 cards by name or number."""
    game, query = _game_and_query(request)
    return Response(CardSerializer(find_cards(current_cards(game), query)[:_MOST_CARDS], many=True).data)


urlpatterns = [path("lookup/", lookup), path("cards/", cards)]
