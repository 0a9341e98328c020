"""What a publisher's handbooks ask of an event, where that depends on the edition in force on its date."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from cards.catalogue.games import POKEMON


@dataclass(frozen=True, slots=True)
class Edition:
    """A figure of 0, like an empty source, means that the edition has no such rule."""

    starts: date = date.min
    is_second_hand: bool = False
    higher_seed_chooses_source: str = ""
    """The rule by which the higher seed in a cut chooses who starts game 1."""
    double_game_loss_source: str = ""
    """The rule by which a Game Loss for both players, at one game each, ties a Swiss match."""
    sanctioning_days: int = 0
    """How long before its date a sanctioned event has to be registered with the publisher."""
    sanctioning_source: str = ""
    youngest_age: int = 0
    """At a sanctioned event."""
    youngest_age_source: str = ""
    disqualification_report_days: int = 0

    def sanction_by(self, day: date) -> date | None:
        return day - timedelta(days=self.sanctioning_days) if self.sanctioning_days else None

    def report_disqualification_by(self, day: date) -> date | None:
        days = self.disqualification_report_days
        return day + timedelta(days=days) if days else None


_JANUARY_2026 = Edition(
    double_game_loss_source="pokemon:tcg:7.2",
    sanctioning_days=14,
    sanctioning_source="pokemon:tournament:4.1.2.3",
    youngest_age=6,
    youngest_age_source="pokemon:tournament:2.1.2",
    disqualification_report_days=7,
)
_SEPTEMBER_2026 = replace(
    _JANUARY_2026,
    starts=date(2026, 9, 1),
    is_second_hand=True,
    higher_seed_chooses_source="pokemon:tcg:7.2",
    sanctioning_days=7,
    disqualification_report_days=14,
)

_NEWEST_FIRST = {POKEMON: (_SEPTEMBER_2026, _JANUARY_2026)}


def edition_on(game: str, day: date) -> Edition:
    return next((each for each in _NEWEST_FIRST.get(game, ()) if each.starts <= day), Edition())
