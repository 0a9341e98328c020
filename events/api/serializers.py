from typing import Any

from rest_framework import serializers

from decklists.models import ListStatus
from decklists.services import validate_list_text
from events.api.support import VersionField, VersionSerializer
from events.models import Event, Player, Season, Store
from events.models.event import MAX_BANS
from events.models.pod import AgeDivision
from foundation.printing.paper import Paper


def _strings() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(max_length=100), max_length=MAX_BANS, required=False
    )


class EventSerializer(serializers.ModelSerializer[Event]):
    waived_rules = _strings()
    banned_cards = _strings()
    allowed_sets = _strings()
    store = serializers.SlugRelatedField[Store](
        "code",
        queryset=Store.objects.all(),
        required=False,
        help_text="By default, the first that you organise.",
    )
    season = serializers.SlugRelatedField[Season]("code", read_only=True, allow_null=True)
    version = VersionField()

    class Meta:
        model = Event
        exclude = ["id", "is_sample", "created_at"]
        extra_kwargs = {"format": {"required": False}, "level": {"required": False}}


class PlayerSerializer(serializers.ModelSerializer[Player]):
    list_status = serializers.ChoiceField(ListStatus.values, read_only=True)
    division = serializers.ChoiceField([*AgeDivision.values, ""], read_only=True)
    public_name = serializers.CharField(read_only=True)
    is_namesake = serializers.BooleanField(
        write_only=True, required=False, help_text="Registers a second person of the same name."
    )
    secret_url = serializers.CharField(read_only=True)
    version = VersionField("event")
    decklist = serializers.CharField(
        write_only=True, required=False, trim_whitespace=False, validators=[validate_list_text]
    )

    class Meta:
        model = Player
        fields = [
            "id",
            "name",
            "official_id",
            "birth_year",
            "division",
            "public_name",
            "awarded_byes",
            "fixed_table",
            "tardy",
            "paid",
            "regular",
            "is_expected",
            "is_waiting",
            "checked_in_at",
            "dropped_at",
            "disqualified_at",
            "erased_at",
            "is_namesake",
            "list_status",
            "secret_url",
            "decklist",
            "version",
        ]


class ListSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(
        allow_null=True, trim_whitespace=False, help_text="Null records a list handed in on paper."
    )
    reason = serializers.CharField(max_length=500, default="", help_text="Needed after the deadline.")
    version = serializers.IntegerField(
        source="seen_version",
        min_value=0,
        required=False,
        help_text="The version of the list that this replaces, or 0 for none. A later one is then kept.",
    )


class AcceptanceSerializer(serializers.Serializer[Any]):
    finding = serializers.CharField(max_length=400, help_text="The finding's key.")
    reason = serializers.CharField(max_length=500)
    version = serializers.IntegerField(
        source="seen_version", min_value=0, required=False, help_text="The version of the list that you read."
    )


class ReasonSerializer(VersionSerializer):
    reason = serializers.CharField(max_length=500)


class NamesSerializer(serializers.Serializer[Any]):
    names = serializers.CharField(trim_whitespace=False, help_text="One on each line.")


class CountSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()


class FileSerializer(serializers.Serializer[Any]):
    file = serializers.FileField()


class SheetsSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(min_value=1, max_value=2**62, required=False)
    table = serializers.IntegerField(min_value=1, max_value=10**6, required=False)
    paper = serializers.ChoiceField(Paper.values, default=Paper.A4.value)
