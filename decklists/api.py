from typing import Any

from django.urls import path
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue.games import GAME_NAMES
from decklists.checker import Severity, Terms
from decklists.checker.games import DECK_RULES, default_format
from decklists.forms import validate_event_date
from decklists.models import ListCheck, ListStatus
from decklists.services import current_checker, validate_list_text


class FixSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(help_text="A line to put in place of the player's.")


class FindingSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    code = serializers.CharField()
    severity = serializers.ChoiceField([each.value for each in Severity])
    line = serializers.IntegerField(allow_null=True)
    message = serializers.CharField()
    source = serializers.CharField()  # type: ignore[assignment]  # the name is also a field's attribute
    fixes = FixSerializer(many=True)


class RowSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    name = serializers.CharField()
    set = serializers.CharField(allow_null=True)
    number = serializers.CharField(allow_null=True)


class ReportSerializer(serializers.Serializer[Any]):
    verdict = serializers.ChoiceField(ListStatus.values)
    total = serializers.IntegerField()
    cards = RowSerializer(many=True, source="rows")
    findings = FindingSerializer(many=True)


class StoredListSerializer(serializers.ModelSerializer[ListCheck]):
    version = serializers.IntegerField(source="version.number")
    text = serializers.CharField(source="version.text")
    cards = RowSerializer(many=True, source="report.rows")
    findings = FindingSerializer(many=True, source="report.findings")

    class Meta:
        model = ListCheck
        fields = [
            "id",
            "version",
            "text",
            "verdict",
            "moved_from",
            "generation",
            "total",
            "cards",
            "findings",
        ]


class CheckSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(list(GAME_NAMES))
    format = serializers.CharField(required=False, max_length=20)
    date = serializers.DateField(required=False, validators=[validate_event_date])
    text = serializers.CharField(trim_whitespace=False, validators=[validate_list_text])

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        formats = DECK_RULES[attrs["game"]].formats
        if attrs.setdefault("format", default_format(attrs["game"])) not in formats:
            raise serializers.ValidationError({"format": f"Use one of: {', '.join(formats)}."})
        return attrs


@extend_schema(request=CheckSerializer, responses=ReportSerializer)
@api_view(["POST"])
@permission_classes([AllowAny])
def check(request: Request) -> Response:
    """Checks a list. Stores nothing."""
    asked = CheckSerializer(data=request.data)
    asked.is_valid(raise_exception=True)
    fields = asked.validated_data
    terms = Terms(fields["game"], fields["format"], fields.get("date") or timezone.localdate())
    return Response(ReportSerializer(current_checker(terms).check(fields["text"])).data)


urlpatterns = [path("check/", check)]
