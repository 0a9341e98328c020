"""What judges record on the floor. None of it is ever public."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from events.models import Event, Match, Player, ResultVersion, TimeExtension
from events.models.play import validate_table_ranges
from judge.floor.policy.penalties import policy

MAX_NOTE = 2000
USER = settings.AUTH_USER_MODEL


class Penalty(models.Model):
    """It keeps the guide's words and edition as they were, so that a later table cannot change it."""

    class State(models.TextChoices):
        PROPOSED = "proposed", _("Waiting for the head judge")
        GIVEN = "given", _("Given")
        APPEALED = "appealed", _("Under appeal")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    IN_FORCE = (State.GIVEN, State.APPEALED)

    key = models.UUIDField(unique=True)
    """Made where the penalty was entered, so that sending it twice records it once."""
    event = models.ForeignKey(Event, models.PROTECT, related_name="penalties")
    player = models.ForeignKey(Player, models.PROTECT, related_name="penalties")
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="+")
    """The player's match when it was entered."""
    call_record = models.ForeignKey("CallRecord", models.PROTECT, null=True, related_name="penalties")
    judge = models.ForeignKey(USER, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    infraction = models.CharField(max_length=60)
    title = models.CharField(max_length=200)
    category = models.CharField(max_length=40)
    severity = models.CharField(max_length=10, blank=True)
    source = models.CharField(max_length=60)
    edition = models.CharField(max_length=60)
    rank = models.CharField(max_length=20)
    note = models.TextField(blank=True)
    deviation = models.TextField(blank=True)
    """Why the rank is not one that the guide supports."""
    judges_present = models.TextField(blank=True)

    is_for_next_match = models.BooleanField(default=False)
    decides_match = models.BooleanField(default=False)
    """The game that it costs was the last one that the opponent needed."""
    drops_player = models.BooleanField(default=False)
    is_tardiness = models.BooleanField(default=False)

    state = models.CharField(max_length=10, choices=State)
    is_unreported = models.BooleanField(default=False)
    """The head judge must be told of it, and has not yet looked."""
    lands_on = models.ForeignKey(Match, models.PROTECT, null=True, related_name="penalties")
    took_match = models.BooleanField(default=False)
    dropped_at = models.DateTimeField(null=True)
    """When it dropped the player, so that withdrawing it undoes no other drop."""

    class Meta:
        ordering = ["-id"]
        verbose_name_plural = "penalties"

    def __str__(self) -> str:
        return policy(self.event.game).ranks[self.rank]

    def get_absolute_url(self) -> str:
        return reverse("floor:penalty", args=[self.event.code, self.pk])

    @property
    def is_in_force(self) -> bool:
        return self.state in self.IN_FORCE


class PenaltyStep(models.Model):
    """A penalty's history. Steps are only ever added."""

    class Action(models.TextChoices):
        ENTERED = "entered", _("Entered")
        CONFIRMED = "confirmed", _("Confirmed")
        NOTED = "noted", _("Seen by the head judge")
        APPEALED = "appealed", _("Appealed")
        UPHELD = "upheld", _("Upheld")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    penalty = models.ForeignKey(Penalty, models.PROTECT, related_name="steps")
    action = models.CharField(max_length=10, choices=Action)
    by = models.ForeignKey(USER, models.PROTECT, related_name="+")
    note = models.TextField(blank=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.get_action_display()


class ExtensionReceipt(models.Model):
    """Lets an extension that is sent twice count once."""

    key = models.UUIDField(unique=True)
    extension = models.OneToOneField(TimeExtension, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return str(self.key)


class Call(models.Model):
    class Kind(models.TextChoices):
        JUDGE = "judge", _("Judge call")
        HEAD_JUDGE = "head-judge", _("Head judge wanted")
        SECOND_OPINION = "second-opinion", _("Second opinion wanted")

    event = models.ForeignKey(Event, models.PROTECT, related_name="calls")
    match = models.ForeignKey(Match, models.PROTECT, related_name="calls")
    kind = models.CharField(max_length=20, choices=Kind)
    note = models.TextField(blank=True)
    raised_by = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")
    """Empty where a player called from their phone."""
    raised_at = models.DateTimeField(auto_now_add=True)
    taken_by = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")
    taken_at = models.DateTimeField(null=True)
    ruling = models.TextField(blank=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "kind"], condition=models.Q(closed_at=None), name="one_open_call_of_a_kind"
            )
        ]

    def __str__(self) -> str:
        return self.get_kind_display()


class CallRecord(models.Model):
    """All that was decided at one call. Only its state changes afterwards."""

    class State(models.TextChoices):
        SAVED = "saved", _("Saved")
        APPEALED = "appealed", _("Under appeal")
        UPHELD = "upheld", _("Upheld")
        OVERTURNED = "overturned", _("Overturned")

    key = models.UUIDField(unique=True)
    """Made where the call was entered, so that sending it twice records it once."""
    call = models.OneToOneField(Call, models.PROTECT, related_name="record")
    judge = models.ForeignKey(USER, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    seconds = models.PositiveIntegerField()
    """How long the call took, by the judge's timer."""

    question = models.TextField(blank=True)
    """What happened or was asked, in the judge's words."""
    answer = models.JSONField(null=True)
    """What Ask said then, so that no later release can rewrite it."""
    replay = models.ForeignKey("replay.Ruling", models.PROTECT, null=True, related_name="call_records")
    error = models.CharField(max_length=200, blank=True)
    source = models.CharField(max_length=60, blank=True)
    fix = models.TextField(blank=True)
    first_games = models.PositiveSmallIntegerField(default=0)
    second_games = models.PositiveSmallIntegerField(default=0)
    extension = models.OneToOneField(TimeExtension, models.PROTECT, null=True, related_name="+")
    result = models.OneToOneField(ResultVersion, models.PROTECT, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.SAVED)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.error or str(self.call)

    def get_absolute_url(self) -> str:
        return reverse("floor:record", args=[self.call.event.code, self.pk])

    @property
    def length(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    @property
    def result_in_words(self) -> str:
        return self.call.match.in_words(self.result.outcome) if self.result else ""

    @property
    def result_stands(self) -> bool:
        return bool(self.result and self.result.number == self.call.match.version)


class AppealStep(models.Model):
    """What has become of a call since it was saved. Steps are only ever added."""

    record = models.ForeignKey(CallRecord, models.PROTECT, related_name="steps")
    state = models.CharField(max_length=10, choices=CallRecord.State)
    by = models.ForeignKey(USER, models.PROTECT, related_name="+")
    note = models.TextField(blank=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(_("Appealed")) if self.state == CallRecord.State.APPEALED else self.get_state_display()


class JudgePost(models.Model):
    """A judge's zone in an event, and the ID that reports name them by."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="judge_posts")
    judge = models.ForeignKey(USER, models.PROTECT, related_name="+")
    tables = models.CharField(_("tables"), max_length=200, blank=True, validators=[validate_table_ranges])
    official_id = models.CharField(_("player ID"), max_length=20, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "judge"], name="one_post_a_judge")]

    def __str__(self) -> str:
        return str(self.judge)


class Watch(models.Model):
    """The judge who is staying with a table until its result is in."""

    match = models.OneToOneField(Match, models.PROTECT, related_name="+")
    judge = models.ForeignKey(USER, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return str(self.judge)


class FloorSettings(models.Model):
    event = models.OneToOneField(Event, models.PROTECT, related_name="+")
    players_may_call = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "floor settings"

    def __str__(self) -> str:
        return str(self.event)
