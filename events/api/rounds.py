from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.serializers import MatchSerializer, PairingSerializer, ResultSerializer, RoundSerializer
from events.api.support import staffed_event, valid
from events.models import Round
from events.services import results, rounds
from foundation.accounts.requests import signed_in_user
from foundation.jobs.api import JobSerializer, accepted


def staffed_round(request: Request, code: str, number: int) -> Round:
    return get_object_or_404(staffed_event(request, code).rounds, number=number)


@extend_schema(operation_id="events_rounds_list", responses=RoundSerializer(many=True))
@api_view(["GET"])
def round_list(request: Request, code: str) -> Response:
    """Every round, with its matches."""
    return Response(
        RoundSerializer(staffed_event(request, code).rounds.prefetch_related("matches"), many=True).data
    )


@extend_schema(methods=["GET"], responses=RoundSerializer)
@extend_schema(methods=["DELETE"], responses={204: None})
@api_view(["GET", "DELETE"])
def one_round(request: Request, code: str, number: int) -> Response:
    """One round. Only a draft can be deleted."""
    round_ = staffed_round(request, code, number)
    if request.method == "DELETE":
        rounds.discard_draft(signed_in_user(request), round_)
        return Response(status=status.HTTP_204_NO_CONTENT)
    return Response(RoundSerializer(round_).data)


@extend_schema(request=PairingSerializer, responses={202: JobSerializer})
@api_view(["POST"])
def pair(request: Request, code: str, number: int) -> Response:
    """Starts pairing this round as a draft. Asking twice makes one round."""
    event = staffed_event(request, code)
    return accepted(
        rounds.start_pairing(signed_in_user(request), event, number, **valid(PairingSerializer, request))
    )


@extend_schema(request=None, responses=RoundSerializer)
@api_view(["POST"])
def publish(request: Request, code: str, number: int) -> Response:
    """Shows a draft to the players."""
    rounds.publish(signed_in_user(request), staffed_round(request, code, number))
    return Response(RoundSerializer(staffed_round(request, code, number)).data)


@extend_schema(request=None, responses=RoundSerializer)
@api_view(["POST"])
def start(request: Request, code: str, number: int) -> Response:
    """Marks the start of play."""
    rounds.start(signed_in_user(request), staffed_round(request, code, number))
    return Response(RoundSerializer(staffed_round(request, code, number)).data)


@extend_schema(request=ResultSerializer, responses={200: MatchSerializer, 409: None})
@api_view(["POST"])
def result(request: Request, code: str, number: int, table: int) -> Response:
    """Enters or corrects a result. Answers 409 if someone else has changed it since you read it."""
    match = get_object_or_404(staffed_round(request, code, number).matches, table=table)
    asked = valid(ResultSerializer, request)
    try:
        match = results.enter_result(
            signed_in_user(request), match, asked["outcome"], asked["version"], asked["reason"]
        )
    except results.ResultConflictError as conflict:
        return Response({"detail": conflict.messages[0]}, status.HTTP_409_CONFLICT)
    return Response(MatchSerializer(match).data)
