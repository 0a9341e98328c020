from typing import Any
from uuid import uuid4

from rest_framework import serializers

from events.api.support import VersionField, VersionSerializer
from events.services.clock import MAX_EXTENSION
from judge.floor.forms import LARGEST_ID
from judge.floor.models import MAX_NOTE, Call, Penalty, PenaltyStep


def id_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=LARGEST_ID, **options)


def note_field(limit: int = MAX_NOTE, **options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=limit, allow_blank=True, default="", **options)


def _names(source: str | None = None) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), source=source)


class AdviceQuerySerializer(serializers.Serializer[Any]):
    player = id_field(required=False)


class AdviceNoteSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    source = serializers.CharField()  # type: ignore[assignment]


class AdviceSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(source="row.id")
    category = serializers.CharField(source="infraction.category")
    title = serializers.CharField(source="infraction.title")
    question = serializers.CharField(source="infraction.question")
    answer = serializers.CharField(source="row.answer")
    severity = serializers.CharField(source="row.severity")
    source = serializers.CharField(source="row.source")  # type: ignore[assignment]
    default = _names("advice.default")
    supported = _names("advice.supported")
    notes = AdviceNoteSerializer(source="advice.notes", many=True)


class SanctionSerializer(serializers.Serializer[Any]):
    player = id_field()
    infraction = serializers.CharField(max_length=60)
    rank = serializers.CharField(max_length=20)
    note = note_field()
    deviation = note_field()
    judges_present = note_field()
    is_for_next_match = serializers.BooleanField(allow_null=True, default=None)
    decides_match = serializers.BooleanField(default=False)
    drops_player = serializers.BooleanField(allow_null=True, default=None)


class DecisionSerializer(VersionSerializer, SanctionSerializer):
    match = id_field(required=False)
    key = serializers.UUIDField(default=uuid4)


class PenaltyActionSerializer(VersionSerializer):
    action = serializers.ChoiceField(PenaltyStep.Action.choices)
    note = note_field()
    is_for_next_match = serializers.BooleanField(
        allow_null=True, default=None, help_text="Needed to confirm one whose match has since been decided."
    )


class PenaltyStepSerializer(serializers.ModelSerializer[PenaltyStep]):
    by = serializers.CharField()

    class Meta:
        model = PenaltyStep
        fields = ["action", "by", "note", "at"]


class PenaltySerializer(serializers.ModelSerializer[Penalty]):
    judge = serializers.CharField()
    steps = PenaltyStepSerializer(many=True)
    version = VersionField("event")

    class Meta:
        model = Penalty
        exclude = ["event", "dropped_at"]


class FloorExtensionSerializer(serializers.Serializer[Any]):
    minutes = serializers.IntegerField(min_value=1, max_value=MAX_EXTENSION)
    reason = note_field(500)
    override = serializers.BooleanField(default=False)
    key = serializers.UUIDField(default=uuid4)


class OpenTableSerializer(serializers.Serializer[Any]):
    match = serializers.IntegerField(source="match.id")
    table = serializers.IntegerField(source="match.table")
    extra_minutes = serializers.IntegerField(source="match.extra_minutes")
    phase = serializers.CharField(source="clock.phase")
    seconds_left = serializers.IntegerField()
    zone_judges = _names()
    watcher = serializers.CharField(allow_null=True)
    has_call = serializers.BooleanField()


class NewCallSerializer(serializers.Serializer[Any]):
    match = id_field()
    kind = serializers.ChoiceField(Call.Kind.choices, default=Call.Kind.JUDGE.value)
    note = note_field()


class ClosingSerializer(serializers.Serializer[Any]):
    ruling = note_field()


class CallSerializer(serializers.ModelSerializer[Call]):
    round = serializers.IntegerField(source="match.round.number")
    table = serializers.IntegerField(source="match.table")
    raised_by = serializers.CharField(allow_null=True)
    taken_by = serializers.CharField(allow_null=True)

    class Meta:
        model = Call
        exclude = ["event"]


class JudgePostSerializer(serializers.Serializer[Any]):
    version = VersionField("event")
    judge = serializers.CharField(max_length=150, help_text="Their username.")
    tables = serializers.CharField(max_length=200, allow_blank=True, required=False)
    official_id = serializers.CharField(max_length=20, allow_blank=True, required=False)
