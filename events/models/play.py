"""How an event is played. Whatever is left empty comes from the game's own rules."""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from events.swiss.tables import TableError, parse_table_ranges

MAX_ROUNDS = 30
MAX_MINUTES = 240
MAX_CUT = 128
MAX_PLAYERS = 100_000
BEST_OF = [(1, _("Best of one")), (3, _("Best of three"))]


def between(least: int, most: int) -> dict[str, Any]:
    """The options of a number that may be left empty."""
    return {"null": True, "blank": True, "validators": [MinValueValidator(least), MaxValueValidator(most)]}


def validate_table_ranges(text: str) -> None:
    try:
        parse_table_ranges(text)
    except TableError as error:
        raise ValidationError(str(error)) from None


def validate_cut_size(size: int) -> None:
    if size == 1 or not 0 <= size <= MAX_CUT:
        raise ValidationError(_("A cut takes from 2 to %d players. Give 0 for no cut.") % MAX_CUT)


class PairedIn(models.TextChoices):
    HERE = "here", _("Here")
    TOM = "tom", _("In TOM, mirrored here")
    ELSEWHERE = "elsewhere", _("In another program, pasted here")


class SwissSettings(models.Model):
    """An event sets these, and each of its pods may set its own."""

    planned_rounds = models.PositiveSmallIntegerField(_("rounds"), **between(1, MAX_ROUNDS))
    round_minutes = models.PositiveSmallIntegerField(_("minutes in a round"), **between(0, MAX_MINUTES))
    table_ranges = models.CharField(
        _("tables"), max_length=500, blank=True, validators=[validate_table_ranges]
    )

    class Meta:
        abstract = True


class PlaySettings(SwissSettings):
    paired_in = models.CharField(_("rounds are paired"), max_length=10, choices=PairedIn, default="here")
    sanction_id = models.CharField(_("sanction ID"), max_length=40, blank=True)
    best_of = models.PositiveSmallIntegerField(_("matches"), choices=BEST_OF, default=1)
    structure = models.CharField(_("structure"), max_length=20, blank=True)
    by_division = models.BooleanField(_("age divisions"), null=True, blank=True)
    until_undefeated = models.BooleanField(_("play until one player is undefeated"), default=False)
    phase_one_rounds = models.PositiveSmallIntegerField(_("rounds in phase one"), **between(0, MAX_ROUNDS))
    points_to_advance = models.PositiveSmallIntegerField(
        _("points to reach phase two"), **between(1, 3 * MAX_ROUNDS)
    )
    cut_size = models.PositiveSmallIntegerField(
        _("players in the top cut"), null=True, blank=True, validators=[validate_cut_size]
    )
    asymmetrical_cut = models.BooleanField(_("asymmetrical cut"), null=True, blank=True)
    third_place_match = models.BooleanField(_("play for third place"), default=False)
    cut_best_of = models.PositiveSmallIntegerField(
        _("matches in the cut"), choices=BEST_OF, null=True, blank=True
    )
    cut_minutes = models.PositiveSmallIntegerField(_("minutes in a cut round"), **between(0, MAX_MINUTES))
    overtime_minutes = models.PositiveSmallIntegerField(_("minutes of overtime"), **between(0, MAX_MINUTES))
    double_loss_at_time = models.BooleanField(_("both players lose at time"), default=False)
    player_cap = models.PositiveIntegerField(_("most players"), **between(2, MAX_PLAYERS))
    uses_check_in = models.BooleanField(_("pair only players who have checked in"), default=False)
    players_report = models.BooleanField(_("players report results"), null=True, blank=True)
    players_may_drop = models.BooleanField(_("players can drop themselves"), default=True)

    class Meta:
        abstract = True

    @property
    def is_paired_here(self) -> bool:
        return self.paired_in == PairedIn.HERE

    @property
    def is_mirror(self) -> bool:
        """TOM owns the pairings and the results."""
        return self.paired_in == PairedIn.TOM
