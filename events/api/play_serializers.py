"""Pods, rounds, matches, clocks and standings."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from events.api.support import VersionField, VersionSerializer
from events.exports.printouts import Printout
from events.models import Match, Pod, Round, TimeExtension, TomEntry
from events.models.round import PLAYED_OUTCOMES
from events.queries.clock import Phase, round_clock, table_clock
from events.queries.next_step import Progress, Step
from events.services.all_pods import MOST_PODS
from events.services.no_shows import MAX_NO_SHOWS
from events.signals import penalties_waiting
from events.swiss.game_scores import Games
from foundation.printing.paper import Paper

Plain = serializers.Serializer[Any]

_PLAYED = [each.value for each in PLAYED_OUTCOMES]
_MATCH_VERSION = "The match's version as you last read it."


def _player_id() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=2**62)


class GamesField(serializers.ListField):
    """The first player's games and the second's."""

    def __init__(self, **options: Any) -> None:
        count = serializers.IntegerField(min_value=0, max_value=2)
        super().__init__(child=count, min_length=2, max_length=2, **options)

    def run_validation(self, *data: Any) -> Games | None:
        counts = super().run_validation(*data)
        return counts and Games(*counts)


def _games() -> GamesField:
    help_text = "In a best of three, such as [2, 1]. A Game Loss counts as a game for the opponent."
    return GamesField(default=None, allow_null=True, help_text=help_text)


class ClockSerializer(Plain):
    phase = serializers.ChoiceField([each.value for each in Phase])
    seconds_left = serializers.FloatField(help_text="Negative after time.")
    is_ticking = serializers.BooleanField()


class SetClockSerializer(VersionSerializer):
    paused = serializers.BooleanField()
    minutes = serializers.IntegerField(help_text="The round's length. 0 is no clock.")


class MatchSerializer(serializers.ModelSerializer[Match]):
    games = GamesField(source="score", allow_null=True, help_text="Null where only the outcome was given.")
    awarded_games = GamesField(help_text="What each has from the other's Game Losses.")

    class Meta:
        model = Match
        fields = [
            *("id", "table", "first", "second", "note", "outcome", "games", "awarded_games"),
            *("version", "is_disputed", "extra_minutes"),
        ]


class RoundSerializer(serializers.ModelSerializer[Round]):
    pod = serializers.IntegerField(source="pod.number")
    seed = serializers.CharField(help_text="A string, being too long for some JSON readers.")
    clock = serializers.SerializerMethodField()
    matches = MatchSerializer(many=True)
    version = VersionField("event")

    class Meta:
        model = Round
        fields = [
            *("pod", "number", "is_cut", "state", "seed", "allows_rematches", "best_of", "minutes"),
            *("published_at", "started_at", "clock", "matches", "version"),
        ]

    @extend_schema_field(ClockSerializer)
    def get_clock(self, round_: Round) -> object:
        return ClockSerializer(round_clock(round_)).data


class PodSettingsSerializer(serializers.ModelSerializer[Pod]):
    cut_sizes = serializers.DictField(child=serializers.IntegerField(), help_text="By division.")
    version = VersionField("event")

    class Meta:
        model = Pod
        fields = ["planned_rounds", "best_of", "round_minutes", "table_ranges", "cut_sizes", "version"]


class CutPlanSerializer(Plain):
    division = serializers.CharField()
    size = serializers.IntegerField()
    asymmetrical = serializers.BooleanField()


class PodSerializer(Plain):
    number = serializers.IntegerField(source="pod.number")
    attendance = serializers.DictField(source="pod.attendance", child=serializers.IntegerField())
    settings = PodSettingsSerializer(source="pod")
    swiss_rounds = serializers.IntegerField(source="plan.rounds")
    phase_one_rounds = serializers.IntegerField(source="plan.phase_one_rounds", help_text="0 for one phase.")
    points_to_advance = serializers.IntegerField(source="plan.points_to_advance")
    cuts = CutPlanSerializer(source="plan.cuts", many=True)
    step = serializers.ChoiceField([each.value for each in Step], help_text="What its staff do next.")
    next_number = serializers.IntegerField()
    dead_end = serializers.CharField(help_text="Why the next round would need a rematch, if it would.")
    penalties_waiting = serializers.SerializerMethodField(
        help_text="How many in the event wait for the head judge. One may change a result."
    )
    version = VersionField("pod.event")

    def get_penalties_waiting(self, progress: Progress) -> int:
        return penalties_waiting(progress.pod.event)


class PairingSerializer(Plain):
    allow_rematches = serializers.BooleanField(default=False)


class NamedRoundSerializer(Plain):
    pod = serializers.IntegerField(min_value=1, max_value=1000)
    number = serializers.IntegerField(min_value=1, max_value=1000)


class NamedRoundsSerializer(Plain):
    rounds = serializers.ListField(child=NamedRoundSerializer(), min_length=1, max_length=MOST_PODS)

    def validate_rounds(self, named: list[dict[str, int]]) -> dict[int, int]:
        numbers = {each["pod"]: each["number"] for each in named}
        if len(numbers) < len(named):
            raise serializers.ValidationError("Name each pod once.")
        return numbers


class StartSerializer(NamedRoundsSerializer, VersionSerializer):
    pass


class SwapSerializer(VersionSerializer):
    one = _player_id()
    other = _player_id()
    override = serializers.BooleanField(default=False, help_text="Allows a rematch or a second bye.")


class SeenMatchSerializer(Plain):
    """Either field tells this match from any other that the table has had."""

    match = serializers.IntegerField(required=False, help_text="The match's id.")
    version = serializers.IntegerField(min_value=0, required=False, help_text=_MATCH_VERSION)


class ResultSerializer(SeenMatchSerializer):
    outcome = serializers.ChoiceField(_PLAYED, allow_blank=True)
    games = _games()
    version = serializers.IntegerField(min_value=0, help_text=_MATCH_VERSION)
    reason = serializers.CharField(max_length=500, default="")
    override = serializers.BooleanField(default=False, help_text="Goes against the game's policy, on record.")


class OwnReportSerializer(Plain):
    round = serializers.IntegerField(help_text="So that a late request cannot land on the next round.")
    match = serializers.IntegerField(required=False, help_text="Needed if the round has been paired again.")
    outcome = serializers.ChoiceField(_PLAYED)
    games = _games()


class ImposedLossSerializer(SeenMatchSerializer):
    player = _player_id()
    reason = serializers.CharField(max_length=500)
    tardy = serializers.BooleanField(default=False)
    withdraw = serializers.BooleanField(default=False, help_text="Takes the loss back.")


class NoShowsSerializer(VersionSerializer):
    players = serializers.ListField(child=_player_id(), max_length=MAX_NO_SHOWS)
    drop = serializers.BooleanField(default=True)


class TimeExtensionSerializer(serializers.ModelSerializer[TimeExtension]):
    clock = serializers.SerializerMethodField()

    class Meta:
        model = TimeExtension
        fields = ["id", "minutes", "reason", "created_at", "withdrawn_at", "clock"]
        read_only_fields = ["withdrawn_at"]

    @extend_schema_field(ClockSerializer)
    def get_clock(self, extension: TimeExtension) -> object:
        return ClockSerializer(table_clock(extension.match)).data


class NewExtensionSerializer(SeenMatchSerializer):
    minutes = serializers.IntegerField()
    reason = serializers.CharField(max_length=500, allow_blank=True, default="")
    override = serializers.BooleanField(default=False, help_text="Goes past the game's cap, on record.")


class PublicPairingSerializer(Plain):
    name = serializers.CharField()
    table = serializers.IntegerField(allow_null=True)
    opponent = serializers.CharField(help_text="Empty for a bye.")
    player = serializers.IntegerField()
    record = serializers.ListField(
        child=serializers.IntegerField(), help_text="Wins, losses and ties before the round."
    )


class PlaceSerializer(Plain):
    division = serializers.CharField(source="standing.division")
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


class RoundLineSerializer(Plain):
    round = serializers.IntegerField()
    opponent = serializers.IntegerField(allow_null=True)
    result = serializers.CharField()
    points = serializers.IntegerField()
    win_percentage = serializers.FloatField(allow_null=True)
    owp = serializers.FloatField(allow_null=True)
    working = serializers.CharField()


class NeighbourSerializer(Plain):
    player = serializers.IntegerField(source="standing.id")
    step = serializers.CharField()
    reason = serializers.CharField()


class ArithmeticSerializer(Plain):
    swiss_place = serializers.IntegerField(source="standing.place")
    lines = RoundLineSerializer(many=True)
    frozen_after = serializers.IntegerField(allow_null=True)
    above = NeighbourSerializer(allow_null=True)
    below = NeighbourSerializer(allow_null=True)
    rule = serializers.CharField(source="source")


class BracketMatchSerializer(Plain):
    round = serializers.IntegerField(help_text="Counted from the first round of the cut.")
    name = serializers.CharField()
    first = serializers.IntegerField(allow_null=True)
    second = serializers.IntegerField(allow_null=True)
    state = serializers.CharField()
    winner = serializers.IntegerField(allow_null=True)
    note = serializers.CharField()


class BracketSerializer(Plain):
    division = serializers.CharField(source="cut.division")
    seeds = serializers.ListField(source="cut.seeds", child=serializers.IntegerField(allow_null=True))
    matches = BracketMatchSerializer(source="bracket.matches", many=True)
    champion = serializers.IntegerField(source="bracket.champion", allow_null=True)


class PrintoutSerializer(Plain):
    kind = serializers.ChoiceField(Printout.values)
    paper = serializers.ChoiceField(Paper.values, default=Paper.A4.value)
    pod = serializers.IntegerField(min_value=1, default=None, allow_null=True)
    full_names = serializers.BooleanField(default=False)


class PasteSerializer(VersionSerializer):
    text = serializers.CharField(trim_whitespace=False)
    add_unknown = serializers.BooleanField(default=False, help_text="Registers any names that are new.")


class WatchSerializer(Plain):
    path = serializers.CharField(max_length=500, allow_blank=True, help_text="Empty stops watching.")


class TomEntrySerializer(serializers.ModelSerializer[TomEntry]):
    round = serializers.IntegerField(source="match.round.number", allow_null=True)
    table = serializers.IntegerField(source="match.table", allow_null=True)

    class Meta:
        model = TomEntry
        fields = ["id", "kind", "player", "round", "table", "state", "created_at"]
