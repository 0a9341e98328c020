"""Everything that is stored about an event. A test fails if a table is missing from here."""

from typing import Any

from django.db.models import Q, QuerySet

from decklists.models import Acceptance, Decklist, ListCheck, ListVersion
from events.models import Event, Match, Report, ResultVersion, Round, Seat, TimeExtension, TopCut
from foundation.audit.models import AuditEntry
from foundation.jobs.models import Job
from judge.deckchecks.models import DeckCheck
from judge.floor.models import AppealStep, CallRecord, FloorSettings, PenaltyStep
from judge.replay.models import DisputeVersion, Ruling, StoredDispute


def tables_of(event: Event) -> dict[str, QuerySet[Any]]:
    """Undone rounds and matches are among them, since penalties and rulings still point there."""
    lists = event.players.values("decklist")
    return {
        "event": Event.objects.filter(id=event.id),
        "staff": event.staff.all(),
        "players": event.players.all(),
        "lists": Decklist.objects.filter(id__in=lists),
        "list-versions": ListVersion.objects.filter(decklist__in=lists),
        "list-verdicts": ListCheck.objects.filter(version__decklist__in=lists),
        "accepted-findings": Acceptance.objects.filter(decklist__in=lists),
        "pods": event.pods.all(),
        "cuts": TopCut.objects.filter(pod__event=event),
        "rounds": Round.with_undone.filter(event=event),
        "matches": Match.with_undone.filter(round__event=event),
        "seats": Seat.objects.filter(round__event=event),
        "results": ResultVersion.objects.filter(match__round__event=event),
        "reports": Report.objects.filter(match__round__event=event),
        "extensions": TimeExtension.objects.filter(match__round__event=event),
        "tom-entries": event.tom_entries.all(),
        "deck-checks": DeckCheck.objects.filter(player__event=event),
        "penalties": event.penalties.all(),
        "penalty-steps": PenaltyStep.objects.filter(penalty__event=event),
        "calls": event.calls.all(),
        "call-records": CallRecord.objects.filter(call__event=event),
        "appeal-steps": AppealStep.objects.filter(record__call__event=event),
        "judge-posts": event.judge_posts.all(),
        "floor-settings": FloorSettings.objects.filter(event=event),
        "event-rulings": event.rulings.all(),
        "disputes": StoredDispute.objects.filter(match__round__event=event),
        "dispute-versions": DisputeVersion.objects.filter(dispute__match__round__event=event),
        "dispute-rulings": Ruling.objects.filter(dispute__match__round__event=event),
        "audit": AuditEntry.objects.filter(scope=event.scope),
    }


def jobs_of(event: Event) -> QuerySet[Job]:
    rulings = list(tables_of(event)["dispute-rulings"].values_list("id", flat=True))
    return Job.objects.filter(
        Q(arguments__event_id=event.id)
        | Q(arguments__ruling_id__in=rulings)
        | Q(back_url__startswith=event.get_absolute_url())
    )
