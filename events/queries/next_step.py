"""Where each pod has got to, and what its staff do next."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.db.models import QuerySet

from events.models import Event, Player, Pod, Round
from events.models.play import MAX_ROUNDS
from events.queries.clock import Clock, round_clock
from events.queries.pod_plan import CutPlan, Plan, head_count, newcomers_of, plan_of, pods_of
from events.queries.swiss_input import brackets_of, pairing_digest, records_of
from events.swiss.pairing import NoLegalPairingError, pair_round
from events.swiss.progress import undefeated_is_decided

# A larger field always has a legal pairing.
_LARGEST_DEAD_END = 128


class Step(StrEnum):
    WAIT = "wait"
    PAIR = "pair"
    REVIEW = "review"
    SCORE = "score"
    CUT = "cut"
    IMPORT = "import"
    DONE = "done"


@dataclass
class Progress:
    pod: Pod

    @cached_property
    def rounds(self) -> list[Round]:
        return list(self.pod.rounds.all()) if self.pod.pk else []

    @cached_property
    def plan(self) -> Plan:
        return plan_of(self.pod)

    @property
    def latest(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def next_number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    @property
    def clock(self) -> Clock | None:
        return round_clock(self.latest) if self.latest else None

    @cached_property
    def playing(self) -> int:
        if not self.pod.pk or not self.pod.event.has_begun():
            return int(sum(self.pod.attendance.values()))
        if 0 < self.plan.phase_one_rounds <= len(self.rounds):
            return sum(entrant.active for entrant in records_of(self.pod).entrants)
        return self.pod.players.filter(dropped_at=None).count() + self._newcomers.count()

    @property
    def _newcomers(self) -> QuerySet[Player]:
        return self.pod.event.players.filter(newcomers_of(self.pod), pod=None)

    @cached_property
    def open_tables(self) -> list[tuple[int | None, bool]]:
        """Each table without a result, and whether its players disagree."""
        if self.latest is None:
            return []
        return list(self.latest.matches.filter(outcome="").values_list("table", "is_disputed"))

    @cached_property
    def table_count(self) -> int:
        return self.latest.matches.exclude(table=None).count() if self.latest else 0

    @property
    def results_in(self) -> int:
        return self.table_count - len(self.open_tables)

    @cached_property
    def has_stale_draft(self) -> bool:
        return bool(self.latest and self.latest.is_draft and is_stale(self.latest))

    @property
    def disputed_tables(self) -> list[int | None]:
        return [table for table, is_disputed in self.open_tables if is_disputed]

    @cached_property
    def step(self) -> Step:
        latest = self.latest
        if latest and not latest.is_finished:
            return Step.REVIEW if latest.is_draft else Step.SCORE
        if not self.pod.event.is_paired_here:
            return Step.IMPORT
        if latest and latest.is_cut:
            return (
                Step.CUT if any(each.bracket.current_round for each in brackets_of(self.pod)) else Step.DONE
            )
        if self._swiss_is_over():
            return Step.CUT if self.cuts_to_play else Step.DONE
        return Step.PAIR if self.playing >= 2 else Step.WAIT

    @cached_property
    def cuts_to_play(self) -> list[CutPlan]:
        if not self.plan.cuts:
            return []
        left = head_count(self.pod.event, self.pod.players.filter(dropped_at=None))
        return [cut for cut in self.plan.cuts if left[cut.division] >= 2]

    @cached_property
    def dead_end(self) -> str:
        """Why the next round has no legal pairing, where that can be told at once."""
        if self.step is not Step.PAIR or not self.latest or self.playing > _LARGEST_DEAD_END:
            return ""
        if self._newcomers.exists() or self.pod.players.filter(awarded_byes__gte=self.next_number).exists():
            return ""  # they change the field, so only the pairing itself can tell
        try:
            pair_round(self.pod.event.swiss, *records_of(self.pod), seed=0)
        except NoLegalPairingError as error:
            return str(error) if error.rematches_would_help else ""
        return ""

    @property
    def takes_newcomers(self) -> bool:
        """Whether a round is still to be published that a player with no points could join."""
        published = [each for each in self.rounds if not each.is_draft]
        event, played = self.pod.event, len(published)
        if any(each.is_cut for each in self.rounds) or 0 < self.plan.phase_one_rounds <= played:
            return False
        if event.until_undefeated:
            return self.step not in (Step.CUT, Step.DONE)
        return played < self.plan.rounds

    def _swiss_is_over(self) -> bool:
        event, played = self.pod.event, len(self.rounds)
        if not event.until_undefeated:
            return played >= self.plan.rounds
        most = self.pod.planned_rounds or event.planned_rounds or MAX_ROUNDS
        return played >= most or (played > 0 and undefeated_is_decided(*records_of(self.pod)))


def is_stale(draft: Round) -> bool:
    is_after_open_round = draft.pod.rounds.exclude(id=draft.id).exclude(state=Round.State.FINISHED).exists()
    is_for_other_pods = draft.pod not in pods_of(draft.event)
    return is_after_open_round or is_for_other_pods or draft.paired_from != pairing_digest(draft.pod)


def progress_of(event: Event) -> list[Progress]:
    return [Progress(pod) for pod in pods_of(event)]


def is_over(event: Event) -> bool:
    pods = progress_of(event)
    return bool(pods) and all(each.step is Step.DONE for each in pods)
