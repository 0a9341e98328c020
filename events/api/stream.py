"""A player's seat, as server-sent events."""

from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, permission_classes, renderer_classes
from rest_framework.permissions import AllowAny
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from events.live.audience import all_at_once
from events.live.stream import CONTENT_TYPE, Audience, Stream, respond_with
from events.models import Player
from foundation.languages.choosing import language_of

_LONGEST_STAMP = 16


class _RefusalRenderer(JSONRenderer):
    """For a browser, which accepts nothing but a stream."""

    media_type = CONTENT_TYPE


_EVENT = {"type": "object", "properties": {"data": {"type": "string"}}}


@extend_schema(responses={(200, CONTENT_TYPE): _EVENT})
@api_view(["GET"])
@permission_classes([AllowAny])
@renderer_classes([JSONRenderer, _RefusalRenderer])
def seat_stream(request: Request, secret: str) -> HttpResponseBase:
    """Server-sent events. Each `data:` line is a JSON object, and an empty one is a heartbeat.

    One with `round`, `table`, `match` and `opponent` comes at once, and again whenever the seat changes.
    They are null until a round is published, and `table` is null for a player with no table in the round.
    """
    player = get_object_or_404(Player.objects.only("event"), secret=secret)
    shown = request.query_params.get("panel")  # the player's own page asks for its panel too
    stream = Stream(player.event_id, Audience.PLAYER, player.id, secret, shown and shown[:_LONGEST_STAMP])
    if stream.is_page:
        stream.language = language_of(request._request)
    return respond_with(request._request, stream, all_at_once)
