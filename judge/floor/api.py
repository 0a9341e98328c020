"""The floor over the API. Everything here needs a judge's role in the event."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.support import as_read, staffed_event, valid
from events.models import Event
from events.permissions import May
from events.services.versions import subject_of
from foundation.accounts.models import User
from foundation.accounts.requests import signed_in_user
from judge.floor import serializers as shapes
from judge.floor.grid import open_tables
from judge.floor.models import PenaltyStep
from judge.floor.policy.penalties import policy
from judge.floor.services import penalties, reports, staffing, tables
from judge.floor.views.penalties import csv_response
from judge.floor.views.support import played_match


def _judged(request: Request, code: str) -> Event:
    return staffed_event(request, code, May.JUDGE)


@extend_schema(parameters=[shapes.AdviceQuerySerializer], responses=shapes.AdviceSerializer(many=True))
@api_view(["GET"])
def infractions(request: Request, code: str) -> Response:
    """The game's penalty table at this event's level. Name a player to take their history into account."""
    event, asked = _judged(request, code), shapes.AdviceQuerySerializer(data=request.query_params)
    asked.is_valid(raise_exception=True)
    player_id = asked.validated_data.get("player")
    history = penalties.history_of(get_object_or_404(event.players, id=player_id) if player_id else None)
    table = [
        {
            "infraction": infraction,
            "row": row,
            "advice": penalties.advice_for(event, infraction, row, history),
        }
        for infraction, row in policy(event.game).rows.values()
    ]
    return Response(shapes.AdviceSerializer(table, many=True).data)


@extend_schema(methods=["GET"], responses=shapes.PenaltySerializer(many=True))
@extend_schema(methods=["POST"], request=shapes.DecisionSerializer, responses={201: shapes.PenaltySerializer})
@api_view(["GET", "POST"])
def penalty_list(request: Request, code: str) -> Response:
    """Sending the same key twice records one penalty."""
    event = _judged(request, code)
    if request.method == "GET":
        given = penalties.penalties_in(event).prefetch_related("steps__by")
        return Response(shapes.PenaltySerializer(given, many=True).data)
    decision = valid(shapes.DecisionSerializer, request)
    player = get_object_or_404(event.players, id=decision.pop("player"))
    with as_read(request, event, is_optional=True):
        penalty = penalties.give_penalty(signed_in_user(request), player, penalties.Decision(**decision))
    return Response(shapes.PenaltySerializer(penalty).data, status.HTTP_201_CREATED)


@extend_schema(request=shapes.PenaltyActionSerializer, responses=shapes.PenaltySerializer)
@api_view(["POST"])
def penalty_steps(request: Request, code: str, penalty_id: int) -> Response:
    """Confirms, notes, appeals, upholds or withdraws a penalty."""
    penalty = get_object_or_404(_judged(request, code).penalties, id=penalty_id)
    asked = valid(shapes.PenaltyActionSerializer, request)
    action = PenaltyStep.Action(asked["action"])
    with as_read(request, penalty.event, subject_of(penalty), is_optional=True):
        penalty = penalties.act_on_penalty(
            signed_in_user(request), penalty, action, asked["note"], asked["is_for_next_match"]
        )
    return Response(shapes.PenaltySerializer(penalty).data)


@extend_schema(
    parameters=[OpenApiParameter("with-gaps", bool), OpenApiParameter("log", bool)],
    responses={(200, "text/csv"): str},
)
@api_view(["GET"])
def penalty_summary(request: Request, code: str) -> HttpResponse:
    """For the head judge: the publisher's summary, or with `log` or where there is none, every penalty."""
    event, actor = _judged(request, code), signed_in_user(request)
    allow_gaps, as_log = (request.query_params.get(name) == "true" for name in ("with-gaps", "log"))
    text = (
        reports.log_csv(actor, event) if as_log else reports.summary_csv(actor, event, allow_gaps=allow_gaps)
    )
    return csv_response(event, text)


@extend_schema(responses=shapes.OpenTableSerializer(many=True))
@api_view(["GET"])
def grid(request: Request, code: str) -> Response:
    """The tables still playing."""
    return Response(shapes.OpenTableSerializer(open_tables(_judged(request, code)), many=True).data)


@extend_schema(request=shapes.FloorExtensionSerializer, responses={204: None})
@api_view(["POST"])
def extensions(request: Request, code: str, match_id: int) -> Response:
    """Sending the same key twice adds the time once."""
    match = played_match(_judged(request, code), match_id)
    tables.give_extension(signed_in_user(request), match, **valid(shapes.FloorExtensionSerializer, request))
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(request=None, responses={204: None})
@api_view(["PUT", "DELETE"])
def watch(request: Request, code: str, match_id: int) -> Response:
    """Starts or stops watching a table."""
    match = played_match(_judged(request, code), match_id)
    tables.set_watching(signed_in_user(request), match, request.method == "PUT")
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(methods=["GET"], responses=shapes.CallSerializer(many=True))
@extend_schema(methods=["POST"], request=shapes.NewCallSerializer, responses={201: shapes.CallSerializer})
@api_view(["GET", "POST"])
def call_list(request: Request, code: str) -> Response:
    event = _judged(request, code)
    if request.method == "GET":
        calls = event.calls.select_related("match__round", "raised_by", "taken_by")
        return Response(shapes.CallSerializer(calls, many=True).data)
    asked = valid(shapes.NewCallSerializer, request)
    call = tables.log_call(signed_in_user(request), played_match(event, asked.pop("match")), **asked)
    return Response(shapes.CallSerializer(call).data, status.HTTP_201_CREATED)


@extend_schema(request=None, responses=shapes.CallSerializer)
@api_view(["POST"])
def take_call(request: Request, code: str, call_id: int) -> Response:
    call = get_object_or_404(_judged(request, code).calls, id=call_id)
    return Response(shapes.CallSerializer(tables.take_call(signed_in_user(request), call)).data)


@extend_schema(request=shapes.ClosingSerializer, responses=shapes.CallSerializer)
@api_view(["POST"])
def close_call(request: Request, code: str, call_id: int) -> Response:
    call = get_object_or_404(_judged(request, code).calls, id=call_id)
    closed = tables.close_call(signed_in_user(request), call, **valid(shapes.ClosingSerializer, request))
    return Response(shapes.CallSerializer(closed).data)


@extend_schema(methods=["GET"], responses=shapes.JudgePostSerializer(many=True))
@extend_schema(methods=["POST"], request=shapes.JudgePostSerializer, responses=shapes.JudgePostSerializer)
@api_view(["GET", "POST"])
def zones(request: Request, code: str) -> Response:
    """Each judge's tables and player ID."""
    event, actor = _judged(request, code), signed_in_user(request)
    if request.method == "GET":
        return Response(shapes.JudgePostSerializer(staffing.posts(event, actor), many=True).data)
    changes = valid(shapes.JudgePostSerializer, request)
    judge = get_object_or_404(User, username=changes.pop("judge"), staff_roles__event=event)
    with as_read(request, event):
        post = staffing.set_post(actor, event, judge, **changes)
    return Response(shapes.JudgePostSerializer(post).data)
