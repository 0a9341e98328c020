"""The organiser says which regulars are one person, and which are not."""

import contextlib
from collections import defaultdict
from collections.abc import Collection
from itertools import permutations

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Player, Regular, RememberedPhone, Store
from events.permissions import May, require_in_store
from events.policy.names import is_adult
from events.queries.counter import is_past
from events.queries.regulars import regulars_of
from events.services.deletion import delete_player
from events.services.namesakes import drop_needless_number
from events.services.players import change_player
from events.services.regulars import give_regulars
from events.services.stores import lock_store
from events.services.versions import StaleWriteError
from foundation.accounts.models import User
from foundation.audit.log import record

MOST_AT_ONCE = 200


@transaction.atomic
def merge_regulars(actor: User, store: Store, ids: Collection[int]) -> Regular:
    """The first that the store knew stays, and takes the others' events and phones."""
    kept, *others = everyone = _chosen(actor, store, ids)
    RememberedPhone.objects.filter(regular__in=others).update(regular=kept)
    kept.differs_from.add(*Regular.objects.filter(differs_from__in=others).exclude(id__in=ids))
    # Where the years differ the later is the safer, since it decides whose full name is public.
    kept.birth_year = max((each.birth_year for each in everyone if each.birth_year), default=None)
    kept.save(update_fields=["birth_year"])
    for spare in _spare_entries(everyone):
        Player.objects.filter(id=spare.id).update(regular=None)
        delete_player(actor, spare)
    moved = Player.objects.filter(regular__in=others)
    record(
        actor, "regulars.merged", store.scope, regular=kept.id, were=list(moved.values_list("id", "regular"))
    )
    moved.update(regular=kept)
    Regular.objects.filter(id__in=[each.id for each in others]).delete()
    for entry in kept.players.filter(event__in=store.events.not_over(), erased_at=None).select_related(
        "event"
    ):
        if not is_past(entry.event) and not entry.event.is_mirror:
            _bring_into_line(actor, entry, kept)
    return kept


@transaction.atomic
def keep_apart(actor: User, store: Store, ids: Collection[int]) -> None:
    """They are not offered as duplicates of each other again."""
    link = Regular.differs_from.through
    pairs = permutations(_chosen(actor, store, ids), 2)
    link.objects.bulk_create((link(from_regular=a, to_regular=b) for a, b in pairs), ignore_conflicts=True)
    record(actor, "regulars.kept-apart", store.scope, regulars=sorted(ids))


@transaction.atomic
def split_off(actor: User, regular: Regular, player_id: int) -> Regular:
    """Takes back a merge, an event at a time. Nobody can tell whose each phone is, so all are forgotten."""
    require_in_store(actor, regular.store, May.ORGANISE)
    lock_store(regular.store)
    player = regular.players.filter(id=player_id, erased_at=None).first()
    if player is None or not regular.players.exclude(id=player_id).exists():
        raise ValidationError(_("That is no longer one of several events of theirs."))
    player.regular = None
    (other,) = give_regulars(player.event, [player])
    player.save(update_fields=["regular"])
    regular.differs_from.add(other)
    regular.phones.all().delete()
    record(actor, "regular.split", regular.store.scope, regular=regular.id, other=other.id, player=player.id)
    return other


def _bring_into_line(actor: User, entry: Player, regular: Regular) -> None:
    """Tonight's and coming events take the name that was kept. Past ones stay as they were played."""
    if entry.name != regular.name:
        # An adult's year on this entry must not make public the name of someone who may be a child.
        is_shown = is_adult(entry.birth_year, entry.event.date.year)
        year = regular.birth_year if is_shown else entry.birth_year
        with contextlib.suppress(ValidationError):  # that year would change a cut that is drawn
            entry = change_player(actor, entry, name=regular.name, birth_year=year)
    drop_needless_number(entry)


def _chosen(actor: User, store: Store, ids: Collection[int]) -> list[Regular]:
    require_in_store(actor, store, May.ORGANISE)
    if not 2 <= len(set(ids)) <= MOST_AT_ONCE:
        raise ValidationError({"regulars": _("Choose from 2 to %d people.") % MOST_AT_ONCE})
    lock_store(store)
    found = list(regulars_of(store).filter(id__in=ids).order_by("id").select_for_update())
    if len(found) < len(set(ids)):
        raise StaleWriteError(_("Nothing was changed, because one of them has been merged or erased."))
    return found


def _spare_entries(regulars: list[Regular]) -> list[Player]:
    """A person is in an event once. Only an entry that holds nothing may go to make it so."""
    by_event = defaultdict(list)
    for player in Player.objects.filter(regular__in=regulars).select_related("event").order_by("id"):
        by_event[player.event].append(player)
    spare = []
    for event, entries in by_event.items():
        real = [each for each in entries if not each.is_expected or each.decklist_id or each.paid]
        if len(real) > 1:
            message = _(
                "Nothing was merged: two of them entered %(event)s on %(date)s."
                " If that is one person, delete the spare entry there first."
            )
            raise ValidationError(message % {"event": event, "date": event.date})
        spare += [each for each in entries if each != (real or entries)[0]]
    return spare
