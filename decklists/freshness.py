"""Whether the catalogue is likely to lack cards that players now have."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.catalogue.games import GAME_NAMES
from cards.models import CatalogueState
from cards.syncing.sources import SOURCES
from decklists.checker import Terms
from decklists.checker.games import default_format
from decklists.services import current_checker
from foundation.languages.dates import spoken_date

USUAL_GAP_BETWEEN_SETS = timedelta(weeks=12)
QUIET_AFTER_A_SYNC = timedelta(weeks=1)


class Lag(NamedTuple):
    source_key: str
    reason: str


def lags(today: date) -> Iterator[Lag]:
    synced_on = CatalogueState.objects.values_list("synced_on", flat=True).first() or {}
    for key, source in SOURCES.items():
        last_sync = date.fromisoformat(synced_on[key]) if key in synced_on else date.min
        if reason := _reason(source.game, today, last_sync):
            yield Lag(key, f"{GAME_NAMES[source.game]}: {reason}")


def _reason(game: str, today: date, last_sync: date) -> str:
    rules = current_checker(Terms(game, default_format(game), today)).rules
    held, dates = {card.set for card in rules.cards}, rules.release_dates()
    is_due = today - last_sync >= QUIET_AFTER_A_SYNC
    lacking = {code: day for code, day in dates.items() if day <= today and code not in held}
    if lacking and (is_due or max(lacking.values()) > last_sync):
        return _("no cards from %s.") % ", ".join(lacking)
    newest = max(day for code, day in dates.items() if code in held)
    if is_due and today - newest > USUAL_GAP_BETWEEN_SETS:
        return _("its newest set is from %s.") % spoken_date(newest)
    return ""
