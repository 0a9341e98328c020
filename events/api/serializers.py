from typing import Any

from rest_framework import serializers

from decklists.models import ListStatus
from decklists.services import validate_list_text
from events.models import Event, Match, Player, Round
from events.models.event import MAX_BANS
from events.models.round import PLAYED_OUTCOMES
from foundation.printing.paper import Paper


def _strings() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(max_length=100), max_length=MAX_BANS, required=False
    )


class EventSerializer(serializers.ModelSerializer[Event]):
    waived_rules = _strings()
    banned_cards = _strings()
    allowed_sets = _strings()

    class Meta:
        model = Event
        exclude = ["id", "is_sample", "created_at"]
        extra_kwargs = {"format": {"required": False}, "level": {"required": False}}


class PlayerSerializer(serializers.ModelSerializer[Player]):
    list_status = serializers.ChoiceField(ListStatus.values, read_only=True)
    secret_url = serializers.CharField(read_only=True)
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
            "dropped_at",
            "list_status",
            "secret_url",
            "decklist",
        ]


class ListSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(
        allow_null=True, trim_whitespace=False, help_text="Null records a list handed in on paper."
    )
    reason = serializers.CharField(max_length=500, default="", help_text="Needed after the deadline.")


class AcceptanceSerializer(serializers.Serializer[Any]):
    finding = serializers.CharField(max_length=400, help_text="The finding's key.")
    reason = serializers.CharField(max_length=500)


class MatchSerializer(serializers.ModelSerializer[Match]):
    class Meta:
        model = Match
        fields = ["table", "first", "second", "note", "outcome", "version"]


class RoundSerializer(serializers.ModelSerializer[Round]):
    seed = serializers.CharField(help_text="A string, being too long for some JSON readers.")
    matches = MatchSerializer(many=True)

    class Meta:
        model = Round
        fields = ["number", "state", "seed", "published_at", "started_at", "matches"]


class PairingSerializer(serializers.Serializer[Any]):
    allow_rematches = serializers.BooleanField(default=False)


class ResultSerializer(serializers.Serializer[Any]):
    outcome = serializers.ChoiceField([each.value for each in PLAYED_OUTCOMES], allow_blank=True)
    version = serializers.IntegerField(min_value=0, help_text="The match's version as you last read it.")
    reason = serializers.CharField(max_length=500, default="")


class PlaceSerializer(serializers.Serializer[Any]):
    place = serializers.IntegerField(source="standing.place")
    player = serializers.IntegerField(source="player.id")
    name = serializers.CharField(source="player.public_name")
    points = serializers.IntegerField(source="standing.points")
    wins = serializers.IntegerField(source="standing.wins")
    losses = serializers.IntegerField(source="standing.losses")
    ties = serializers.IntegerField(source="standing.ties")
    owp = serializers.FloatField(source="standing.owp")
    oowp = serializers.FloatField(source="standing.oowp")
    dropped = serializers.BooleanField(source="standing.dropped")


class SheetsSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(min_value=1, max_value=2**62, required=False)
    table = serializers.IntegerField(min_value=1, max_value=10**6, required=False)
    paper = serializers.ChoiceField(Paper.values, default=Paper.A4.value)
