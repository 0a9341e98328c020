"""Saved calls over the API."""

from typing import Any
from uuid import uuid4

from django.http import QueryDict
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from events.api.support import VersionField, VersionSerializer, as_read, objected, staffed_event, valid
from events.models import Match
from events.permissions import May
from events.services.clock import MAX_EXTENSION
from events.services.results import OverrideNeededError
from events.services.versions import MAX_VERSION, subject_of
from foundation.accounts.requests import signed_in_user
from judge.floor.asking import answer_to_keep
from judge.floor.models import AppealStep, CallRecord
from judge.floor.serializers import PenaltySerializer, SanctionSerializer, id_field, note_field
from judge.floor.services import appeals, records
from judge.floor.services.penalties import Decision
from judge.floor.views.support import played_match


def _count(most: int, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=most, required=False, **options)


class FindingsSerializer(VersionSerializer):
    match = id_field()
    call = id_field(required=False, help_text="The open call that this answers, and closes.")
    seconds = _count(records.LONGEST_CALL)
    question = note_field(help_text="Ask's answer to it, with both lists in mind, is kept too.")
    dispute = id_field(required=False, help_text="One at this table, to keep as it stands now.")
    line = _count(MAX_VERSION, help_text="The dispute's line of play that is adopted.")
    error = note_field(200)
    fix = note_field()
    penalties = serializers.ListField(child=SanctionSerializer(), max_length=2, default=list)
    minutes = serializers.IntegerField(min_value=1, max_value=MAX_EXTENSION, required=False)
    first_games, second_games = _count(9), _count(9)
    outcome = note_field(12)
    match_version = _count(MAX_VERSION, help_text="The match's own version, for `outcome`.")
    override = serializers.BooleanField(default=False)
    key = serializers.UUIDField(default=uuid4)


class AppealSerializer(VersionSerializer):
    state = serializers.ChoiceField(CallRecord.State.choices)
    note = note_field()


class AppealStepSerializer(serializers.ModelSerializer[AppealStep]):
    by = serializers.CharField()

    class Meta:
        model = AppealStep
        fields = ["state", "by", "note", "at"]


class CallRecordSerializer(serializers.ModelSerializer[CallRecord]):
    match = serializers.IntegerField(source="call.match_id")
    judge = serializers.CharField()
    minutes = serializers.IntegerField(source="extension.minutes", allow_null=True)
    outcome = serializers.CharField(source="result.outcome", allow_null=True)
    penalties = PenaltySerializer(many=True)
    steps = AppealStepSerializer(many=True)
    version = VersionField("call.event")

    class Meta:
        model = CallRecord
        exclude = ["result"]


@extend_schema(methods=["GET"], responses=CallRecordSerializer(many=True))
@extend_schema(methods=["POST"], request=FindingsSerializer, responses={201: CallRecordSerializer})
@api_view(["GET", "POST"])
def record_list(request: Request, code: str) -> Response:
    """Saves a whole call or none of it. Sending the same key twice saves it once."""
    event = staffed_event(request, code, May.JUDGE)
    if request.method == "GET":
        parts = ("steps__by", "penalties__steps__by", "penalties__judge", "penalties__event")
        saved = list(records.records_in(event).prefetch_related(*parts))
        for each in saved:
            each.call.event = event  # which knows its version
        return Response(CallRecordSerializer(saved, many=True).data)
    entered = valid(FindingsSerializer, request)
    match = played_match(event, entered.pop("match"))
    findings = _findings(match, entered)
    try:
        with as_read(request, event, *records.subjects_at(match, findings), is_optional=True):
            record = records.save_call(signed_in_user(request), match, findings)
    except OverrideNeededError as objection:
        return objected(objection)
    return Response(CallRecordSerializer(record).data, status.HTTP_201_CREATED)


@extend_schema(request=AppealSerializer, responses=CallRecordSerializer)
@api_view(["POST"])
def appeal_steps(request: Request, code: str, call_record_id: int) -> Response:
    """Appeals, upholds or overturns a call."""
    event = staffed_event(request, code, May.JUDGE)
    record, asked = (
        get_object_or_404(records.records_in(event), id=call_record_id),
        valid(AppealSerializer, request),
    )
    with as_read(request, event, subject_of(record), is_optional=True):
        record = appeals.move_appeal(
            signed_in_user(request), record, CallRecord.State(asked["state"]), asked["note"]
        )
    return Response(CallRecordSerializer(record).data)


def _findings(match: Match, entered: dict[str, Any]) -> records.Findings:
    players, asked = match.round.event.players, QueryDict(mutable=True)
    asked["q"] = entered["question"]
    sanctions = [
        records.Sanction(get_object_or_404(players, id=each.pop("player")), Decision(**each))
        for each in entered.pop("penalties")
    ]
    return records.Findings(answer=answer_to_keep(match, asked), sanctions=sanctions, **entered)
