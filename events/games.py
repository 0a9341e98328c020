"""What an event of each game asks its organiser and its players."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from cards.catalogue.games import PALWORLD, POKEMON


@dataclass(frozen=True)
class EventProfile:
    levels: dict[str, Promise]
    """The default comes first."""
    player_id_label: Promise


EVENT_PROFILES = {
    PALWORLD: EventProfile(
        levels={"1": _("Level 1: shop event"), "2": _("Level 2: qualifier"), "3": _("Level 3: major event")},
        player_id_label=_("Bushi Navi ID"),
    ),
    POKEMON: EventProfile(
        levels={
            "league": _("League or casual event"),
            "challenge": _("League Challenge"),
            "cup": _("League Cup"),
            "championship": _("Regional or above"),
        },
        player_id_label=_("Player ID"),
    ),
}
