"""After every step the standings follow from the results, each penalty holds, and nothing stale has landed.

`STATEFUL_SEEDS=50` plays more events. A failure names its seed and step.
"""

import os
from collections import Counter

import pytest
from django.test import Client

from events.models import Match
from events.queries.tables import current_match_of
from tests.events.stateful.hall import Hall

KINDS = {
    "swiss": {"paired_in": "here", "planned_rounds": 12},
    "cut": {"paired_in": "here", "planned_rounds": 3, "cut_size": 6, "cut_best_of": 1},
    "tom": {"paired_in": "tom"},
}
POINTS = {"first": (3, 0), "second": (0, 3), "tie": (1, 1), "double-loss": (0, 0), "bye": (3, 0)}


def check_standings(hall):
    """Summed here from the matches, and compared with what the public is shown."""
    event, points, finished = hall.event, Counter(), 0
    for round_ in event.rounds.filter(is_cut=False).exclude(published_at=None):
        matches = list(round_.matches.all())
        if not all(match.outcome for match in matches):
            break
        finished += 1
        for match in matches:
            points.update(dict(zip(match.player_ids, POINTS[match.outcome], strict=False)))
    shown = Client().get(f"/api/events/{event.code}/standings/").json()
    placed = event.players.filter(disqualified_at=None, pod__isnull=False) if finished else []
    assert {row["player"]: row["points"] for row in shown} == {each.id: points[each.id] for each in placed}
    if not event.rounds.filter(is_cut=True).exists():
        assert [row["points"] for row in shown] == sorted((row["points"] for row in shown), reverse=True)


def check_penalties(hall):
    """Every match here is one game, so a Game Loss costs the match."""
    for penalty in hall.event.penalties.filter(state__in=("given", "appealed")):
        player, match = penalty.player, Match.objects.filter(id=penalty.lands_on_id).first()
        assert player.disqualified_at or penalty.rank != "disqualification", (
            "A disqualification does not hold"
        )
        if match:
            has_lost = match.outcome in (match.loss_for(player.id), "double-loss")
            is_listed = player.tom_entries.filter(match=match, state__in=("waiting", "missing")).exists()
            assert has_lost or is_listed, "A penalty does not hold"
        elif penalty.rank != "disqualification":
            now = current_match_of(player)
            is_new = (
                now
                and now.round.published_at
                > penalty.steps.filter(action__in=("entered", "confirmed")).last().at
            )
            assert not (is_new and now.second_id and not now.outcome), "A carried loss has not landed"


def check_mirror(hall):
    """An old file, whenever it comes, leaves the event as TOM's newest has it."""
    shown = Match.objects.filter(round__event=hall.event).order_by("round__number", "table")
    assert list(shown.values_list("first__official_id", "outcome")) == [
        (match.first, match.outcome or "") for matches in hall.tom.rounds for match in matches
    ]


def play(organiser, seed, kind, steps):
    hall = Hall(organiser, seed, **KINDS[kind])
    for number in range(steps):
        try:
            hall.step()
            check_standings(hall)
            check_penalties(hall)
            if hall.tom:
                check_mirror(hall)
        except AssertionError as failure:
            failure.add_note(f"Seed {seed}, {kind}, step {number}")
            raise
    return hall.sent


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(int(os.environ.get("STATEFUL_SEEDS", 1))))
@pytest.mark.slow
def test_people_act_in_any_order(organiser, seed, kind):
    sent = play(organiser, seed, kind, steps=70)
    assert {"landed", "stale"} <= {fate for _kind, fate in sent}
