from typing import Any

from rest_framework import serializers

from foundation.printing.paper import Paper
from judge.engine.games import MAX_LISTS
from judge.replay.models import MAX_DECISION, DisputeVersion, Ruling, StoredDispute
from judge.replay.pokemon.logs import MAX_LIST

_Plain = serializers.Serializer[Any]
_LARGEST = 2**31 - 2


class DisputeSummarySerializer(serializers.ModelSerializer[StoredDispute]):
    event = serializers.CharField(source="match.round.event.code", default=None)
    round = serializers.IntegerField(source="match.round.number", default=None)
    table = serializers.IntegerField(source="match.table", default=None)

    class Meta:
        model = StoredDispute
        fields = ["id", "game", "title", "event", "round", "table", "version", "changed_at"]


class DisputeSerializer(DisputeSummarySerializer):
    games = serializers.SerializerMethodField(help_text="The dispute of each game in its log.")

    class Meta(DisputeSummarySerializer.Meta):
        fields = [*DisputeSummarySerializer.Meta.fields, "text", "games"]

    def get_games(self, stored: StoredDispute) -> list[int]:
        return [each.id for each in stored.pasted_together]


class DisputeVersionSerializer(serializers.ModelSerializer[DisputeVersion]):
    entered_by = serializers.CharField()

    class Meta:
        model = DisputeVersion
        fields = ["number", "summary", "entered_by", "created_at"]


class RulingSerializer(serializers.ModelSerializer[Ruling]):
    version = serializers.IntegerField(source="version.number")
    issued_by = serializers.CharField()

    class Meta:
        model = Ruling
        fields = ["id", "version", "decision", "issued_by", "issued_at", "frozen"]


class LineSerializer(_Plain):
    line = serializers.IntegerField(min_value=0, default=0, help_text="Which line of play, from 0.")


class DisputeTextSerializer(_Plain):
    text = serializers.CharField(trim_whitespace=False, help_text="A dispute file.")


class FileOrLogSerializer(_Plain):
    text = serializers.CharField(
        trim_whitespace=False, help_text="A dispute file, or a Pokémon TCG Live log."
    )
    lists = serializers.ListField(
        child=serializers.CharField(max_length=MAX_LIST),
        max_length=MAX_LISTS,
        default=list,
        help_text="For a log, the players' decklists in any order. At a table, the default is its own lists.",
    )


class ReplaySerializer(FileOrLogSerializer, LineSerializer):
    pass


class TableSerializer(_Plain):
    event = serializers.CharField(max_length=12)
    pod = serializers.IntegerField(min_value=1, max_value=999, default=1)
    round = serializers.IntegerField(min_value=1, max_value=999)
    table = serializers.IntegerField(min_value=1, max_value=_LARGEST)


class OpeningSerializer(FileOrLogSerializer):
    at = TableSerializer(required=False)


class SeenSerializer(_Plain):
    version = serializers.IntegerField(min_value=1, max_value=_LARGEST, help_text="As you last read it.")


class RewriteSerializer(SeenSerializer, DisputeTextSerializer):
    pass


class NewActionSerializer(SeenSerializer, LineSerializer):
    text = serializers.CharField(help_text="Such as “A attacks B with a1”.")
    before = serializers.IntegerField(min_value=0, required=False, help_text="The position to insert it at.")


class BranchSerializer(SeenSerializer, LineSerializer):
    action = serializers.IntegerField(min_value=0, help_text="Its position in the line of play, from 0.")


class AnswerSerializer(BranchSerializer):
    key = serializers.CharField(max_length=300)
    value = serializers.CharField(max_length=300)


class NewRulingSerializer(SeenSerializer):
    decision = serializers.CharField(max_length=MAX_DECISION)
    line = serializers.IntegerField(min_value=0, required=False, help_text="The line of play that it adopts.")


class PrintRulingSerializer(_Plain):
    paper = serializers.ChoiceField(Paper.choices, default=Paper.A4)


class TraceSerializer(_Plain):
    """The same fields as `floorjudge replay --json`."""

    outcome = serializers.ChoiceField(["done", "illegal", "question", "manual"])
    steps = serializers.ListField(child=serializers.DictField())
    faults = serializers.ListField(child=serializers.DictField())
    unchecked = serializers.ListField(child=serializers.DictField())
    assumptions = serializers.ListField(child=serializers.CharField())
    stop = serializers.DictField(allow_null=True)


class ReplayedSerializer(TraceSerializer):
    games = TraceSerializer(
        many=True,
        required=False,
        help_text="Where a log holds several. The other fields then cover them all.",
    )


class StoredTraceSerializer(TraceSerializer):
    version = serializers.IntegerField()
    line = serializers.IntegerField()
    fixes = serializers.ListField(child=serializers.CharField())


class LogFindingSerializer(_Plain):
    message = serializers.CharField()
    log_line = serializers.IntegerField(allow_null=True)
    step = serializers.IntegerField()


class LogSerializer(_Plain):
    log = serializers.CharField(help_text="As it was pasted.")
    faults = LogFindingSerializer(many=True)
    unchecked = LogFindingSerializer(many=True)
    stop_line = serializers.IntegerField(allow_null=True)
