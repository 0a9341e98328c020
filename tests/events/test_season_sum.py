"""A season's table against a sum that is made here, from the results as they were entered."""

from collections import Counter, defaultdict
from random import Random

import pytest
from django.test import Client

from events.models import Player
from events.services import players, results, seasons
from events.services.merging import merge_regulars
from events.services.stores import own_store
from judge.privacy.erasure import erase_player
from tests.events.days import MASTERS, publish
from tests.events.league import night

NAMES = [f"{name} Adult" for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")]
# For the first seat and the second: Pokémon gives 3 for a win or a bye, and 1 for a tie.
POINTS = {"first": (3, 0), "second": (0, 3), "tie": (1, 1), "double-loss": (0, 0), "bye": (3, 0)}


def run_league(organiser, season, chance):
    """Gives each night's slips by match, as (first name, second name, outcome)."""
    nights = []
    for week in range(4):
        # Ada is entered under a second spelling, with no ID, on two of the nights.
        ada = ("Ada Adult", "0", MASTERS) if week < 2 else (f"Ada Adullt{'t' * week}", "", MASTERS)
        others = [
            (name, str(NAMES.index(name)), MASTERS) for name in [NAMES[1], *chance.sample(NAMES[2:], 5)]
        ]
        event, slips = night(organiser, season, [ada, *others], 9 - week, planned_rounds=3), {}
        who = {each.id: "Ada Adult" if each.name[:3] == "Ada" else each.name for each in event.players.all()}
        for number in (1, 2, 3):
            for match in publish(organiser, event).matches.all():
                outcome = chance.choice(["first", "second", "tie"]) if match.second_id else "bye"
                if match.second_id:
                    results.enter_result(organiser, match, outcome, match.version)
                slips[match] = (who[match.first_id], who.get(match.second_id), outcome)
            if number == 1 + week % 2:
                players.set_dropped(organiser, event.players.get(name=chance.choice(others)[0]), True)
        nights.append((event, slips))
    return nights


def by_hand(nights, best=None):
    scores = defaultdict(list)
    for _event, slips in nights:
        tonight = Counter()
        for *names, outcome in slips.values():
            for name, points in zip(names, POINTS[outcome], strict=True):
                tonight[name] += points
        for name in tonight.keys() - {None}:
            scores[name].append(tonight[name])
    return {name: (len(own), sum(sorted(own, reverse=True)[:best])) for name, own in scores.items()}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_the_table_equals_an_independent_sum(organiser, seed):
    season = seasons.create_season(organiser, own_store(organiser), name="League")
    nights = run_league(organiser, season, Random(seed))
    first_night, slips = nights[0]
    assert {"tie", "bye"} <= {slip[2] for _event, each in nights for slip in each.values()}

    def table():
        rows = Client().get(f"/api/events/{first_night.code}/season/").json()
        assert [row["points"] for row in rows] == sorted((row["points"] for row in rows), reverse=True)
        assert all(row["place"] == 1 + sum(o["points"] > row["points"] for o in rows) for row in rows)
        found = {row["name"]: (row["events"], row["points"]) for row in rows}
        assert len(found) == len(rows)
        return found

    assert table()["Ada Adult"][0] == 2
    adas = Player.objects.filter(name__startswith="Ada").values_list("regular", flat=True)
    merge_regulars(organiser, season.store, set(adas))
    assert table() == by_hand(nights)

    match = next(each for each in reversed(slips) if slips[each][2] == "first")
    match.refresh_from_db()
    results.enter_result(organiser, match, "second", match.version, "The slip was misread")
    slips[match] = (*slips[match][:2], "second")
    assert table() == by_hand(nights)

    erase_player(organiser, first_night.players.get(name="Bo Adult"))
    for best in (None, 2):
        season = seasons.change_season(organiser, season, season.version, best_nights=best)
        expected = by_hand(nights, best)
        expected["(erased)"] = expected.pop("Bo Adult")
        assert table() == expected

    # By place, the sum is of the places on each night's own public standings.
    prizes, expected = [10, 6, 3], Counter()
    settings = {"scoring": "place", "points_for_places": prizes, "best_nights": None}
    seasons.change_season(organiser, season, season.version, points_for_attending=1, **settings)
    for event, _slips in nights:
        for row in Client().get(f"/api/events/{event.code}/standings/").json():
            name = "Ada Adult" if row["name"][:3] == "Ada" else row["name"]
            expected[name] += 1 + [*prizes, 0, 0, 0, 0][row["place"] - 1]
    assert {name: points for name, (_nights, points) in table().items()} == expected
