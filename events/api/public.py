"""What needs no account: the public pages' figures, and what a player does with their secret."""

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.play_serializers import (
    ArithmeticSerializer,
    BracketSerializer,
    MatchSerializer,
    OwnReportSerializer,
    PlaceSerializer,
    PublicPairingSerializer,
)
from events.api.support import Conflict, valid
from events.live.caching import arithmetic_of, held_until_there_is_news, until_there_is_news
from events.models import Event, Match, Player
from events.queries.pairings import by_name, published_rounds
from events.queries.swiss_input import public_brackets_of, standings_of
from events.queries.tables import current_match_of
from events.services import players
from events.services.reports import report_result


@extend_schema(
    parameters=[OpenApiParameter("round", int, description="An earlier round's number.")],
    responses=PublicPairingSerializer(many=True),
)
@api_view(["GET"])
@permission_classes([AllowAny])
def pairings(request: Request, code: str) -> Response:
    """Every pod's current round, by name, with names as public pages show them."""
    event, number = get_object_or_404(Event, code=code), 0
    if "round" in request.query_params:
        published = {str(each.number) for each in published_rounds(event)}
        if request.query_params["round"] not in published:
            raise ValidationError({"round": "No round of that number has been published."})
        number = int(request.query_params["round"])
    return Response(PublicPairingSerializer(held_until_there_is_news(event, by_name, number), many=True).data)


@extend_schema(operation_id="events_standings_list", responses=PlaceSerializer(many=True))
@api_view(["GET"])
@permission_classes([AllowAny])
def standings(request: Request, code: str) -> Response:
    """After the last finished round, by division, with names as public pages show them."""
    places = until_there_is_news(get_object_or_404(Event, code=code), standings_of)
    return Response(PlaceSerializer(places, many=True).data)


@extend_schema(responses=ArithmeticSerializer)
@api_view(["GET"])
@permission_classes([AllowAny])
def arithmetic(request: Request, code: str, player_id: int) -> Response:
    """The working behind one player's place in the Swiss."""
    working = arithmetic_of(get_object_or_404(Player, event__code=code, id=player_id), request.user)
    if working is None:
        raise Http404("The player has no place.")
    return Response(ArithmeticSerializer(working).data)


@extend_schema(responses=BracketSerializer(many=True))
@api_view(["GET"])
@permission_classes([AllowAny])
def brackets(request: Request, code: str) -> Response:
    """Each division's top cut, once it is published."""
    drawn = [
        each for pod in get_object_or_404(Event, code=code).pods.all() for each in public_brackets_of(pod)
    ]
    return Response(BracketSerializer(drawn, many=True).data)


@extend_schema(request=OwnReportSerializer, responses=MatchSerializer)
@api_view(["POST"])
@permission_classes([AllowAny])
def report(request: Request, secret: str) -> Response:
    """A player reports their result. It stands once their opponent reports the same."""
    player, asked = get_object_or_404(Player, secret=secret), valid(OwnReportSerializer, request)
    match = current_match_of(player)
    if match is None or match.round.number != asked["round"]:
        raise ValidationError({"round": "That is not the round that you are playing."})
    _refuse_another_match(player, match, asked.get("match"))
    return Response(MatchSerializer(report_result(player, match, asked["outcome"], asked["games"])).data)


def _refuse_another_match(player: Player, match: Match, seen_id: int | None) -> None:
    """The round's number is enough, unless the player has been given two matches under it."""
    own = Match.with_undone.filter(Q(first=player) | Q(second=player), round__published_at__isnull=False)
    if seen_id != match.id and (seen_id or own.filter(round__number=match.round.number).count() > 1):
        opponent = match.second if match.first_id == player.id else match.first
        raise Conflict(
            "This round has been paired again, so nothing was saved. Send the id of your “match”.",
            field="match",
            match=match.id,
            opponent=opponent and opponent.public_name,
        )


@extend_schema(request=None, responses={204: None})
@api_view(["POST"])
@permission_classes([AllowAny])
def drop_myself(request: Request, secret: str) -> Response:
    """A player leaves the event."""
    players.set_dropped(None, get_object_or_404(Player, secret=secret), True)
    return Response(status=status.HTTP_204_NO_CONTENT)
