"""The record beside a name."""

from events.queries.records import records_before
from events.queries.swiss_input import standings_of
from events.services import players
from tests.builders import make_event
from tests.events.days import MASTERS, draft, enter, play, publish


def mixed(match):
    return {1: "second", 2: "tie", 3: "double-loss"}.get(match.table, "first")


def test_records_agree_with_the_standings(organiser, django_assert_num_queries):
    event = make_event(organiser, planned_rounds=4)
    enter(organiser, event, 9, MASTERS)
    first = play(organiser, event, decide=mixed)
    play(organiser, event, decide=mixed)
    late = players.register(organiser, event, name="Late Comer", birth_year=MASTERS)
    third = draft(organiser, event)
    with django_assert_num_queries(2):
        records = records_before(event, [third])
    assert str(records[late.id]) == "0–2–0"
    assert records == {each.id: (row.wins, row.losses, row.ties) for each, row in standings_of(event)}
    assert set(records_before(event, [first]).values()) == {(0, 0, 0)}


def test_a_cut_leaves_the_swiss_record_as_it_was(organiser):
    event = make_event(organiser, planned_rounds=2, cut_size=4)
    enter(organiser, event, 8, MASTERS)
    play(organiser, event, 3)
    assert {sum(each) for each in records_before(event, [publish(organiser, event)]).values()} == {2}
