"""A head judge's own rulings for their event."""

from collections.abc import Iterable, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.live import current_cards
from events.models import Event
from events.permissions import May, Visitor, events_staffed_by, require
from events.services.locking import lock
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.rulings.lookup import Found, digest_index
from judge.rulings.models import EventRuling

MAX_CARDS = 10
MAX_RULINGS = 100
_LEAST_SHARE = 0.5


@transaction.atomic
def add_ruling(
    actor: User, event: Event, title: str, text: str = "", cards: Sequence[str] = ()
) -> EventRuling:
    require(actor, event, May.OVERRULE)
    if lock(event).rulings.filter(withdrawn_at=None).count() >= MAX_RULINGS:
        raise ValidationError(_("An event can have at most %d rulings. Withdraw one first.") % MAX_RULINGS)
    ruling = EventRuling(event=event, author=actor, title=title, text=text, cards=_card_names(event, cards))
    ruling.full_clean()
    ruling.save()
    record(actor, "event-ruling.added", event.scope, ruling=ruling.id)
    return ruling


@transaction.atomic
def withdraw_ruling(actor: User, ruling: EventRuling) -> None:
    require(actor, ruling.event, May.OVERRULE)
    if EventRuling.objects.filter(id=ruling.id, withdrawn_at=None).update(withdrawn_at=timezone.now()):
        record(actor, "event-ruling.withdrawn", ruling.event.scope, ruling=ruling.id)


def rulings_for(user: Visitor, game: str) -> QuerySet[EventRuling]:
    """Those in force at the current events where this person is on the staff."""
    events = Event.objects.not_over().filter(game=game, id__in=events_staffed_by(user).values("id"))
    return EventRuling.objects.filter(event__in=events, withdrawn_at=None).select_related("event", "author")


def about(rulings: Iterable[EventRuling], cards: Iterable[Card]) -> list[EventRuling]:
    names = {card.name for card in cards}
    return [ruling for ruling in rulings if names.intersection(ruling.cards)]


def matching(
    rulings: Sequence[EventRuling], game: str, found: Found, cards: CardIndex[Card]
) -> list[EventRuling]:
    on_cards = about(rulings, (card for meant in found.mentions.cards for card in meant))
    index = digest_index(game, cards)
    return [
        ruling
        for ruling in rulings
        if ruling in on_cards
        or index.share_matched(found.mentions.query, f"{ruling.title} {ruling.text}") >= _LEAST_SHARE
    ]


def _card_names(event: Event, written: Sequence[str]) -> list[str]:
    written = [name.strip() for name in written if name.strip()]
    if len(written) > MAX_CARDS:
        raise ValidationError({"cards": _("Name at most %d cards.") % MAX_CARDS})
    cards, names = current_cards(event.game), []
    for name in written:
        meant = cards.with_code(name) or cards.named(name)
        if not meant:
            near = cards.close_names(name)
            advice = _("Did you mean %s?") % near[0] if near else _("Check it, or leave it out.")
            raise ValidationError({"cards": f"{_('No card is called “%s”.') % name[:80]} {advice}"})
        names += [card.name for card in meant]
    return list(dict.fromkeys(names))
