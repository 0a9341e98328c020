from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.support import staffed_event, valid
from events.permissions import May
from foundation.accounts.requests import signed_in_user
from judge.deckchecks import services
from judge.deckchecks.forms import MAX_COUNT, MAX_TEXT
from judge.deckchecks.models import CheckOutcome, DeckCheck
from judge.floor.serializers import DecisionSerializer, PenaltySerializer
from judge.floor.services.penalties import Decision


class DeckCheckSerializer(serializers.ModelSerializer[DeckCheck]):
    table = serializers.IntegerField(source="match.table", allow_null=True)
    outcome = serializers.ChoiceField(CheckOutcome.choices)

    class Meta:
        model = DeckCheck
        fields = [
            "id",
            "player",
            "table",
            "picked_at_random",
            "finished_at",
            "outcome",
            "problems",
            "infraction",
            "note",
            "penalty",
        ]


class CountSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField()
    list_check_id = serializers.IntegerField(
        allow_null=True, help_text="The `id` of the list as you read it."
    )
    counted = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=MAX_COUNT), help_text="For each of its `cards`."
    )
    unlisted = serializers.CharField(max_length=MAX_TEXT, default="")
    failed_checks = serializers.ListField(
        child=serializers.IntegerField(), max_length=20, default=list, help_text="As on the sheet, from 0."
    )
    note = serializers.CharField(max_length=MAX_TEXT, default="")


@extend_schema(methods=["GET"], responses=DeckCheckSerializer(many=True))
@extend_schema(methods=["POST"], request=CountSerializer, responses={201: DeckCheckSerializer})
@api_view(["GET", "POST"])
def deck_checks(request: Request, code: str) -> Response:
    """An event's deck checks. POST records a count."""
    event = staffed_event(request, code, May.JUDGE)
    if request.method == "GET":
        return Response(DeckCheckSerializer(services.checks_in(event).order_by("id"), many=True).data)
    actor, count = signed_in_user(request), valid(CountSerializer, request)
    player = get_object_or_404(event.players, id=count.pop("player"))
    with transaction.atomic():
        finished = services.finish(actor, services.begin(actor, player), services.Count(**count))
    return Response(DeckCheckSerializer(finished).data, status.HTTP_201_CREATED)


@extend_schema(request=None, responses={201: DeckCheckSerializer(many=True)})
@api_view(["POST"])
def pick(request: Request, code: str) -> Response:
    """Picks tables at random, toward a tenth of the decks."""
    picked = services.pick_tables(signed_in_user(request), staffed_event(request, code, May.JUDGE))
    return Response(DeckCheckSerializer(picked, many=True).data, status.HTTP_201_CREATED)


@extend_schema(request=DecisionSerializer, responses={201: PenaltySerializer})
@api_view(["POST"])
def penalty(request: Request, code: str, check_id: int) -> Response:
    """Gives the penalty for a check. A second is refused unless the first has been withdrawn."""
    event = staffed_event(request, code, May.JUDGE)
    check, decision = (
        get_object_or_404(services.checks_in(event), id=check_id),
        valid(DecisionSerializer, request),
    )
    player = get_object_or_404(event.players, id=decision.pop("player"))
    given = services.punish(check, signed_in_user(request), player, Decision(**decision))
    return Response(PenaltySerializer(given).data, status.HTTP_201_CREATED)


urlpatterns = [
    path("events/<str:code>/deck-checks/", deck_checks),
    path("events/<str:code>/deck-checks/pick/", pick),
    path("events/<str:code>/deck-checks/<int:check_id>/penalty/", penalty),
]
