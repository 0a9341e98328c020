"""Taking back what a TOM file did. Callers hold the event's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Max, Model, Q, QuerySet
from django.utils import timezone

from events.models import Event, Match, Player, ResultVersion, Round, Seat
from events.services.mirroring import MIRRORED
from events.services.regulars import delete_unused
from events.services.rounds import hide_rounds

Before = dict[str, Any]
"""What a file replaced. The rounds are not in it: the file before has those."""

_SETTINGS = ("paired_in", "sanction_id", "round_minutes", "cut_minutes", "third_place_match")


@contextmanager
def noting_changes(event: Event) -> Iterator[Before]:
    """Filled in when the block ends."""
    settings = {name: getattr(event, name) for name in _SETTINGS}
    players = {row["id"]: row for row in event.players.values("id", *MIRRORED)}
    before: Before = {
        "had_begun": event.has_begun(),
        "last_match": Match.with_undone.aggregate(last=Max("id"))["last"] or 0,
        "last_round": Round.with_undone.aggregate(last=Max("id"))["last"] or 0,
    }
    yield before
    before["event"] = {name: value for name, value in settings.items() if getattr(event, name) != value}
    before["added"], before["players"] = [], {}
    for now in event.players.values("id", *MIRRORED):
        if now["id"] not in players:
            before["added"].append(now["id"])
        elif changed := {name: value for name, value in players[now["id"]].items() if now[name] != value}:
            before["players"][str(now["id"])] = changed


def restore(event: Event, before: Before) -> None:
    for name, value in before["event"].items():
        setattr(event, name, value)
    event.save()
    changed = [player for player in event.players.all() if str(player.id) in before["players"]]
    for player in changed:
        for name, value in before["players"][str(player.id)].items():
            setattr(player, name, value)
    Player.objects.bulk_update(changed, MIRRORED, batch_size=50)
    _added(event, before).update(pod=None)
    if not before["had_begun"]:
        hide_rounds(event.rounds.all())
        event.pods.update(attendance={})
        for pod in event.pods.all():
            pod.cuts.all().delete()


def remove_leftovers(event: Event, before: Before) -> None:
    """Deletes the matches and players that only the file brought. One with a record here is dropped."""
    hidden = Match.with_undone.filter(
        round__event=event, undone_at__isnull=False, id__gt=before["last_match"]
    )
    unused = _unreferenced(hidden, besides=(ResultVersion, Seat))
    ResultVersion.objects.filter(match__in=unused).delete()
    unused.delete()
    rounds = Round.with_undone.filter(event=event, undone_at__isnull=False, id__gt=before["last_round"])
    _unreferenced(rounds).delete()
    if not before["had_begun"]:
        rounds.update(published_at=None)  # so that lists open again
    strangers = _added(event, before).filter(pod=None)
    _unreferenced(strangers.filter(decklist=None)).delete()
    delete_unused(event.store_id)
    strangers.filter(dropped_at=None).update(dropped_at=timezone.now())


def _added(event: Event, before: Before) -> QuerySet[Player]:
    ids = before["added"] or [0]
    return event.players.filter(id__range=(min(ids), max(ids)))  # under the lock, nobody came in between


def _unreferenced(rows: QuerySet[Any], besides: tuple[type[Model], ...] = ()) -> QuerySet[Any]:
    """Whichever layer's table it is that points to a row, such as a penalty's, the row stays."""
    for relation in rows.model._meta.get_fields(include_hidden=True):
        if relation.auto_created and not relation.concrete and relation.related_model not in besides:
            name = relation.field.name
            rows = rows.exclude(
                id__in=relation.related_model._base_manager.filter(~Q(**{name: None})).values(name)
            )
    return rows
