"""Rosters and TOM files."""

from typing import Any

from rest_framework import serializers

from events.api.serializers import FileSerializer
from events.models import Event, TomFile
from events.services.rosters import ENCODINGS
from events.services.tom_details import DETAILS
from events.spreadsheets.headings import Fact


class RosterFileSerializer(FileSerializer):
    columns = serializers.JSONField(
        binary=True,
        required=False,
        help_text=f"A JSON object: for the heading of each column to use, one of {', '.join(Fact)}.",
    )
    encoding = serializers.ChoiceField(list(ENCODINGS), required=False)

    def validate_columns(self, columns: Any) -> Any:
        if not isinstance(columns, dict) or any(fact not in list(Fact) for fact in columns.values()):
            raise serializers.ValidationError(str(self.fields["columns"].help_text))
        return columns


class TomFileSerializer(serializers.ModelSerializer[TomFile]):
    class Meta:
        model = TomFile
        fields = ["id", "received_at", "applied_at", "summary", "problem", "needs_confirming"]


class TomDetailsSerializer(serializers.ModelSerializer[Event]):
    class Meta:
        model = Event
        fields = DETAILS
