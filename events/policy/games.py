"""What an event of each game asks its organiser and its players."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from cards.catalogue.games import PALWORLD, POCKET, POKEMON


class RoundLimit(NamedTuple):
    """A number of rounds past which a policy advises against something."""

    rounds: int
    source: str


class ExtensionCap(NamedTuple):
    """The most extra time that a policy allows one table."""

    minutes: int
    source: str


@dataclass(frozen=True)
class EventProfile:
    levels: dict[str, Promise]
    """The default comes first."""
    player_id_label: Promise
    round_minutes: dict[int, int]
    """By best-of."""
    overtime_minutes: int
    clock_source: str
    has_age_divisions: bool = False
    uses_tom: bool = False
    sanctioned_structures: dict[str, str] | None = None
    """The levels that play in age divisions and on paper slips, each with its table of rounds."""
    paper_slips_source: str = ""
    correction_limit: RoundLimit | None = None
    """A result stands once this many later rounds are paired."""
    late_entry_limit: RoundLimit | None = None
    extension_caps: dict[str, ExtensionCap] = field(default_factory=dict)
    """By level."""


EVENT_PROFILES = {
    PALWORLD: EventProfile(
        levels={"1": _("Level 1: shop event"), "2": _("Level 2: qualifier"), "3": _("Level 3: major event")},
        player_id_label=_("Bushi Navi ID"),
        # The floor rules recommend 30 minutes for a game, and give no figure for a best of three.
        round_minutes={1: 30, 3: 90},
        overtime_minutes=0,
        clock_source="palworld:floor:4.2",
    ),
    POKEMON: EventProfile(
        levels={
            "league": _("League or casual event"),
            "challenge": _("League Challenge"),
            "cup": _("League Cup"),
            "championship": _("Regional or above"),
        },
        player_id_label=_("Player ID"),
        round_minutes={1: 30, 3: 50},
        overtime_minutes=15,
        clock_source="pokemon:tournament:5.5.6",
        has_age_divisions=True,
        uses_tom=True,
        sanctioned_structures={"challenge": "swiss", "cup": "cut", "championship": "championship"},
        paper_slips_source="pokemon:tournament:4.3.4.1",
        correction_limit=RoundLimit(2, "pokemon:tournament:5.3.1.1"),
        late_entry_limit=RoundLimit(3, "pokemon:tournament:5.2.2"),
        extension_caps={"championship": ExtensionCap(16, "pokemon:penalty:4.4")},
    ),
    POCKET: EventProfile(
        levels={"casual": _("Shop or community event")},
        player_id_label=_("Friend ID"),
        round_minutes={1: 25, 3: 50},
        overtime_minutes=0,
        clock_source="pocket:events:time",
    ),
}
