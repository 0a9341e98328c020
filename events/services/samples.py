"""Sample events, with made-up players and lists of our own, for trying the site out."""

from pathlib import Path

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue.games import GAME_NAMES
from decklists.checker.games import default_format
from events.models import Event, Store
from events.policy.games import EVENT_PROFILES
from events.services.players import register
from foundation.accounts.models import User
from foundation.audit.log import record

SAMPLE_LISTS = Path(__file__).parents[1] / "samples"

_NAMES = ("Amber", "Basalt", "Cedar", "Dune", "Ember", "Fern", "Garnet", "Hazel", "Indigo")


@transaction.atomic
def add_sample_events(actor: User | None = None) -> list[Event]:
    """One for each game that has none. With no actor, the command line asked."""
    if actor and not actor.can_create_events:
        raise PermissionDenied(_("Your account may not create events."))
    return [
        Event.objects.filter(is_sample=True, game=game).first() or _add(actor, game) for game in GAME_NAMES
    ]


def _add(actor: User | None, game: str) -> Event:
    store = Store.objects.filter(is_sample=True).first()
    event = Event.objects.create(
        store=store or Store.objects.create(name=_("Sample store"), is_sample=True),
        name=_("Sample %s event") % GAME_NAMES[game],
        game=game,
        format=default_format(game),
        level=next(iter(EVENT_PROFILES[game].levels)),
        date=timezone.localdate(),
        time_zone="UTC",
        is_sample=True,
    )
    record(actor, "event.created", event.scope, sample=True)
    legal, flawed = ((SAMPLE_LISTS / f"{game}-{kind}.txt").read_text("utf-8") for kind in ("legal", "flawed"))
    for name, text in zip(_NAMES, [legal, flawed, *[legal] * 6, ""], strict=True):
        register(None, event, text, name=f"{name} Sample")
    return event
