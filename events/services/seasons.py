"""Starting and changing a season, choosing its events, and printing its table."""

from collections.abc import Collection
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Event, Season, Store
from events.permissions import May, require_in_store
from events.services.versions import StaleWriteError
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.printing.paper import Paper

PRINT_TABLE = JobTask("events.print_season", Queue.PRINTING)

SETTINGS = ["name", "scoring", "points_for_places", "best_nights", "points_for_attending"]


@transaction.atomic
def create_season(actor: User, store: Store, **settings: Any) -> Season:
    require_in_store(actor, store, May.ORGANISE)
    season = Season(store=store, **settings)
    _validate(season)
    season.save()
    record(actor, "season.created", store.scope, season=season.id, **settings)
    return season


@transaction.atomic
def change_season(actor: User, season: Season, seen: int | None, **settings: Any) -> Season:
    """`seen` is the version that its user was looking at."""
    season = _locked(actor, season)
    changes = {name: (old, new) for name, new in settings.items() if (old := getattr(season, name)) != new}
    if not changes:
        return season
    if seen != season.version and (seen is not None or season.version):
        now = "; ".join(f"{name.replace('_', ' ')}: {old}" for name, (old, _new) in changes.items())
        message = _("Nothing was saved, because the season changed while you were looking. It now has %s.")
        raise StaleWriteError(message % now)
    for name, (_old, new) in changes.items():
        setattr(season, name, new)
    _validate(season)
    season.version += 1
    season.save()
    record(actor, "season.changed", season.store.scope, season=season.id, **changes)
    return season


@transaction.atomic
def set_events(actor: User, season: Season, add: Collection[str] = (), remove: Collection[str] = ()) -> None:
    """By their codes. An event is in one season at most, so adding it takes it out of any other."""
    season = _locked(actor, season)
    joining = Event.objects.filter(store=season.store_id, code__in=add)
    were_in = dict(joining.values_list("code", "season"))
    if unknown := set(add) - set(were_in):
        raise ValidationError(_("This store has no event with the code %s.") % ", ".join(sorted(unknown)))
    leaving = season.events.filter(code__in=remove)
    removed = list(leaving.values_list("code", flat=True))
    if joining.exclude(season=season).update(season=season) + leaving.update(season=None):
        record(actor, "season.events", season.store.scope, season=season.id, added=were_in, removed=removed)


@transaction.atomic
def delete_season(actor: User, season: Season) -> None:
    """Its events and their results stay, and the audit log keeps how it was scored."""
    season = _locked(actor, season)
    was = {name: getattr(season, name) for name in SETTINGS}
    codes = list(season.events.values_list("code", flat=True))
    record(actor, "season.deleted", season.store.scope, season=season.id, events=codes, **was)
    season.delete()


@transaction.atomic
def start_printing(actor: User, season: Season, paper: Paper) -> Job:
    require_in_store(actor, season.store, May.SEE_DESK)
    ids = {"season_id": season.id, "store_id": season.store_id}
    return start_job(PRINT_TABLE, actor, _("Season table"), season.get_absolute_url(), paper=paper, **ids)


def _locked(actor: User, season: Season) -> Season:
    require_in_store(actor, season.store, May.ORGANISE)
    if current := Season.objects.select_for_update(no_key=True).filter(id=season.id).first():
        return current
    raise ValidationError(_("Someone has deleted this season."))


def _validate(season: Season) -> None:
    season.full_clean()
    if not isinstance(season.points_for_places, list):  # an empty value of any kind passes `full_clean`
        raise ValidationError({"points_for_places": _("Give a list of whole numbers, first place first.")})
    if season.scoring == Season.Scoring.PLACE and not season.points_for_places:
        raise ValidationError({"points_for_places": _("Give the points for first place, at least.")})
