"""Everything that is stored about an event, a regular or a store. A test fails if a table is missing."""

import re
from typing import Any

from django.db.models import Q, QuerySet

from decklists.models import Acceptance, Decklist, ListCheck, ListVersion
from events.models import (
    Event,
    Match,
    Player,
    Pod,
    Regular,
    RememberedPhone,
    Report,
    ResultVersion,
    Round,
    Season,
    Seat,
    Staff,
    Store,
    TimeExtension,
    TomEntry,
    TopCut,
)
from events.models.announcement import Announcement
from foundation.audit.models import AuditEntry
from foundation.jobs.models import Job
from judge.deckchecks.models import DeckCheck
from judge.floor.models import AppealStep, Call, CallRecord, FloorSettings, JudgePost, Penalty, PenaltyStep
from judge.replay.models import DisputeVersion, Ruling, StoredDispute
from judge.rulings.models import EventRuling

Tables = dict[str, QuerySet[Any]]


def tables_of(*events: Event) -> Tables:
    """Undone rounds and matches are among them, since penalties and rulings still point there."""
    ids = [event.id for event in events]
    players = Player.objects.filter(event__in=ids)
    lists = players.values("decklist")
    return {
        "event": Event.objects.filter(id__in=ids),
        "season": Season.objects.filter(id__in={event.season_id for event in events}),
        "staff": Staff.objects.filter(event__in=ids),
        "players": players,
        "lists": Decklist.objects.filter(id__in=lists),
        "list-versions": ListVersion.objects.filter(decklist__in=lists),
        "list-verdicts": ListCheck.objects.filter(version__decklist__in=lists),
        "accepted-findings": Acceptance.objects.filter(decklist__in=lists),
        "pods": Pod.objects.filter(event__in=ids),
        "cuts": TopCut.objects.filter(pod__event__in=ids),
        "rounds": Round.with_undone.filter(event__in=ids),
        "matches": Match.with_undone.filter(round__event__in=ids),
        "seats": Seat.objects.filter(round__event__in=ids),
        "results": ResultVersion.objects.filter(match__round__event__in=ids),
        "reports": Report.objects.filter(match__round__event__in=ids),
        "extensions": TimeExtension.objects.filter(match__round__event__in=ids),
        "announcements": Announcement.objects.filter(event__in=ids),
        "tom-entries": TomEntry.objects.filter(event__in=ids),
        "deck-checks": DeckCheck.objects.filter(player__event__in=ids),
        "penalties": Penalty.objects.filter(event__in=ids),
        "penalty-steps": PenaltyStep.objects.filter(penalty__event__in=ids),
        "calls": Call.objects.filter(event__in=ids),
        "call-records": CallRecord.objects.filter(call__event__in=ids),
        "appeal-steps": AppealStep.objects.filter(record__call__event__in=ids),
        "judge-posts": JudgePost.objects.filter(event__in=ids),
        "floor-settings": FloorSettings.objects.filter(event__in=ids),
        "event-rulings": EventRuling.objects.filter(event__in=ids),
        "disputes": StoredDispute.objects.filter(match__round__event__in=ids),
        "dispute-versions": DisputeVersion.objects.filter(dispute__match__round__event__in=ids),
        "dispute-rulings": Ruling.objects.filter(dispute__match__round__event__in=ids),
        "audit": AuditEntry.objects.filter(scope__in=[event.scope for event in events]),
    }


def tables_of_store(store: Store) -> Tables:
    """What it keeps apart from its events' own records."""
    return {
        "store": Store.objects.filter(id=store.id),
        "standing-staff": store.staff.all(),
        "regulars": store.regulars.all(),
        "told-apart": Regular.differs_from.through.objects.filter(from_regular__store=store),
        "phones": RememberedPhone.objects.filter(regular__store=store),
        "seasons": store.seasons.all(),
        "events": store.events.all(),
        "audit": AuditEntry.objects.filter(scope=store.scope),
    }


def tables_of_regular(regular: Regular) -> Tables:
    """Their own rows. Calls and disputes are left out, since they are about an opponent too."""
    entries = regular.players.all()
    lists = entries.values("decklist")
    return {
        "regular": Regular.objects.filter(id=regular.id),
        "phones": regular.phones.all(),
        "entries": entries,
        "list-versions": ListVersion.objects.filter(decklist__in=lists),
        "accepted-findings": Acceptance.objects.filter(decklist__in=lists),
        "matches": Match.objects.filter(seats__player__in=entries, round__published_at__isnull=False),
        "reports": Report.objects.filter(player__in=entries),
        "deck-checks": DeckCheck.objects.filter(player__in=entries),
        "penalties": Penalty.objects.filter(player__in=entries),
        "penalty-steps": PenaltyStep.objects.filter(penalty__player__in=entries),
    }


def jobs_of(*events: Event) -> QuerySet[Job]:
    """With those of their store, whose files draw on every event."""
    if not events:
        return Job.objects.none()
    rulings = list(tables_of(*events)["dispute-rulings"].values_list("id", flat=True))
    pages = "|".join(re.escape(event.get_absolute_url()) for event in events)
    return Job.objects.filter(
        Q(arguments__event_id__in=[event.id for event in events])
        | Q(arguments__store_id__in={event.store_id for event in events})
        | Q(arguments__ruling_id__in=rulings)
        | Q(back_url__regex=f"^({pages})")
    )
