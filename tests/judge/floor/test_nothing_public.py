"""No public page or route tells of a penalty."""

import re

import pytest
from django.test import Client

from events.services import players
from events.swiss.arithmetic import Explainer
from events.swiss.games.pokemon import RULES
from events.swiss.records import Entrant, Outcome, PlayedMatch
from events.swiss.standings import Ranking, Step
from tests.events.days import play, score

TELLING = re.compile("tard|disqualif|game loss|match loss|forfeit", re.IGNORECASE)


def told(event):
    paths = [f"/e/{event.code}/{page}/" for page in ("pairings", "standings", "bracket", "projector")]
    paths += [f"/api/events/{event.code}/{route}/" for route in ("pairings", "standings", "brackets")]
    for player in event.players.filter(disqualified_at=None):
        paths += [
            f"/e/{event.code}/standings/{player.id}/",
            f"/api/events/{event.code}/standings/{player.id}/",
        ]
    pages = {path: Client().get(path) for path in paths}
    assert {path for path, page in pages.items() if page.status_code != 200} == set()
    # "Standard" is a format.
    return {path for path, page in pages.items() if TELLING.search(page.text.replace("Standard", ""))}


def test_only_the_staff_learn_that_lateness_decided_a_place(floor, organiser, staff_client):
    floor.give("late.major", "game-loss")
    score(organiser, floor.match.round)
    assert told(floor.event) == set()
    assert "tardiness" in staff_client.get(f"/e/{floor.event.code}/standings/{floor.offender.id}/").text


def test_the_bracket_does_not_say_why_a_winner_left(organiser, new_floor):
    floor = new_floor(players=8, planned_rounds=1, cut_size=4)
    score(organiser, floor.match.round)
    winner = floor.event.players.get(id=min(play(organiser, floor.event).matches.first().player_ids))
    players.disqualify(organiser, winner, "Stacked the deck")
    assert "The winner has left" in Client().get(f"/api/events/{floor.event.code}/brackets/").text
    assert told(floor.event) == set()


@pytest.mark.parametrize(("late", "step"), [("C", Step.OWP), ("B", Step.OTHER)])
def test_the_public_reason_is_a_figure_only_where_it_gives_the_same_order(late, step):
    """Four are level on points. C's opponents have won the least, and B's more than C's."""
    games = [(1, "A", "B"), (1, "C", "D"), (1, "E", "F"), (2, "A", "E"), (2, "B", "D"), (2, "F", "C")]
    matches = [PlayedMatch(number, winner, loser, Outcome.FIRST_WINS) for number, winner, loser in games]
    entrants = [Entrant(name, tardy=name == late) for name in "ABCDEF"]
    explainer = Explainer(Ranking(RULES, entrants, matches))
    assert explainer.explain(late, for_staff=True).above.step is Step.TARDINESS
    assert explainer.explain(late).above.step is step
