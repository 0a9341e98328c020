from dataclasses import dataclass

import pytest

from events.models import Event, Match
from foundation.accounts.models import User
from judge.floor.models import PenaltyStep
from judge.floor.services.penalties import Decision, act_on_penalty, give_penalty
from tests.builders import make_event, make_staff
from tests.events.days import publish


@dataclass
class Floor:
    """An event in round 1, seen from its first table."""

    event: Event
    head: User
    judge: User
    match: Match

    @property
    def offender(self):
        return self.event.players.get(id=self.match.first_id)

    @property
    def opponent(self):
        return self.event.players.get(id=self.match.second_id)

    @property
    def outcome(self):
        return Match.with_undone.get(id=self.match.id).outcome

    def give(self, infraction, rank, *, by=None, to=None, **details):
        return give_penalty(by or self.head, to or self.offender, Decision(infraction, rank, **details))

    def withdraw(self, penalty, by=None):
        return act_on_penalty(by or self.head, penalty, PenaltyStep.Action.WITHDRAWN, "Wrong player")

    def url(self, path=""):
        return f"/e/{self.event.code}/floor/{path}"


@pytest.fixture
def new_floor(organiser):
    def new(game="pokemon", players=4, **fields):
        event = make_event(organiser, game, players, **fields)
        match = publish(organiser, event).matches.first()
        return Floor(event, make_staff(event, "head-judge"), make_staff(event, "judge"), match)

    return new


@pytest.fixture
def next_round(organiser, django_capture_on_commit_callbacks):
    def pair(event):
        with django_capture_on_commit_callbacks(execute=True):
            return publish(organiser, event)

    return pair


@pytest.fixture
def floor(new_floor):
    return new_floor()
