import contextlib
from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.play_serializers import (
    ImposedLossSerializer,
    MatchSerializer,
    NewExtensionSerializer,
    NoShowsSerializer,
    ResultSerializer,
    TimeExtensionSerializer,
)
from events.api.serializers import CountSerializer
from events.api.support import (
    POD,
    as_read,
    objected,
    staffed_event,
    staffed_round,
    valid,
)
from events.models import Match, TimeExtension
from events.services import clock, results
from events.services.no_shows import sweep_no_shows
from events.services.versions import pairing_of, unless_stale
from foundation.accounts.requests import signed_in_user


def staffed_match(request: Request, code: str, number: int, table: int) -> Match:
    return get_object_or_404(staffed_round(request, code, number).matches, table=table)


@contextlib.contextmanager
def _as_match_was_read(request: Request, match: Match, asked: dict[str, Any]) -> Iterator[None]:
    """An address names only a table. This takes the fields that name its match out of `asked`."""
    seen_id, seen_version = asked.pop("match", None), asked.pop("version", None)
    if seen_id is None and seen_version is None:
        with unless_stale(signed_in_user(request), match.round.event, None, pairing_of(match.round)):
            yield
        return
    with transaction.atomic():
        results.refuse_unless_seen(match, seen_id, seen_version)
        yield


@extend_schema(parameters=[POD], request=ResultSerializer, responses=MatchSerializer)
@api_view(["POST"])
def result(request: Request, code: str, number: int, table: int) -> Response:
    """Enters or corrects a result. Answers 409 if the table has changed since you read it."""
    match, asked = staffed_match(request, code, number, table), valid(ResultSerializer, request)
    try:
        results.refuse_another_match(match, asked.pop("match", None))
        match = results.enter_result(
            signed_in_user(request), match, seen_version=asked.pop("version"), **asked
        )
    except results.OverrideNeededError as objection:
        return objected(objection)
    return Response(MatchSerializer(match).data)


@extend_schema(parameters=[POD], request=ImposedLossSerializer, responses=MatchSerializer)
@api_view(["POST"])
def loss(request: Request, code: str, number: int, table: int) -> Response:
    """A judge imposes a match loss, or takes one back. In a mirror it goes on the list for TOM."""
    match, asked = staffed_match(request, code, number, table), valid(ImposedLossSerializer, request)
    player = get_object_or_404(match.round.event.players, id=asked.pop("player"))
    change = results.withdraw_loss if asked.pop("withdraw") else results.impose_loss
    with _as_match_was_read(request, match, asked):
        match = change(signed_in_user(request), match, player, **asked)
    return Response(MatchSerializer(match).data)


@extend_schema(parameters=[POD], request=NoShowsSerializer, responses=CountSerializer)
@api_view(["POST"])
def no_shows(request: Request, code: str, number: int) -> Response:
    """Gives each of these players a loss for tardiness, and drops them."""
    round_, asked = staffed_round(request, code, number), valid(NoShowsSerializer, request)
    with as_read(request, round_.event, pairing_of(round_)):
        count = sweep_no_shows(signed_in_user(request), round_, asked["players"], asked["drop"])
    return Response({"count": count})


@extend_schema(methods=["GET"], parameters=[POD], responses=TimeExtensionSerializer(many=True))
@extend_schema(
    methods=["POST"],
    parameters=[POD],
    request=NewExtensionSerializer,
    responses={201: TimeExtensionSerializer},
)
@api_view(["GET", "POST"])
def extensions(request: Request, code: str, number: int, table: int) -> Response:
    """A table's time extensions, which add up."""
    match = staffed_match(request, code, number, table)
    if request.method == "POST":
        asked = valid(NewExtensionSerializer, request)
        with _as_match_was_read(request, match, asked):
            given = clock.extend_time(signed_in_user(request), match, **asked)
        return Response(TimeExtensionSerializer(given).data, status.HTTP_201_CREATED)
    return Response(TimeExtensionSerializer(match.extensions.all(), many=True).data)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def withdraw_extension(request: Request, code: str, extension_id: int) -> Response:
    """Withdraws a time extension. It stays on record."""
    found = get_object_or_404(
        TimeExtension, id=extension_id, match__round__event=staffed_event(request, code)
    )
    clock.withdraw_extension(signed_in_user(request), found)
    return Response(status=status.HTTP_204_NO_CONTENT)
