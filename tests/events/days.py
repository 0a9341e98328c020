"""Short ways to play an event through the services."""

import pytest
from django.core.exceptions import ValidationError

from events.queries.next_step import Step, progress_of
from events.services import players, results, rounds
from foundation.audit.models import AuditEntry

# Birth years in the season of `EVENT_DATE`.
JUNIOR, SENIOR, MASTERS = 2017, 2012, 1990


def refused(words):
    return pytest.raises(ValidationError, match=words)


def enter(actor, event, count, birth_year, prefix="P"):
    return [
        players.register(
            actor, event, name=f"{prefix}{n:02} Test", birth_year=birth_year, official_id=f"{prefix}{n}"
        )
        for n in range(count)
    ]


def draft(actor, event, pod=1, **options):
    number = event.rounds.filter(pod__number=pod).count() + 1
    return rounds.draft_round(actor, event, number, options.pop("seed", number), pod=pod, **options)


def publish(actor, event, pod=1, **options):
    round_ = draft(actor, event, pod, **options)
    rounds.publish(actor, round_)
    round_.refresh_from_db()
    return round_


def earliest_wins(match):
    return match.win_for(min(match.player_ids))


def score(actor, round_, decide=earliest_wins):
    for match in round_.matches.filter(outcome=""):
        results.enter_result(actor, match, decide(match), match.version)
    round_.refresh_from_db()
    return round_


def play(actor, event, count=1, pod=1, decide=earliest_wins):
    """Returns the last of the rounds."""
    return [score(actor, publish(actor, event, pod), decide) for _ in range(count)][-1]


def play_out(actor, event, decide=earliest_wins):
    while due := [each for each in progress_of(event) if each.step in (Step.PAIR, Step.CUT)]:
        play(actor, event, pod=due[0].pod.number, decide=decide)


def match_of(round_, player):
    return round_.matches.get(seats__player=player)


def seated(round_):
    return {seat.player for seat in round_.seats.select_related("player")}


def audited(event, action):
    return list(AuditEntry.objects.filter(scope=event.scope, action=action).values_list("detail", flat=True))
